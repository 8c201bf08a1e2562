// Package scripts holds the demonstrations and lessons that are built into life.
package scripts

import "embed"

// Files holds the scripts, each under its name in this folder.
//
//go:embed *.life lessons/*.life
var Files embed.FS
