package shell_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"life/shell"
)

func Example() {
	count := shell.Command{
		Name:    "count",
		Summary: "Count up to N",
		Params:  []shell.Param{{Name: "N", Type: shell.Integer(1, 100)}},
		Options: []shell.Option{{Name: "--from", Value: "N", Type: shell.Integer(0, 100)}},
		Run: func(c *shell.Call) error {
			for n := shell.ArgOr[int64](c, "--from", 1); n <= shell.Arg[int64](c, "N"); n++ {
				fmt.Fprintln(c.Out, n)
			}
			return nil
		},
	}
	sh := shell.New(shell.Config{
		Groups: []shell.Group{{Title: "Numbers", Commands: []shell.Command{count}}},
		Stdout: os.Stdout,
		Stderr: os.Stderr,
	})
	err := sh.RunScript(context.Background(), &shell.Script{Name: "example"}, strings.NewReader("count 2^2 --from 3\ncuont 1"))
	fmt.Println(err, shell.Status(err))
	// Output:
	// 3
	// 4
	// example:2: unknown command "cuont"; did you mean count? 2
}

func ExampleShell_Interact() {
	sh := shell.New(shell.Config{Stdout: os.Stdout, Stderr: os.Stdout, Groups: []shell.Group{{Commands: []shell.Command{
		{Name: "quit", Run: func(*shell.Call) error { return shell.ErrQuit }},
	}}}})
	err := sh.Interact(context.Background(), &shell.Console{Stdin: strings.NewReader("qiut\nquit\n")}, "example", nil)
	fmt.Println(shell.Status(err))
	// Output:
	// error: unknown command "qiut"; did you mean quit?
	// 0
}

func ExampleShell_Parse() {
	sh := shell.New(shell.Config{Groups: []shell.Group{{Commands: []shell.Command{
		{Name: "twice", Syntax: shell.Block, Run: func(*shell.Call) error { return nil }},
	}}}})
	statements, _ := sh.Parse(&shell.Script{Name: "example"}, strings.NewReader("TWICE; twice; end; end\nthrice"))
	for i := range statements {
		if c, err := sh.Bind(&statements[i]); err != nil {
			fmt.Println(shell.Status(err))
		} else {
			fmt.Printf("%s %q\n", c.Name(), sh.Source(&statements[i]))
		}
	}
	// Output:
	// twice ["TWICE" "  twice" "  end" "end"]
	// 2
}
