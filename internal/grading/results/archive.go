package results

import (
	"archive/zip"
	"cmp"
	"io"
	"time"
)

// WriteZIP writes all feedback as one ZIP. Moodle takes it as it is if each Feedback has its Moodle.
func (s Set) WriteZIP(w io.Writer) error {
	archive := zip.NewWriter(w)
	add := func(name string, content []byte) error {
		file, err := archive.CreateHeader(&zip.FileHeader{Name: name, Method: zip.Deflate, Modified: time.Now()})
		if err == nil {
			_, err = file.Write(content)
		}
		return err
	}
	for i, name := range s.fileNames() {
		f := s.Feedback[i]
		start := cmp.Or(f.Moodle, name+"/")
		if err := add(start+"feedback.txt", []byte(f.text())); err != nil {
			return err
		}
		for _, picture := range f.Pictures {
			if err := add(start+picture.Name, picture.Content); err != nil {
				return err
			}
		}
	}
	return archive.Close()
}
