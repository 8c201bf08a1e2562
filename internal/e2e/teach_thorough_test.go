//go:build unix && thorough

package e2e

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

// A page that is too high for 80 by 24 pushes its title off the screen.
func TestEveryPageFits(t *testing.T) {
	lessons, _ := filepath.Glob("../../scripts/lessons/*.life")
	names := []string{"tour", "homework"}
	for i := range lessons {
		names = append(names, fmt.Sprint(i+1))
	}
	waiting := regexp.MustCompile(`\n(Enter (goes|finishes).*|task>|answer>|guess>)\z`)
	counter := regexp.MustCompile(`\A.* \d+/(\d+)\n`)
	for _, name := range names {
		for page, pages := 1, 1; page <= pages; page++ {
			t.Run(fmt.Sprint(name, "/", page), func(t *testing.T) {
				s := openScreen(t, "present", name, "--from", fmt.Sprint(page))
				var text string
				s.until("the page to wait", func() bool {
					s.press("\x18") // hurries an animation, and means nothing at a prompt
					text = s.text()
					return waiting.MatchString(text)
				})
				match := counter.FindStringSubmatch(text)
				if match == nil || strings.Contains(text, "error:") {
					t.Fatalf("the screen is:\n%s", text)
				}
				pages, _ = strconv.Atoi(match[1])
			})
		}
	}
}
