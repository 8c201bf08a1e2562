// Package submissions finds who handed in which files: in a folder, or in a ZIP from
// Moodle or Canvas, unpacked or not. It reads no answer and runs no program.
package submissions

import (
	"cmp"
	"context"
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

// A Person is whom a mark and a feedback are for.
type Person struct {
	Name string
	ID   string // from Moodle, Canvas or the roster; or ""
	// Moodle is what the name of a file in a ZIP starts with if Moodle is to give it to them; or "".
	Moodle string
}

// A Student is a person and their work, which is a Folder or a single File.
type Student struct {
	Person
	// Folder holds this student's files and nobody else's, with ZIPs unpacked.
	Folder string
	// File is set instead if the work is one file that lies among the others'.
	File    string
	Problem error            // why the work cannot be read
	Loss    error            // why a part of it cannot be, which is among the Notes too
	Typed   bool             // some of it is Moodle's online text, which is then onlinetext.txt in a temporary Folder
	Notes   []words.Sentence // for the teacher
}

// Absent reports whether the student is only on the roster.
func (s Student) Absent() bool { return s.Folder == "" && s.File == "" && s.Problem == nil }

// A Class is all that was handed in. Close it when its files are no longer needed.
type Class struct {
	Students []Student // in the order of their names
	Strays   []string  // the names of files that are nobody's

	temporary string // holds what was unpacked or renamed
	written   int64  // bytes in it
	options   Options
}

// Options say what the caller takes for a student's work.
type Options struct {
	// Alone reports whether a file that is in no student's folder is one student's work.
	Alone func(path string) bool
	// Rename, if set, returns the name that a file was meant to have. The original is left as it is.
	Rename func(name string) string
	// Stems are names of files, less their extensions, in which a final -1 is not Canvas's mark of a second try.
	Stems []string
	// Single says that the ZIP is one student's work, and no class.
	Single bool
	// Ignored are paths that are nobody's work, such as that of the feedback.
	Ignored []string
}

// Open reads a folder or a ZIP. Its error is never the fault of one student.
func Open(ctx context.Context, source string, options Options) (*Class, error) {
	source, _ = filepath.Abs(source) // without a current folder, reading fails anyway
	info, err := os.Stat(source)
	if err != nil {
		return nil, files.Cause(err)
	}
	c := &Class{options: options}
	switch {
	case info.IsDir():
		err = c.readFolder(ctx, source)
	case options.Single:
		err = c.add(ctx, "", []item{diskItem(filepath.Base(source), source, fs.FileInfoToDirEntry(info))})
	case info.Mode().IsRegular():
		err = c.readZIP(ctx, source)
	default:
		err = errNoZIP
	}
	if err != nil {
		c.Close()
		return nil, err
	}
	c.Sort()
	return c, nil
}

// Close removes what was unpacked. A nil Class has nothing.
func (c *Class) Close() {
	if c != nil && c.temporary != "" {
		_ = os.RemoveAll(c.temporary) // the system clears up what stays
	}
}

// Around returns the folder in which other students' work lies beside this one's.
func (s Student) Around() string { return filepath.Dir(cmp.Or(s.Folder, s.File)) }

// MoodleName returns the Moodle of the student with an ID. In a class that has
// come from there, one who is only on the roster gets such a name too.
func (c *Class) MoodleName(id string) string {
	i := slices.IndexFunc(c.Students, func(s Student) bool { return s.ID == id })
	if i < 0 || id == "" || !slices.ContainsFunc(c.Students, func(s Student) bool { return s.Moodle != "" }) {
		return ""
	}
	plain := strings.NewReplacer("_", " ", "/", " ", `\`, " ")
	return cmp.Or(c.Students[i].Moodle, plain.Replace(c.Students[i].Name)+"_"+plain.Replace(id)+"_assignsubmission_file/")
}

// Sort puts the students in order again after their names have changed.
func (c *Class) Sort() {
	slices.SortStableFunc(c.Students, func(a, b Student) int {
		return cmp.Or(cmp.Compare(strings.ToLower(a.Name), strings.ToLower(b.Name)), len(a.ID)-len(b.ID), cmp.Compare(a.ID, b.ID))
	})
}

// A bundle is one student's work where it was found.
type bundle struct {
	Student
	items  []item
	top    string // the name of its only folder or file in the class
	single bool   // a file that is not known to be anybody's
	plain  bool   // a folder that is named after the student, and no more
	copied bool   // whether it cannot be used where it lies
}

// gather sorts the files of a class by their owners.
func (c *Class) gather(items []item) (bundles []*bundle) {
	byKey := map[string]*bundle{}
	for _, it := range items {
		top, rest, inFolder := strings.Cut(it.name, "/")
		from := origin(top, inFolder, c.options.Stems)
		b := byKey[from.key]
		if b == nil {
			b = &bundle{Student: Student{Person: from.Person}, top: top, single: !inFolder && from.ID == "", plain: inFolder && from.ID == ""}
			byKey[from.key], bundles = b, append(bundles, b)
		}
		b.Typed = b.Typed || from.typed
		if !from.typed {
			b.Moodle = from.Moodle
		}
		if from.late && len(b.Notes) == 0 {
			b.Notes = append(b.Notes, words.Of("collect.late"))
		}
		isFolder := strings.HasSuffix(it.name, "/")
		it.name, it.typed, it.upload = path.Join(from.file, rest), from.typed, from.upload
		b.copied = b.copied || top != b.top || !inFolder && !b.single || it.disk == "" || it.typed || IsZIP(it.name) || c.renamed(it.name) != it.name
		b.Problem = cmp.Or(b.Problem, it.problem)
		if !isFolder {
			b.items = append(b.items, it)
		}
	}
	return bundles
}

func (c *Class) renamed(name string) string {
	if folder, base := path.Split(name); c.options.Rename != nil && base != "" {
		return folder + c.options.Rename(base)
	}
	return name
}

// add makes students of the files of a class. The folder is where they lie, or "" for a ZIP.
func (c *Class) add(ctx context.Context, folder string, items []item) error {
	for _, b := range c.gather(items) {
		if b.copied && b.Problem == nil {
			if err := c.unpack(ctx, b); err != nil {
				return err
			}
			if b.Problem != nil && b.plain && folder != "" { // what lies beside the ZIP may be all that matters
				b.Notes = append(b.Notes, words.Of("collect.not_unpacked", "error", b.Problem))
				b.Folder, b.Problem = filepath.Join(folder, b.top), nil
			}
		} else if b.Problem == nil {
			b.Folder = filepath.Join(folder, b.top)
		}
		if b.single && !IsZIP(b.top) && b.Problem == nil {
			b.File, b.Folder = b.Folder, ""
			if b.copied {
				b.File = filepath.Join(b.File, c.renamed(b.items[0].name))
			}
			if c.options.Alone == nil || !c.options.Alone(b.File) {
				c.Strays = append(c.Strays, text.Normalize(b.top))
				continue
			}
			b.Name = stem(c.renamed(b.items[0].name))
		}
		c.Students = append(c.Students, b.Student)
	}
	if len(c.Students) > MostStudents {
		return words.Of("collect.many_students")
	}
	return ctx.Err()
}

func stem(name string) string { return text.Normalize(strings.TrimSuffix(name, path.Ext(name))) }
