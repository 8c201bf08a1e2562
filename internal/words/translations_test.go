package words

import (
	"crypto/sha256"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/nicksnyder/go-i18n/v2/i18n"
)

var update = flag.Bool("update", false, "record that every translation says what its English now says")

func translations() []Language {
	return slices.DeleteFunc(Languages(), func(l Language) bool { return l == English })
}

func TestTranslationsAreWhole(t *testing.T) {
	english := entries(t, English)
	for _, l := range translations() {
		translated := entries(t, l)
		for id, original := range english {
			if m := translated[id]; m == nil {
				t.Errorf("%s lacks %s", l, id)
			} else if got, want := placeholders(m), placeholders(original); !slices.Equal(got, want) {
				t.Errorf("%s: %s has %v, but in English %v", l, id, got, want)
			} else if err := tryOut(l, m, original.One != "" || m.One != ""); err != nil {
				t.Errorf("%s: %s: %v", l, id, err)
			}
		}
		for id := range translated {
			if english[id] == nil {
				t.Errorf("%s has %s, which English lacks", l, id)
			}
		}
	}
}

// tryOut says an entry, which fails for a broken template, or a plural form that the language has and the entry lacks.
func tryOut(l Language, m *i18n.Message, plural bool) error {
	values, counts := map[string]any{}, []any{nil}
	for _, name := range placeholders(m) {
		values[name] = "x"
	}
	if plural {
		counts = []any{0, 1, 2, 3, 5, 11, 100}
	}
	for _, count := range counts {
		_, err := l.Files("*").localizer().Localize(&i18n.LocalizeConfig{MessageID: m.ID, TemplateData: values, PluralCount: count})
		if err != nil && !strings.Contains(err.Error(), "for comparison") { // the values here are of no particular type
			return err
		}
	}
	return nil
}

// Each language's english.sum has a digest of the English that each sentence was translated from.
func TestTranslationsAreNotStale(t *testing.T) {
	english := entries(t, English)
	for _, l := range translations() {
		path, translated := filepath.Join(string(l), "english.sum"), entries(t, l)
		recorded, err := os.ReadFile(path)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			t.Fatal(err)
		}
		known := slices.Collect(strings.Lines(strings.ReplaceAll(string(recorded), "\r", "")))
		var present []byte
		for _, id := range slices.Sorted(maps.Keys(translated)) {
			if m := english[id]; m != nil {
				line := fmt.Sprintf("%s %.4x\n", id, sha256.Sum256([]byte(m.One+"\n"+m.Other)))
				present = append(present, line...)
				if !*update && !slices.Contains(known, line) {
					t.Errorf("%s: the English of %s is new or changed; check the translation, then run go test ./internal/words -update", l, id)
				}
			}
		}
		if *update {
			if err := os.WriteFile(path, present, 0o666); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func TestOfLocale(t *testing.T) {
	for locale, want := range map[string]Language{"de_AT.UTF-8": "de", "de-CH": "de", "de@euro": "de", "C.UTF-8": English, "dsb_DE": English, "": English} {
		if got := OfLocale(locale); got != want {
			t.Errorf("%q gives %s, not %s", locale, got, want)
		}
	}
}

func TestWrappedSentencesAreTranslated(t *testing.T) {
	err := fmt.Errorf("a.life:3: %w%w", Of("world.no_undo"), DidYouMean("stepp", []string{"step"}))
	if got, want := Language("de").Explain(err), "a.life:3: es gibt nichts rückgängig zu machen; meinst du step?"; got != want {
		t.Errorf("%q, not %q", got, want)
	}
}
