package files

import (
	"errors"
	"fmt"
	"io/fs"
	"os"

	"life/internal/system/text"
)

// failure names the file as the user did, and not by a path made from that.
func failure(verb, name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("cannot %s %s: %w", verb, text.Quote(name), Cause(err))
}

// Cause strips the operation and the path from the system's error about a file.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if renameErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = renameErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return errMissing{}
	}
	return err
}

// errMissing is fs.ErrNotExist, in the same words on every system.
type errMissing struct{}

func (errMissing) Error() string { return "no such file or directory" }
func (errMissing) Unwrap() error { return fs.ErrNotExist }
