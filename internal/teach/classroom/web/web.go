// Package web is the page that a pupil's browser loads. It paints the views of package wire, and knows
// no rule of Life or of lessons. Its words come from the catalogue, and the colours of cells from package render.
package web

import (
	"bytes"
	"cmp"
	"context"
	"embed"
	"encoding/json"
	"fmt"
	"html"
	"image/color"
	"io/fs"
	"net/http"
	"os"
	"path"
	"slices"
	"sync"

	"life/engine"
	"life/internal/library"
	"life/internal/teach/lesson"
	"life/internal/view/render"
	"life/internal/words"
)

//go:embed page
var page embed.FS

// The system's own table of types may lack these, and a browser runs no module of another type.
var types = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml",
}

// Handler serves the page for a lesson, in a language.
func Handler(l words.Language, title string) http.Handler {
	made := map[string]func() []byte{
		"index.html": sync.OnceValue(func() []byte { return index(l, title) }), "inks.css": sync.OnceValue(inks),
		"parts.json": sync.OnceValue(func() []byte { return parts(l) }),
	}
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := cmp.Or(r.URL.Path[1:], "index.html")
		content, err := fs.ReadFile(page, "page/"+name)
		if made[name] != nil {
			content, err = made[name](), nil
		}
		if err != nil {
			http.NotFound(w, r)
			return
		}
		w.Header().Set("Content-Type", types[path.Ext(name)])
		_, _ = w.Write(content) // the browser has gone
	})
}

// index fills in each ${name} of the page. Its attributes are all quoted, so that escaping is the same everywhere.
func index(l words.Language, title string) []byte {
	source, _ := page.ReadFile("page/index.html") // it is embedded
	said := labels(l)
	said["language"], said["title"] = string(cmp.Or(l, words.English)), lesson.Unstarred(title)
	return []byte(os.Expand(string(source), func(name string) string { return html.EscapeString(said[name]) }))
}

// inks returns the colours of each meaning, as variables for the canvas and as classes for printed text.
func inks() []byte {
	var css bytes.Buffer
	hex := func(c color.RGBA) string { return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B) }
	for _, theme := range []string{"light", "dark"} {
		fmt.Fprintf(&css, "@media (prefers-color-scheme: %s) { :root {\n", theme)
		for _, ink := range render.Inks() {
			swatch := render.RGB(theme, ink)
			fmt.Fprintf(&css, "--even%d: %s; --odd%[1]d: %[3]s; --label%[1]d: %[4]s;\n", ink, hex(swatch.Even), hex(swatch.Odd), hex(swatch.Label))
		}
		css.WriteString("} }\n")
	}
	// What is only marked must not be taken for a live cell, which is a full tile.
	fmt.Fprintf(&css, ":root { --form%d: wash; --form%d: wash; --form%d: wash; --form%d: ring; --form%d: ring; }\n",
		render.Border, render.Trail, render.Lane, render.Marked, render.WrongDead)
	fmt.Fprintf(&css, ":root { --alive: var(--even%d); --dead: var(--even%d); --dead-odd: var(--odd%[2]d); }\n", render.Survivor, render.Dead)
	for _, ink := range render.Inks() {
		switch {
		case ink == render.Strong:
			fmt.Fprintf(&css, ".ink%d { font-weight: 700; }\n", ink)
		case ink.Fills():
			fmt.Fprintf(&css, ".ink%d { background: var(--even%[1]d); color: transparent; } .ink%[1]d.odd { background: var(--odd%[1]d); } "+
				".ink%[1]d.legible { color: var(--label%[1]d); } .ink%[1]d.dotted { color: var(--alive); }\n", ink)
		default:
			fmt.Fprintf(&css, ".ink%d { color: var(--label%[1]d); }\n", ink)
		}
	}
	return css.Bytes()
}

// everyday are the parts that most is built from.
var everyday = []string{"glider", "block", "blinker", "eater-1", "gosper-glider-gun", "lwss", "beehive", "r-pentomino", "pulsar"}

// parts lists the library's patterns that are small enough to stamp by hand, with the everyday ones first.
func parts(l words.Language) []byte {
	const largest = 64
	type part struct {
		Name           string // as a command has it
		Title, Summary string
		Cells          [][2]int64
	}
	var all []part
	for _, entry := range library.BuiltIn() {
		pattern, err := entry.Load(context.Background())
		cells, _ := pattern.Cells.Normalize() // one that cannot be moved is too large
		if bounds := cells.Bounds(); err == nil && pattern.Rule == nil && max(bounds.Width(), bounds.Height()) <= largest {
			p := part{Name: entry.Name, Title: cmp.Or(l.Table("patterns")[entry.Name], entry.Name), Summary: l.Comment(entry.Summary)}
			for cell := range cells.Cells(engine.Plane()) {
				p.Cells = append(p.Cells, [2]int64{cell.X, cell.Y})
			}
			all = append(all, p)
		}
	}
	rank := func(p part) int { return cmp.Or(slices.Index(everyday, p.Name)+1, len(everyday)+1) }
	slices.SortStableFunc(all, func(a, b part) int { return rank(a) - rank(b) })
	list, _ := json.Marshal(all) // it has only strings and numbers
	return list
}
