package main

import (
	"bytes"
	"debug/buildinfo"
	"errors"
	"os"
	"path/filepath"

	"life/internal/cli"
)

// A bundle is all that one target's archive and package are made of.
type bundle struct {
	source
	target
	cli.Build
	binary, licence, notices file
}

// build takes the version from the binary, so that the two cannot disagree.
func (s source) build(t target) (b bundle, err error) {
	b = bundle{
		source: s, target: t,
		binary:  file{name: "life", executable: true},
		licence: file{name: "LICENSE"},
		notices: file{name: "THIRD-PARTY-NOTICES"},
	}
	if t.os == "windows" {
		b.binary.name += ".exe"
	}
	path := filepath.Join(s.scratch, t.os+"-"+t.arch)
	if _, err = s.goTool(t, "build", "-o", path, "."); err != nil {
		return b, err
	}
	if b.binary.content, err = os.ReadFile(path); err != nil {
		return b, err
	}
	info, err := buildinfo.Read(bytes.NewReader(b.binary.content))
	if err != nil {
		return b, err
	}
	b.Build = cli.BuildOf(info)
	if b.Version == "" {
		return b, errors.New("the build recorded no commit")
	}
	if b.licence.content, err = os.ReadFile(filepath.Join(s.root, b.licence.name)); err != nil {
		return b, err
	}
	b.notices.content, err = s.thirdPartyNotices(t)
	return b, err
}
