package picture

import (
	"bufio"
	"cmp"
	"encoding/xml"
	"fmt"
	"image"
	"io"
	"strings"
)

// An svg is the canvas for SVG. Its writer keeps the first error for end.
type svg struct {
	out   *bufio.Writer
	theme Theme
}

func beginSVG(w io.Writer, p Picture, size image.Point, width, height string) svg {
	c := svg{bufio.NewWriter(w), p.Theme}
	fmt.Fprintln(c.out, `<?xml version="1.0" encoding="UTF-8"?>`)
	fmt.Fprintf(c.out, `<svg xmlns="http://www.w3.org/2000/svg" width="%s" height="%s" viewBox="0 0 %d %d" role="img" font-family="Helvetica, Arial, sans-serif">`+"\n",
		width, height, size.X, size.Y)
	fmt.Fprintf(c.out, "<title>%s</title>\n", escape(oneLine(cmp.Or(p.Name, p.Heading, "Game of Life"))))
	c.fill(paperInk, []image.Rectangle{{Max: size}})
	return c
}

func (c svg) end() error {
	fmt.Fprintln(c.out, "</svg>")
	return c.out.Flush()
}

func (c svg) fill(i ink, rects []image.Rectangle) {
	if len(rects) == 0 {
		return
	}
	// The classes let a style sheet give the picture other colours.
	class := [inks]string{"paper", "border", "cells", "lines", "strong-lines", "text", "wrong", "wrong-dead", "trail", "marked"}[i]
	fmt.Fprintf(c.out, `<g class="%s" fill="%s">`+"\n", class, c.hex(i))
	for _, r := range rects {
		fmt.Fprintf(c.out, `<rect x="%d" y="%d" width="%d" height="%d"/>`+"\n", r.Min.X, r.Min.Y, r.Dx(), r.Dy())
	}
	fmt.Fprintln(c.out, "</g>")
}

func (c svg) write(text string, at image.Point, size int, align alignment) {
	fmt.Fprintf(c.out, `<text x="%d" y="%d" font-size="%d" text-anchor="%s" fill="%s">%s</text>`+"\n",
		at.X, at.Y, size, [...]string{"start", "middle", "end"}[align], c.hex(textInk), escape(text))
}

func (c svg) hex(i ink) string {
	colour := c.theme.colour(i)
	return fmt.Sprintf("#%02x%02x%02x", colour.R, colour.G, colour.B)
}

func escape(text string) string {
	var escaped strings.Builder
	_ = xml.EscapeText(&escaped, []byte(text)) // a Builder never fails
	return escaped.String()
}
