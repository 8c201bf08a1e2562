package plaintext_test

import (
	"context"
	"fmt"
	"log"
	"os"
	"slices"
	"strings"

	"life/engine"
	"life/plaintext"
)

func ExampleRead() {
	const file = "!Name: Glider\n.O\n..O\nOOO\n"
	p, err := plaintext.Read(context.Background(), strings.NewReader(file), 0)
	if err != nil {
		log.Fatal(err)
	}
	fmt.Printf("%s on %dx%d: %v\n", p.Name, p.Board.Width(), p.Board.Height(), slices.Collect(p.Cells.Cells(p.Board)))

	_, err = plaintext.Read(context.Background(), strings.NewReader(".O.\n.Q.\n"), 0)
	fmt.Println(err)
	// Output:
	// Glider on 7x7: [3,2 4,3 2,4 3,4 4,4]
	// line 2: column 2: unexpected "Q"; write . for a dead cell and O for a live one
}

func ExampleWrite() {
	wrap := engine.Wrap
	err := plaintext.Write(context.Background(), os.Stdout, plaintext.Pattern{
		Name:  "Blinker",
		Cells: engine.NewGrid(engine.Point{X: 3, Y: 3}, engine.Point{X: 4, Y: 3}, engine.Point{X: 5, Y: 3}),
		Board: engine.Box(0, 0, 9, 7),
		Edges: &wrap,
	})
	if err != nil {
		log.Fatal(err)
	}
	// Output:
	// !Name: Blinker
	// !Edges: wrap
	// .....
	// .OOO.
	// .....
}
