package commands_test

import (
	"context"
	"fmt"
	"os"
	"strings"

	"life/commands"
)

func ExampleProgram_Run() {
	life := commands.Program{Stdout: os.Stdout}
	life.Run(context.Background(), "-c", "toggle 1 0 1 1 1 2; step; cells")
	life.Run(context.Background(), "--coords", "5,5", "5,6", "5,7", "--rounds", "1")
	// Output:
	// 0,1 1,1 2,1
	// [(0, 0), (1, 0), (2, 0)]
}

// With no arguments, Stdin is a script.
func ExampleProgram_Run_script() {
	script := "load glider\nstep 4\nexpect population 6\n"
	life := commands.Program{Stdin: strings.NewReader(script), Stderr: os.Stdout}
	fmt.Println("status", life.Run(context.Background()))
	// Output:
	// stdin:3: expected population 6, found 5
	// status 1
}
