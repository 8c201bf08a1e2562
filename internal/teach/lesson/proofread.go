package lesson

import (
	"cmp"
	"context"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/system/files"
	"life/internal/trait"
	"life/internal/variables"
	"life/internal/words"
	"life/shell"
)

// A Proofreader finds, besides the mistakes of grammar, the patterns and scripts
// that cannot be read. It serves for one file.
type Proofreader struct {
	Shell    *shell.Shell
	Access   files.Access
	Language words.Language // of the built-in scripts that are sourced
	// Variables are those that are set before the file runs. Its own are added.
	Variables *variables.Scope
	// TryPattern reads the pattern that a call names, and returns the path of its file, if it has one.
	TryPattern func(*shell.Call) (path string, err error)

	top      *File    // which may source others
	seen     []string // the keys of scripts
	saved    []string // files that the script will have written by now
	savedAny bool     // it has written a file whose name has a variable in it
	nested   []error  // in sourced scripts
}

// Read parses a file, and returns its mistakes and then those of the scripts that it sources.
func (p *Proofreader) Read(ctx context.Context, file *File) []error {
	p.seen, p.top = append(p.seen, file.Key), cmp.Or(p.top, file)
	mistakes := file.parse(p.Shell, p.Variables, func(c *shell.Call) error {
		c.Context = ctx
		return p.inspect(c)
	})
	mistakes, p.nested = append(mistakes, p.nested...), nil
	return mistakes
}

func (p *Proofreader) inspect(c *shell.Call) error {
	traits := trait.Of(c)
	p.noteVariants(c)
	name, _ := shell.Arg[any](c, cmp.Or(traits.Writes, traits.Sources, "PATTERN")).(string)
	stem := strings.TrimSuffix(filepath.Clean(name), filepath.Ext(name))
	switch {
	case traits.Writes != "":
		p.saved, p.savedAny = append(p.saved, stem), p.savedAny || strings.Contains(name, "{")
	case traits.Try != nil:
		return traits.Try(c)
	case name == "-" || slices.Contains(p.saved, stem) || p.savedAny || strings.Contains(name, "{"):
		if traits.Sources != "" {
			p.Variables.Open() // a script that cannot be read now may set any
		}
	case c.Has("PATTERN"):
		path, err := p.TryPattern(c)
		p.needs(path)
		return err
	case traits.Sources != "":
		return p.follow(c, name)
	}
	return nil
}

func (p *Proofreader) follow(c *shell.Call, name string) error {
	sourced, err := Find(c.Context, p.Access, p.Language, name, c.Script.Dir)
	if err == nil && !slices.Contains(p.seen, sourced.Key) {
		if !sourced.Source.BuiltIn {
			p.needs(sourced.Source.Name)
		}
		earlier := p.nested
		p.nested = nil
		p.nested = append(earlier, p.Read(c.Context, sourced)...)
	}
	return err
}

func (p *Proofreader) needs(path string) {
	if path != "" && !slices.Contains(p.top.Needs, path) {
		p.top.Needs = append(p.top.Needs, path)
	}
}

func (p *Proofreader) noteVariants(c *shell.Call) {
	traits := trait.Of(c)
	named := strings.Contains(c.Text, "{"+variables.Student+"}")
	onlySaid := slices.Contains([]trait.Slide{trait.Title, trait.Narration, trait.Task, trait.Question}, traits.Slide) || traits.Part == trait.Hint
	p.top.Varies = p.top.Varies || named || traits.Varies
	p.top.Seeded = p.top.Seeded || named && !onlySaid
}
