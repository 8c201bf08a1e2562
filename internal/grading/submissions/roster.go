package submissions

import (
	"cmp"
	"io"
	"slices"
	"strings"

	"life/internal/system/text"
	"life/internal/words"
)

// ReadRoster reads the people of a class: a name on each line, or a table with
// headings, as a spreadsheet, Moodle's worksheet or Canvas's gradebook has them.
func ReadRoster(r io.Reader) ([]Person, error) {
	const largest = 16 << 20
	content, fits, err := text.ReadAll(r, largest)
	switch {
	case err != nil:
		return nil, err
	case !fits:
		return nil, words.Of("collect.large_roster")
	case strings.ContainsRune(content, 0):
		return nil, words.Of("collect.roster_not_text")
	}
	people, err := readPeople(strings.TrimSpace(content))
	switch {
	case err == nil && len(people) == 0:
		err = words.Of("collect.empty_roster")
	case len(people) > MostStudents:
		err = words.Of("collect.long_roster")
	}
	return people, err
}

func column(headings []string, names ...string) int {
	return slices.IndexFunc(headings, func(heading string) bool { return slices.Contains(names, text.NameKey(heading)) })
}

// columns are the places of a roster's fields, or -1.
type columns struct{ whole, first, last, id int }

func findColumns(headings []string) columns {
	c := columns{
		whole: column(headings, "fullname", "vollständigername", "student", "name", "schüler", "schülerin", "pupil"),
		first: column(headings, "firstname", "givenname", "vorname"),
		last:  column(headings, "lastname", "surname", "familyname", "nachname", "familienname"),
		id:    column(headings, "identifier", "id"),
	}
	if c.first >= 0 && c.last < 0 && c.whole == column(headings, "name") { // the German Name, Vorname
		c.whole, c.last = -1, c.whole
	}
	return c
}

func (c columns) hasNames() bool { return c.whole >= 0 || c.first >= 0 }

func readPeople(content string) (people []Person, err error) {
	if first, rest, _ := strings.Cut(content, "\n"); len(first) == len("sep=;") && strings.HasPrefix(first, "sep=") {
		content = rest
	}
	heading, _, _ := strings.Cut(content, "\n")
	format, hasHeading := text.GuessCSV(heading, ";\t,", func(fields []string) bool { return len(fields) > 1 && findColumns(fields).hasNames() })
	if !hasHeading {
		return readNames(content), nil
	}
	rows, err := format.Reader(strings.NewReader(content)).ReadAll()
	if err != nil {
		return nil, err
	}
	at := findColumns(rows[0])
	for _, row := range rows[1:] {
		field := func(i int) string {
			if i < 0 || i >= len(row) {
				return ""
			}
			return row[i]
		}
		name := field(at.whole)
		if at.whole < 0 {
			name = field(at.first) + " " + field(at.last)
		}
		if name := personName(name); name != "" && name != "Points Possible" { // a row of Canvas's
			people = append(people, Person{Name: name, ID: ParticipantID(field(at.id))})
		}
	}
	return people, nil
}

func readNames(content string) (people []Person) {
	for i, line := range strings.Split(content, "\n") {
		name := personName(strings.NewReplacer(";", " ", `"`, "").Replace(strings.TrimRight(line, ", ")))
		if name != "" && name[0] != '#' && (i > 0 || !findColumns([]string{name}).hasNames()) {
			people = append(people, Person{Name: name})
		}
	}
	return people
}

// personName turns "Lee, Dee" round, and tidies the spaces.
func personName(written string) string {
	if last, first, found := strings.Cut(written, ","); found {
		written = first + " " + last
	}
	return strings.Join(strings.Fields(written), " ")
}

// ParticipantID returns the number that ends a field such as "Participant 123" or "Teilnehmer/in123", or else the field.
func ParticipantID(field string) string {
	field = strings.TrimSpace(field)
	if word := strings.TrimRight(field, "0123456789"); word != field && len(word) > 4 {
		return field[len(word):]
	}
	return field
}

// Match returns for each person the index of the one among others who is meant, or -1. It goes
// by ID, then by name, and then by a part of the name if that can mean nobody else.
func Match(people, others []Person) []int {
	matched, taken := slices.Repeat([]int{-1}, len(people)), make([]bool, len(others))
	pair := func(keys func(Person) []string, fits func(p, other Person) bool) {
		index := map[string][]int{}
		for j, other := range others {
			for _, key := range keys(other) {
				index[key] = append(index[key], j)
			}
		}
		claims := map[int][]int{}
		for i, p := range people {
			var found []int
			for _, key := range keys(p) {
				found = append(found, index[key]...)
			}
			slices.Sort(found)
			found = slices.DeleteFunc(slices.Compact(found), func(j int) bool { return matched[i] >= 0 || taken[j] || !fits(p, others[j]) })
			if len(found) == 1 {
				claims[found[0]] = append(claims[found[0]], i)
			}
		}
		for j, claimants := range claims {
			if len(claimants) == 1 {
				matched[claimants[0]], taken[j] = j, true
			}
		}
	}
	always := func(_, _ Person) bool { return true }
	pair(func(p Person) []string { return []string{p.ID} }, func(p, _ Person) bool { return p.ID != "" })
	pair(func(p Person) []string { return []string{text.NameKey(p.Name)} }, always)
	pair(func(p Person) []string { return text.Spellings(p.Name) }, always)
	pair(wordSpellings, func(p, other Person) bool { return text.PartOfName(p.Name, other.Name) })
	return matched
}

func wordSpellings(p Person) (keys []string) {
	for word := range strings.FieldsSeq(p.Name) {
		keys = append(keys, text.Spellings(word)...)
	}
	return keys
}

// Enrol gives students the names that the roster has for them, and adds those who handed in nothing.
func (c *Class) Enrol(roster []Person) {
	if len(roster) == 0 {
		return
	}
	people := make([]Person, len(c.Students))
	for i, s := range c.Students {
		people[i] = s.Person
	}
	matched := Match(people, roster)
	present := make([]bool, len(roster))
	for i, j := range matched {
		s := &c.Students[i]
		if j >= 0 {
			s.Name, s.ID, present[j] = roster[j].Name, cmp.Or(s.ID, roster[j].ID), true
			continue
		}
		// Namesakes cannot be told apart, but each stands for one on the roster.
		for k, p := range roster {
			if !present[k] && !slices.Contains(matched, k) && text.NameKey(p.Name) == text.NameKey(s.Name) {
				j, present[k] = k, true
				break
			}
		}
		if j < 0 {
			s.Notes = append(s.Notes, words.Of("collect.not_on_roster", "hint", words.DidYouMean(s.Name, names(roster))))
		}
	}
	for j, p := range roster {
		if !present[j] {
			c.Students = append(c.Students, Student{Person: p})
		}
	}
	c.Sort()
}

func names(people []Person) (names []string) {
	for _, p := range people {
		names = append(names, p.Name)
	}
	return names
}
