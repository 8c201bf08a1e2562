package cli

import "runtime/debug"

// Version is the tag or commit that the Go tools recorded, if they did.
func Version() string {
	if info, ok := debug.ReadBuildInfo(); ok && info.Main.Version != "" {
		return info.Main.Version
	}
	return "(devel)"
}
