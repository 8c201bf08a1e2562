package files

import (
	"errors"
	"io/fs"
	"os"

	"life/internal/system/text"
	"life/internal/words"
)

// failure names the file as the user did, and not by a path made from that.
func failure(cannot func(name string, cause error) words.Sentence, name string, err error) error {
	if err == nil {
		return nil
	}
	return caused{cannot(name, Cause(err)), Cause(err)}
}

func cannotRead(name string, cause error) words.Sentence {
	return words.Of("file.cannot_read", "name", text.Quote(name), "error", cause)
}

func cannotWrite(name string, cause error) words.Sentence {
	return words.Of("file.cannot_write", "name", text.Quote(name), "error", cause)
}

func cannotMakeFolder(name string, cause error) words.Sentence {
	return words.Of("file.cannot_make_folder", "name", text.Quote(name), "error", cause)
}

// Cause strips the operation and the path from the system's error about a file.
func Cause(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		err = pathErr.Err
	} else if renameErr, ok := errors.AsType[*os.LinkError](err); ok {
		err = renameErr.Err
	}
	if errors.Is(err, fs.ErrNotExist) {
		return caused{words.Of("file.missing"), fs.ErrNotExist} // in the same words on every system
	}
	if errors.Is(err, fs.ErrPermission) {
		return caused{words.Of("file.forbidden"), err}
	}
	return err
}

// caused is a sentence that stands for an error.
type caused struct {
	words.Sentence
	cause error
}

func (c caused) Unwrap() error { return c.cause }
