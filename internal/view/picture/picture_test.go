package picture

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"image"
	"image/color"
	"image/draw"
	"image/gif"
	"image/png"
	"io"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"life/engine"
)

// Two generations of a glider, in a frame whose top left is at -3,-2.
var (
	first  = []string{"......", "..O...", "...O..", ".OOO..", "......"}
	second = []string{"......", "......", ".O.O..", "..OO..", "..O..."}
	empty  = []string{"......", "......", "......", "......", "......"}
)

func glider(generations ...[]string) Picture {
	p := Picture{Frame: engine.Box(-3, -2, 6, 5), Theme: Mono}
	for i, rows := range generations {
		var cells []engine.Point
		for y, row := range rows {
			for x, cell := range row {
				if cell == 'O' {
					cells = append(cells, engine.Point{X: int64(x - 3), Y: int64(y - 2)})
				}
			}
		}
		p.Shots = append(p.Shots, Shot{Cells: engine.NewGrid(cells...), Generation: int64(i)})
	}
	return p
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func encode(e Encoder, err error) *bytes.Buffer {
	var data bytes.Buffer
	return must(&data, errors.Join(err, e(context.Background(), &data)))
}

// readGrid reads 6×5 cells from the middles of the squares of an area.
func readGrid(area image.Rectangle, alive func(image.Point) bool) (rows []string) {
	for y := range 5 {
		row := []byte("......")
		for x := range row {
			if alive(area.Min.Add(image.Pt(area.Dx()*(2*x+1)/12, area.Dy()*(2*y+1)/10))) {
				row[x] = 'O'
			}
		}
		rows = append(rows, string(row))
	}
	return rows
}

func hasColour(img image.Image, want color.Color) func(image.Point) bool {
	return func(p image.Point) bool { return color.RGBAModel.Convert(img.At(p.X, p.Y)) == want }
}

var black = color.RGBA{A: 0xff}

type document struct {
	Width  string   `xml:"width,attr"`
	Height string   `xml:"height,attr"`
	Title  string   `xml:"title"`
	Texts  []string `xml:"text"`
	Groups []struct {
		Class string `xml:"class,attr"`
		Rects []struct {
			X      int `xml:"x,attr"`
			Y      int `xml:"y,attr"`
			Width  int `xml:"width,attr"`
			Height int `xml:"height,attr"`
		} `xml:"rect"`
	} `xml:"g"`
}

func parseSVG(data *bytes.Buffer) (d document) {
	err := xml.Unmarshal(data.Bytes(), &d)
	return must(d, err)
}

// shapes returns the rectangles of each group of a class.
func (d document) shapes(class string) (groups [][]image.Rectangle) {
	for _, g := range d.Groups {
		var rects []image.Rectangle
		for _, r := range g.Rects {
			rects = append(rects, image.Rect(r.X, r.Y, r.X+r.Width, r.Y+r.Height))
		}
		if g.Class == class {
			groups = append(groups, rects)
		}
	}
	return groups
}

// areas finds each grid by its lines.
func (d document) areas() (areas []image.Rectangle) {
	for _, lines := range d.shapes("lines") {
		var area image.Rectangle
		for _, line := range lines {
			area = area.Union(line)
		}
		areas = append(areas, area)
	}
	return areas
}

func (d document) grids() (grids [][]string) {
	cells := slices.Concat(d.shapes("cells")...)
	for _, area := range d.areas() {
		grids = append(grids, readGrid(area, func(p image.Point) bool { return slices.ContainsFunc(cells, p.In) }))
	}
	return grids
}

func TestPNGShowsTheCellsAtEverySize(t *testing.T) {
	for cell, width := range map[int]int{1: 6, 4: 24, 10: 61, 36: 218} {
		for theme := range Theme(len(ThemeNames())) {
			p := glider(first)
			p.Cell, p.Theme = cell, theme
			img := must(png.Decode(encode(p.PNG())))
			if diff := cmp.Diff(first, readGrid(img.Bounds(), hasColour(img, theme.colour(cellInk)))); diff != "" || img.Bounds().Dx() != width {
				t.Errorf("cell %d, theme %d: %d pixels wide, want %d\n%s", cell, theme, img.Bounds().Dx(), width, diff)
			}
		}
	}
}

func TestStripIsTheSameInSVGAndPNG(t *testing.T) {
	want := [][]string{first, second, empty}
	p := glider(want...)
	p.Rulers, p.Heading = true, "A glider"
	d := parseSVG(encode(p.SVG()))
	if diff := cmp.Diff(want, d.grids()); diff != "" {
		t.Errorf("SVG:\n%s", diff)
	}
	for _, text := range []string{"A glider", "Generation 2", "5 cells", "0 cells", "-3", "2"} {
		if !slices.Contains(d.Texts, text) {
			t.Errorf("%q is missing from %q", text, d.Texts)
		}
	}
	img := must(png.Decode(encode(p.PNG())))
	for i, area := range d.areas() {
		if diff := cmp.Diff(want[i], readGrid(area, hasColour(img, black))); diff != "" {
			t.Errorf("PNG, picture %d:\n%s", i, diff)
		}
	}
}

// played returns what a viewer shows, who draws each frame over the one before.
func played(film *gif.GIF) (screens []*image.RGBA) {
	screen := image.NewRGBA(image.Rect(0, 0, film.Config.Width, film.Config.Height))
	for _, frame := range film.Image {
		draw.Draw(screen, frame.Rect, frame, frame.Rect.Min, draw.Over)
		screens = append(screens, &image.RGBA{Pix: slices.Clone(screen.Pix), Stride: screen.Stride, Rect: screen.Rect})
	}
	return screens
}

func TestGIFHoldsOnlyChangesAndShowsWholePictures(t *testing.T) {
	p := glider(first, second, second, empty, first)
	p.Frame, p.Cell, p.Rulers = p.Frame.Grow(20), 8, true
	data := encode(p.GIF(0))
	size := data.Len()
	screens := played(must(gif.DecodeAll(data)))
	for i, shot := range p.Shots {
		alone := p
		alone.Shots = []Shot{shot}
		want := image.NewRGBA(screens[i].Rect)
		draw.Draw(want, want.Rect, must(png.Decode(encode(alone.PNG()))), image.Point{}, draw.Src)
		if !bytes.Equal(screens[i].Pix, want.Pix) {
			t.Errorf("frame %d is not the PNG of its shot", i)
		}
		if one := encode(alone.GIF(0)).Len(); size > one*3/2 {
			t.Errorf("five frames take %d bytes, and frame %d alone %d", size, i, one)
		}
	}
}

func TestGIFPlaysEachShotAtTheDelay(t *testing.T) {
	for delay, hundredths := range map[time.Duration]int{200 * time.Millisecond: 20, 0: 2, time.Hour: 65535} {
		film := must(gif.DecodeAll(encode(glider(first, second).GIF(delay))))
		var got [][]string
		for _, img := range played(film) {
			got = append(got, readGrid(img.Bounds(), hasColour(img, black)))
		}
		if diff := cmp.Diff([][]string{first, second}, got); diff != "" || film.LoopCount != 0 || !slices.Equal(film.Delay, []int{hundredths, hundredths}) {
			t.Errorf("delay %v: delays %v, loop count %d\n%s", delay, film.Delay, film.LoopCount, diff)
		}
	}
}

func TestWorksheetHidesWhatTheKeyShows(t *testing.T) {
	blank, key, err := glider(first, second, second).Worksheet([]string{"Fill in the grids."})
	sheet, answers := parseSVG(encode(blank, err)), parseSVG(encode(key, err))
	if diff := cmp.Diff([][]string{first, empty, empty, first, second, second}, append(sheet.grids(), answers.grids()...)); diff != "" {
		t.Error(diff)
	}
	if n := strings.Count(strings.Join(sheet.Texts, "\n"), "5 cells"); n != 1 || sheet.Width != "210mm" || sheet.Height != "297mm" {
		t.Errorf("the sheet is %s by %s and gives %d populations", sheet.Width, sheet.Height, n)
	}
}

func TestWorksheetStaysOnThePageOrIsRefused(t *testing.T) {
	p := glider(first)
	p.Rulers = true
	for {
		blank, _, err := p.Worksheet(nil)
		if err != nil {
			if len(p.Shots) < 30 || !strings.Contains(err.Error(), "A4") {
				t.Errorf("%d grids: %v", len(p.Shots), err)
			}
			return
		}
		for _, area := range parseSVG(encode(blank, nil)).areas() {
			if !area.In(image.Rect(100, 100, 2000, 2870)) {
				t.Fatalf("with %d grids, one lies at %v", len(p.Shots), area)
			}
		}
		p.Shots = append(p.Shots, p.Shots...)
	}
}

func TestTitlesStayText(t *testing.T) {
	p := glider(first)
	p.Name, p.Heading = "</title><script>alert(1)</script> & \x1b[31m\xe4", `"><b>`
	d := parseSVG(encode(p.SVG()))
	if want := "</title><script>alert(1)</script> & \ufffd[31mä"; d.Title != want || !slices.Equal(d.Texts, []string{p.Heading}) {
		t.Errorf("title %q, texts %q", d.Title, d.Texts)
	}
	p.Heading = strings.Repeat("long ", 10_000)
	if got := parseSVG(encode(p.SVG())).Texts[0]; len(got) > 100 || !strings.HasSuffix(got, "…") {
		t.Errorf("a long heading is drawn as %q", got)
	}
}

func TestBorderRingIsTinted(t *testing.T) {
	p := glider(empty)
	p.Space = engine.Space{Edges: engine.Border, Board: p.Frame}
	img := must(png.Decode(encode(p.PNG())))
	want := []string{"OOOOOO", "O....O", "O....O", "O....O", "OOOOOO"}
	if diff := cmp.Diff(want, readGrid(img.Bounds(), hasColour(img, Mono.colour(borderInk)))); diff != "" {
		t.Error(diff)
	}
}

func TestHugeWorldIsScaledDownOrRefused(t *testing.T) {
	for _, far := range []int64{3000, 1 << 40, engine.Limit} {
		cells := engine.NewGrid(engine.Point{X: -far, Y: -far}, engine.Point{X: far, Y: far})
		p := Picture{Shots: []Shot{{Cells: cells}}, Frame: cells.Bounds().Grow(2), Rulers: true}
		d := parseSVG(encode(p.SVG()))
		dots := slices.Concat(d.shapes("cells")...)
		if len(dots) != 2 || dots[1].Min.X-dots[0].Min.X < 400 || dots[1].Max.Y > 1080 || !strings.HasPrefix(d.Texts[len(d.Texts)-1], "One dot stands for") {
			t.Errorf("cells %d from the middle: dots %v, texts %q", far, dots, d.Texts)
		}
		p.Cell = 3
		if _, err := p.PNG(); err == nil || !strings.Contains(err.Error(), "16384 pixels a side") {
			t.Errorf("cells %d from the middle, three pixels each: %v", far, err)
		}
	}
}

func TestInterruptStopsEveryFormat(t *testing.T) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	p := glider(first, second)
	for i, e := range []Encoder{must(p.PNG()), must(p.SVG()), must(p.GIF(0))} {
		if err := e(ctx, io.Discard); !errors.Is(err, context.Canceled) {
			t.Errorf("format %d: %v", i, err)
		}
	}
}
