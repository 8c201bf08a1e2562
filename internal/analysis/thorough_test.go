//go:build thorough

package analysis

import (
	"archive/tar"
	"bytes"
	"cmp"
	"compress/gzip"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"life/engine"
	"life/internal/formats"
	"life/internal/testneed"
)

// otherwise lists the files that do not do what a number in their comments
// suggests, with the period that they have.
var otherwise = map[string]int64{
	"alternatepiorbital.rle":        168, // 12 is the period of a part
	"blinkerpuffer2.rle":            8,   // the comment is wrong: bgolly's populations repeat their rise every 8
	"fumaroleonbeluchenkosp13.rle":  104, // the comment is wrong: bgolly has it back after 104, not 65
	"stilllifetagalong.rle":         8,   // the comment is wrong: bgolly has it back after 8, not 4
	"pedestrianlife_p106gun.rle":    424, // every 106 generations it has turned a quarter
	"pedestrianlifep106gun.rle":     424,
	"period14glidergun.rle":         70, // pseudo-period guns, whose machinery is slower than their stream
	"pseudoperiod14lglidergun4.rle": 84,
	"period7and8oscillators.rle":    56, // collections
	"period9and10oscillators.rle":   90,
}

func numbersAfter(words *regexp.Regexp, comments string) (numbers []int64) {
	for _, match := range words.FindAllStringSubmatch(comments, -1) {
		numbers = append(numbers, must(strconv.ParseInt(strings.ReplaceAll(match[1], ",", ""), 10, 64)))
	}
	return numbers
}

func TestLifeWikiComments(t *testing.T) {
	var (
		address  = regexp.MustCompile(`\S*conwaylife\S*`)
		period   = regexp.MustCompile(`(?i)(?:period[- ]|\bp)(\d+)\b`)
		lifespan = regexp.MustCompile(`lifespan (?:of )?([\d,]*\d)`)
		repeats  = regexp.MustCompile(`(?i)oscillator|spaceship|gun|puffer`)
		// These hold a finite piece of something endless, or a collision.
		doesNot = regexp.MustCompile(`(?i)synthes|fuse|wick|agar|collide|being used to reflect`)
	)
	archive := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(testneed.Shared(t, "data/lifewiki.tar.gz")))))))
	agreed, unknown := 0, []string{}
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			break
		}
		name := path.Base(must(header, err).Name)
		if path.Ext(name) != ".rle" || strings.Contains(name, "_synth") {
			continue
		}
		p, err := formats.Read(t.Context(), archive, formats.Source{Name: name})
		if err != nil {
			continue // a rule that is not supported
		}
		comments := address.ReplaceAllString(strings.Join(p.Comments, " "), "")
		periods, lifespans := numbersAfter(period, comments), numbersAfter(lifespan, comments)
		if len(lifespans) == 0 && (len(periods) == 0 || !repeats.MatchString(comments) || doesNot.MatchString(comments)) {
			continue
		}
		// The very largest would take minutes.
		if !atMost(p.Cells, 1000) || len(lifespans) > 0 && lifespans[0] > 8000 {
			continue
		}
		if known, ok := otherwise[name]; ok {
			periods = []int64{known}
		}
		l := Lab{Space: engine.Space{Rule: *cmp.Or(p.Rule, new(engine.Conway())), Edges: *cmp.Or(p.Edges, new(engine.Open)), Board: p.Board}}
		switch r := must(l.Analyze(t.Context(), p.Cells, 9000)); {
		case !r.Proved:
			unknown = append(unknown, name)
		case len(lifespans) > 0 && slices.Contains(lifespans, r.From), len(lifespans) == 0 && slices.Contains(periods, r.Period):
			agreed++
			if r.Kind == Grows {
				checkVerdict(t, l, p.Cells, r)
			}
		default:
			t.Errorf("%s: %s\n%s", name, comments, Prose(r))
		}
	}
	t.Logf("%d agree; not proved: %v", agreed, unknown)
	if agreed < 540 || len(unknown) > 1 {
		t.Error("too few files were decided")
	}
}

func TestVerdictsHoldForRandomWorlds(t *testing.T) {
	random := rand.New(rand.NewPCG(11, 12))
	rules := []string{"B36/S23", "B36/S125", "B368/S245", "B3678/S34678", "B2-a/S12", "B2/S34H", "B3-j6i/S23-c4i", "B2ce3ai/S23"}
	kinds := map[Kind]int{}
	for i := range 900 {
		l, g := life, soup(random, engine.Box(0, 0, 5, 5))
		switch near := func() int64 { return random.Int64N(120) - 60 }; i % 6 {
		case 0:
			g = union(g, at(gun, near(), near()))
		case 1:
			g = union(at(gun, 0, 0), at(lwss, near()-150, near()+60), at(glider, near(), near()).FlipX())
		case 2:
			g = union(g, at(glider, near()/10-100, -100), at(lwss, near()-100, near()/4))
		default:
			l, g = lab(rules[random.IntN(len(rules))], engine.Open, 0, 0), union(g, g.FlipX())
		}
		r := must(l.Analyze(t.Context(), g, 1500))
		if kinds[r.Kind]++; r.Proved {
			checkVerdict(t, l, g, r)
		}
	}
	if t.Log(kinds); kinds[Settles] < 200 || kinds[Grows] < 100 {
		t.Error("too few verdicts were checked")
	}
}
