package words

import (
	"embed"
	"io/fs"
	"sync"

	"github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed */*.toml */tables/*.toml
var catalogue embed.FS

// Files are some of one language's files. They are read when first used, which
// keeps the catalogue out of start-up, and one language from slowing another.
type Files struct{ localizer func() *i18n.Localizer }

var opened sync.Map // of Files, by their pattern

// Files returns those whose names, without ".toml", match a pattern.
func (l Language) Files(pattern string) Files {
	pattern = l.String() + "/" + pattern + ".toml"
	files, ok := opened.Load(pattern)
	if !ok {
		files, _ = opened.LoadOrStore(pattern, Files{sync.OnceValue(func() *i18n.Localizer { return l.read(pattern) })})
	}
	return files.(Files)
}

func (l Language) read(pattern string) *i18n.Localizer {
	tag := language.Make(l.String())
	bundle := i18n.NewBundle(tag)
	paths, _ := fs.Glob(catalogue, pattern)
	for _, path := range paths {
		content, _ := catalogue.ReadFile(path)
		bundle.MustParseMessageBytes(tag, content, toml.Unmarshal)
	}
	return i18n.NewLocalizer(bundle, l.String())
}

// Text returns an entry that takes no values, or "" if the files lack it.
func (f Files) Text(id string) string { return f.say(&i18n.LocalizeConfig{MessageID: id}) }

func (f Files) say(config *i18n.LocalizeConfig) string {
	said, _ := f.localizer().Localize(config) // the catalogue's test rules out all errors but a missing entry
	return said
}
