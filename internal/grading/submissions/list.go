package submissions

import (
	"archive/zip"
	"context"
	"errors"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// An item is a file on disk or in a ZIP. One whose name ends in a slash is a folder.
type item struct {
	name     string // with slashes
	disk     string // its path, unless it is in a ZIP
	open     func() (io.ReadCloser, error)
	modified time.Time
	regular  bool
	problem  error // that keeps all of its owner's work from being read

	typed  bool
	upload int64
}

var errNoZIP error = words.Of("collect.no_zip")

func (c *Class) readFolder(ctx context.Context, folder string) error {
	entries, err := os.ReadDir(folder)
	if err != nil {
		return files.Cause(err)
	}
	entries = slices.DeleteFunc(entries, func(e fs.DirEntry) bool { return IsClutter(e.Name()) || c.ignores(filepath.Join(folder, e.Name())) })
	if len(entries) == 1 && holdsDownload(filepath.Join(folder, entries[0].Name())) {
		return c.readFolder(ctx, filepath.Join(folder, entries[0].Name()))
	}
	var items []item
	for _, entry := range entries {
		path := filepath.Join(folder, entry.Name())
		switch info, err := os.Stat(path); {
		case err != nil || !info.IsDir():
			items = append(items, diskItem(entry.Name(), path, entry))
		case leadsToOthers(folder, path):
			items = append(items, item{name: entry.Name() + "/", problem: words.Of("collect.link_to_others")})
		default:
			items = append(items, listFolder(path)...)
		}
	}
	return c.add(ctx, folder, items)
}

func (c *Class) ignores(path string) bool {
	info, _ := os.Stat(path) // if it is not there, nothing is the same file
	return slices.ContainsFunc(c.options.Ignored, func(ignored string) bool {
		other, _ := os.Stat(files.Expand(ignored))
		return os.SameFile(info, other)
	})
}

// holdsDownload reports whether a folder is one that unpacking has put around a class.
func holdsDownload(folder string) bool {
	entries, _ := os.ReadDir(folder) // a file holds nothing
	return slices.ContainsFunc(entries, func(e fs.DirEntry) bool { return origin(e.Name(), e.IsDir(), nil).ID != "" })
}

// leadsToOthers allows a link to a folder elsewhere, as a teacher may well
// gather a class that way, but not one into or around the class's own folder.
func leadsToOthers(class, folder string) bool {
	realClass, classErr := filepath.EvalSymlinks(class)
	target, err := filepath.EvalSymlinks(folder)
	if info, statErr := os.Lstat(folder); errors.Join(classErr, err, statErr) != nil || info.Mode()&fs.ModeSymlink == 0 {
		return false
	}
	return files.Within(target, realClass) || files.Within(realClass, target)
}

// listFolder returns one student's folder and the files in it. It follows no link, and stops just past the limit.
func listFolder(folder string) []item {
	items := []item{{name: filepath.Base(folder) + "/", disk: folder}}
	var walk func(name, path string) error
	walk = func(name, path string) error {
		entries, err := os.ReadDir(path)
		for _, entry := range entries {
			switch inner := filepath.Join(path, entry.Name()); {
			case IsClutter(entry.Name()) || len(items) > MostFiles+1:
			case entry.IsDir():
				_ = walk(name+entry.Name()+"/", inner) // the rest may be all that matters
			default:
				items = append(items, diskItem(name+entry.Name(), inner, entry))
			}
		}
		return err
	}
	problem := files.Cause(walk(items[0].name, folder))
	items[0].problem = problem
	return items
}

func diskItem(name, path string, entry fs.DirEntry) item {
	it := item{name: name, disk: path, regular: entry.Type().IsRegular(), open: func() (io.ReadCloser, error) { return os.Open(path) }}
	if info, err := entry.Info(); err == nil {
		it.modified = info.ModTime()
	}
	return it
}

func (c *Class) readZIP(ctx context.Context, name string) error {
	archive, err := zip.OpenReader(name)
	if errors.Is(err, fs.ErrPermission) {
		return files.Cause(err)
	}
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return errNoZIP
	}
	defer func() { _ = archive.Close() }() // it was only read
	items := zipItems(&archive.Reader)
	if len(items) > mostInClass {
		return words.Of("collect.many_in_class")
	}
	items = slices.DeleteFunc(items, func(it item) bool {
		if !isLocal(it.name) {
			c.Strays = append(c.Strays, it.name)
		}
		return !isLocal(it.name)
	})
	if top := commonFolder(items); origin(top, true, nil).ID == "" {
		items = inside(top, items)
	}
	return c.add(ctx, "", items)
}

// zipItems returns the entries of a ZIP that are not clutter. Their names may lead anywhere.
func zipItems(archive *zip.Reader) (items []item) {
	for _, file := range archive.File {
		name := file.Name
		if !utf8.ValidString(name) { // as Windows packs it in western Europe
			name, _ = charmap.CodePage850.NewDecoder().String(name) // every byte has a meaning
		}
		name = strings.TrimPrefix(strings.ReplaceAll(text.Normalize(name), `\`, "/"), "./")
		if name == "" || isLocal(name) && slices.ContainsFunc(strings.Split(name, "/"), IsClutter) {
			continue
		}
		it := item{name: name, open: file.Open, modified: modified(file), regular: file.Mode().IsRegular()}
		if encrypted := file.Flags&1 != 0; encrypted {
			it.open = func() (io.ReadCloser, error) { return nil, words.Of("collect.password") }
		}
		items = append(items, it)
	}
	return items
}

// modified takes a time with no zone, which package zip gives as UTC, for the local time that it is.
func modified(file *zip.File) time.Time {
	t := file.Modified
	if t.Location() == time.UTC {
		return time.Date(t.Year(), t.Month(), t.Day(), t.Hour(), t.Minute(), t.Second(), 0, time.Local)
	}
	return t
}

func isLocal(name string) bool {
	return !path.IsAbs(name) && !slices.Contains(strings.Split(name, "/"), "..") && filepath.IsLocal(filepath.FromSlash(name))
}

// commonFolder returns the folder that all items are in, or "".
func commonFolder(items []item) string {
	if len(items) == 0 {
		return ""
	}
	top, _, _ := strings.Cut(items[0].name, "/")
	if slices.ContainsFunc(items, func(it item) bool { return !strings.HasPrefix(it.name, top+"/") }) {
		return ""
	}
	return top
}

// inside returns the items as they are called within their common folder.
func inside(top string, items []item) (within []item) {
	for _, it := range items {
		if top != "" {
			it.name = strings.TrimPrefix(it.name, top+"/")
		}
		if it.name != "" {
			within = append(within, it)
		}
	}
	return within
}
