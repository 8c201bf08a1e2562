package submissions

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"errors"
	"html"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"life/internal/system/files"
	"life/internal/system/text"
	"life/internal/words"
)

// The limits on what is unpacked. docs/limits.md states them.
const (
	MostStudents = 5000
	MostFiles    = 2000     // of one student
	MostBytes    = 64 << 20 // of one student
	MostNested   = 3        // ZIPs within each other, not counting the class's

	mostInClass      = 200_000
	mostBytesInClass = 4 << 30
)

// An unpacker writes one student's files.
type unpacker struct {
	*Class
	bundle       *bundle
	files, bytes int64
}

// A diskError is a failure to write, which is no student's fault.
type diskError struct{ error }

// unpack gives a bundle a temporary folder of its own, or else a Problem.
func (c *Class) unpack(ctx context.Context, b *bundle) (err error) {
	if c.temporary == "" {
		if c.temporary, err = os.MkdirTemp("", "life-class-"); err != nil {
			return err
		}
	}
	if b.Folder, err = os.MkdirTemp(c.temporary, ""); err != nil {
		return err
	}
	// Of two tries the later is written first, and stays.
	slices.SortStableFunc(b.items, func(x, y item) int { return cmp.Compare(y.upload, x.upload) })
	u := unpacker{Class: c, bundle: b}
	b.Problem = u.writeAll(ctx, b.Folder, b.items, 0)
	if failure, ok := errors.AsType[diskError](b.Problem); ok {
		return words.Of("collect.disk", "folder", text.Quote(os.TempDir()), "error", files.Cause(failure.error))
	}
	if b.Problem != nil {
		_ = os.RemoveAll(b.Folder) // Close tries again
		b.Folder = ""
		return ctx.Err()
	}
	c.written += u.bytes
	if c.written > mostBytesInClass {
		return words.Of("collect.large_class")
	}
	return nil
}

func (u *unpacker) note(note words.Sentence) {
	const most = 5
	if len(u.bundle.Notes) < most {
		u.bundle.Notes = append(u.bundle.Notes, note)
	}
}

func (u *unpacker) lose(why words.Sentence) {
	u.bundle.Loss = why
	u.note(why)
}

// writeAll fails only at a limit. A file that cannot be read gets a note, as the others may be all that matters.
func (u *unpacker) writeAll(ctx context.Context, folder string, items []item, depth int) error {
	names := map[string]bool{}
	for _, it := range items {
		names[it.name] = true
	}
	for _, it := range items {
		if plain := u.renamed(it.name); !names[plain] {
			it.name, names[plain] = plain, true
		}
		var err error
		switch {
		case strings.HasSuffix(it.name, "/"):
		case !isLocal(it.name):
			u.note(words.Of("collect.leads_out", "file", text.Quote(it.name)))
		case !it.regular:
			u.note(words.Of("collect.link", "file", text.Quote(it.name)))
		default:
			err = u.write(ctx, folder, it, len(items) == 1, depth)
		}
		if err != nil {
			return err
		}
	}
	return ctx.Err()
}

func (u *unpacker) write(ctx context.Context, folder string, it item, only bool, depth int) error {
	u.files++
	if u.files > MostFiles {
		return words.Of("collect.many_files")
	}
	content, err := readItem(ctx, it, MostBytes-u.bytes+1)
	u.bytes += int64(len(content))
	if u.bytes > MostBytes {
		return words.Of("collect.large")
	}
	if err != nil {
		u.lose(words.Of("collect.unreadable", "file", text.Quote(it.name), "error", readCause(err)))
		return ctx.Err()
	}
	if it.typed && path.Ext(it.name) == ".html" {
		it.name, content = stem(it.name)+".txt", []byte(withoutTags(string(content)))
	}
	if IsZIP(it.name) {
		if !only {
			folder = filepath.Join(folder, filepath.FromSlash(stem(it.name)))
		}
		return u.writeZIP(ctx, folder, it.name, content, depth+1)
	}
	target := filepath.Join(folder, filepath.FromSlash(it.name))
	file, err := create(target)
	switch {
	case errors.Is(err, fs.ErrExist):
		u.note(words.Of("collect.earlier", "file", text.Quote(it.name)))
	case err != nil:
		u.note(words.Of("collect.left_out", "file", text.Quote(it.name), "error", files.Cause(err)))
	default:
		_, err := file.Write(content)
		if err := cmp.Or(err, file.Close()); err != nil {
			return diskError{err}
		}
		_ = os.Chtimes(target, it.modified, it.modified) // a contest goes by it, and says so
	}
	return nil
}

func readCause(err error) error {
	if errors.Is(err, zip.ErrChecksum) || errors.Is(err, zip.ErrFormat) || errors.Is(err, zip.ErrAlgorithm) {
		return words.Of("collect.damaged")
	}
	return files.Cause(err)
}

func create(path string) (*os.File, error) {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return nil, err
	}
	return os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
}

func readItem(ctx context.Context, it item, most int64) ([]byte, error) {
	file, err := it.open()
	if err != nil {
		return nil, err
	}
	defer func() { _ = file.Close() }() // it was only read
	content, err := io.ReadAll(io.LimitReader(file, most))
	return content, cmp.Or(err, ctx.Err())
}

func (u *unpacker) writeZIP(ctx context.Context, folder, name string, content []byte, depth int) error {
	if depth > MostNested {
		return words.Of("collect.nested")
	}
	archive, err := zip.NewReader(bytes.NewReader(content), int64(len(content)))
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		u.lose(words.Of("collect.broken_zip", "file", text.Quote(name)))
		return nil
	}
	return u.writeAll(ctx, folder, zipItems(archive), depth)
}

var (
	lineBreak = pattern(`(?i)<br ?/?>\n?|</(p|div|li|pre)>\n?`)
	tag       = pattern(`<[^>]*>`)
)

// withoutTags returns what was typed or pasted into Moodle's editor.
func withoutTags(page string) string {
	plain := tag().ReplaceAllString(lineBreak().ReplaceAllString(page, "\n"), "")
	return strings.ReplaceAll(html.UnescapeString(plain), "\u00a0", " ")
}
