// Release builds life's archives, Debian packages and checksums from the last
// commit. The same commit and Go version give the same bytes.
//
//	go run ./internal/release [-o FOLDER] [-maintainer 'NAME <ADDRESS>'] [OS/ARCH ...]
package main

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
)

// A target is a system and a processor, as Go names them.
type target struct{ os, arch string }

var targets = []target{
	{"linux", "amd64"}, {"linux", "arm64"},
	{"darwin", "amd64"}, {"darwin", "arm64"},
	{"windows", "amd64"}, {"windows", "arm64"},
}

func main() {
	folder := flag.String("o", "dist", "write the release to this `folder`")
	maintainer := flag.String("maintainer", "The life authors <nobody@life.invalid>", "the Debian packages' Maintainer `field`")
	flag.Parse()
	chosen, err := choose(flag.Args())
	if err == nil {
		err = release(chosen, *folder, *maintainer)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "release:", err)
		os.Exit(1)
	}
}

// choose returns the targets with names such as linux/amd64, or all without any.
func choose(names []string) ([]target, error) {
	if len(names) == 0 {
		return targets, nil
	}
	var chosen []target
	for _, name := range names {
		system, arch, _ := strings.Cut(name, "/")
		if !slices.Contains(targets, target{system, arch}) {
			return nil, fmt.Errorf("%q is not linux, darwin or windows, then /amd64 or /arm64", name)
		}
		chosen = append(chosen, target{system, arch})
	}
	return chosen, nil
}

func release(chosen []target, folder, maintainer string) error {
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "life-release")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(scratch) }()
	src, err := cloneSource(scratch)
	if err != nil {
		return err
	}
	var sums strings.Builder
	for _, t := range chosen {
		products, err := src.products(t, maintainer)
		if err != nil {
			return fmt.Errorf("%s/%s: %w", t.os, t.arch, err)
		}
		for _, product := range products {
			if err := publish(folder, product); err != nil {
				return err
			}
			fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(product.content), product.name)
		}
	}
	return publish(folder, file{name: "SHA256SUMS", content: []byte(sums.String())})
}

// products returns all that is released for one target.
func (s source) products(t target, maintainer string) ([]file, error) {
	b, err := s.build(t)
	if err != nil {
		return nil, err
	}
	packed, err := archive(b)
	if err != nil || t.os != "linux" {
		return []file{packed}, err
	}
	deb, err := s.debianPackage(b, maintainer)
	return []file{packed, deb}, err
}

func publish(folder string, f file) error {
	path := filepath.Join(folder, f.name)
	err := os.WriteFile(path, f.content, 0o666)
	if err == nil {
		fmt.Println(path)
	}
	return err
}
