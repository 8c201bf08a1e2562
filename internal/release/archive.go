package main

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"fmt"
	"maps"
	"path"
	"slices"
	"strings"
	"time"
)

// archive packs a bundle into one folder, in the form that its system opens.
func archive(b bundle) (file, error) {
	system := strings.Replace(b.os, "darwin", "macos", 1)
	name := fmt.Sprintf("life_%s_%s_%s", strings.TrimPrefix(b.Version, "v"), system, b.arch)
	files := append([]file{b.binary, b.licence, b.notices}, b.manual...)
	if b.os == "windows" {
		content, err := zipOf(under(name, files...), b.Committed)
		return file{name: name + ".zip", content: content}, err
	}
	files = append(files, b.manPage)
	for _, shell := range slices.Sorted(maps.Keys(b.completions)) {
		files = append(files, under("completions/"+shell, b.completions[shell])...)
	}
	content, err := tarOf(under(name, files...), b.Committed)
	return gzipped(file{name: name + ".tar", content: content}), err
}

// under returns the files, moved into a folder.
func under(folder string, files ...file) []file {
	moved := slices.Clone(files)
	for i := range moved {
		moved[i].name = path.Join(folder, moved[i].name)
	}
	return moved
}

func tarOf(files []file, modified time.Time) ([]byte, error) {
	var packed bytes.Buffer
	w := tar.NewWriter(&packed)
	for _, f := range files {
		if err := w.WriteHeader(&tar.Header{Name: f.name, Size: int64(len(f.content)), Mode: int64(f.mode()), ModTime: modified}); err != nil {
			return nil, err
		}
		if _, err := w.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}

func zipOf(files []file, modified time.Time) ([]byte, error) {
	var packed bytes.Buffer
	w := zip.NewWriter(&packed)
	for _, f := range files {
		header := &zip.FileHeader{Name: f.name, Method: zip.Deflate, Modified: modified}
		header.SetMode(f.mode())
		entry, err := w.CreateHeader(header)
		if err != nil {
			return nil, err
		}
		if _, err := entry.Write(f.content); err != nil {
			return nil, err
		}
	}
	err := w.Close()
	return packed.Bytes(), err
}

// gzipped uses the best compression, which Debian asks of its documents.
func gzipped(f file) file {
	// The level is valid, and a buffer takes every write.
	var packed bytes.Buffer
	w, _ := gzip.NewWriterLevel(&packed, gzip.BestCompression)
	_, _ = w.Write(f.content)
	_ = w.Close()
	return file{name: f.name + ".gz", content: packed.Bytes()}
}
