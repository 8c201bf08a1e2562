// Package scripts holds the demonstrations and lessons that are built into life.
package scripts

import "embed"

// Files holds the scripts, each under its name in this folder. A folder that is
// named after a language mirrors this one with translations.
//
//go:embed *.life */*.life */lessons/*.life
var Files embed.FS
