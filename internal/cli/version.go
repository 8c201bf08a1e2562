package cli

import (
	"fmt"
	"runtime"
	"runtime/debug"
	"time"
)

// A Build is what the Go tools recorded about a binary's source. That is the
// only source of life's version: a number kept in the code would go on being
// claimed by every later commit.
type Build struct {
	// Version is the commit's tag, or else its time and hash, and ends in +dirty
	// if there were changes. It is "" if nothing was recorded.
	Version   string
	Committed time.Time
}

// BuildOf reads a binary's record, which may be nil.
func BuildOf(info *debug.BuildInfo) Build {
	if info == nil || info.Main.Version == "(devel)" {
		return Build{}
	}
	build := Build{Version: info.Main.Version}
	for _, setting := range info.Settings {
		if setting.Key == "vcs.time" {
			build.Committed, _ = time.Parse(time.RFC3339, setting.Value) // the Go tools wrote it so
		}
	}
	return build
}

func thisBuild() Build {
	info, _ := debug.ReadBuildInfo()
	return BuildOf(info)
}

func versionLine(build Build) string {
	platform := fmt.Sprintf("%s %s/%s", runtime.Version(), runtime.GOOS, runtime.GOARCH)
	if build.Version == "" {
		return fmt.Sprintf("life devel (%s, built with no record of its commit)\n", platform)
	}
	return fmt.Sprintf("life %s (%s)\n", build.Version, platform)
}
