package engine_test

import (
	"fmt"

	"life/engine"
)

func ExampleParseRule() {
	for _, text := range []string{"23/3", "HighLife", "b2cekin/s21", "B3/S239"} {
		rule, err := engine.ParseRule(text)
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(rule, rule == engine.Conway())
	}
	// Output:
	// B3/S23 true
	// B36/S23 false
	// B2-a/S12 false
	// rule "B3/S239" counts to 9, but a cell has only 8 neighbours
}

func ExampleRule_Next() {
	const topRow engine.Neighbourhood = 0b000_000_111
	fmt.Println(engine.Conway().Next(topRow), engine.Conway().Next(engine.Centre))
	// Output: true false
}

func ExampleRule_Neighbours() {
	rule, _ := engine.ParseRule("B2/S013V")
	fmt.Printf("%09b\n", rule.Neighbours())
	// Output: 010101010
}

func ExampleRuleNames() {
	fmt.Println(engine.RuleNames()[:3])
	// Output: [life 2x2 34life]
}
