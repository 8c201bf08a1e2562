package sandbox

import (
	"cmp"
	"slices"
	"strconv"

	"life/internal/system/files"
)

// An isolated job starts from an empty, read-only file system, and sees only
// what is mounted in it. That way round, a file that nobody thought of is
// hidden, not exposed.

// isolatedScratch is where an isolated job finds its scratch folder. The folder
// is held in memory, so that it cannot fill the disk and needs no clearing up.
const isolatedScratch = "/scratch"

// isolate returns the command line that runs args under bubblewrap, in dir.
func (s Sandbox) isolate(job Job, dir string, args []string) []string {
	line := []string{s.bubblewrap, "--unshare-all", "--die-with-parent", "--cap-drop", "ALL", "--proc", "/proc", "--dev", "/dev"}
	for _, folder := range []string{"/dev/shm", isolatedScratch} {
		if s.sizedTmpfs {
			line = append(line, "--size", strconv.Itoa(maxFiles))
		}
		line = append(line, "--tmpfs", folder)
	}
	sealed := []string{"/dev", "/"}
	for _, m := range mounts(job) {
		if m.option == "--tmpfs" {
			line = append(line, m.option, m.path)
			sealed = append(sealed, m.path)
		} else {
			line = append(line, m.option, m.path, m.path)
		}
	}
	for _, folder := range sealed {
		line = append(line, "--remount-ro", folder)
	}
	return slices.Concat(line, []string{"--chdir", dir, "--"}, args)
}

type mount struct{ option, path string }

// mounts lists what to show and hide, outer folders first.
func mounts(job Job) []mount {
	system := []string{"/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/nix/store"}
	var all []mount
	for _, path := range system {
		all = append(all, mount{"--ro-bind-try", path})
	}
	for _, path := range job.Readable {
		if !slices.Contains(job.Hidden, path) {
			all = append(all, mount{"--ro-bind-try", path})
		}
	}
	for _, path := range job.Hidden {
		all = append(all, mount{"--tmpfs", path})
	}
	slices.SortStableFunc(all, func(a, b mount) int { return cmp.Compare(len(a.path), len(b.path)) })

	var needed []mount
	for _, m := range all {
		// The innermost mount around a path decides whether it shows.
		shows := false
		for _, outer := range needed {
			if files.Within(m.path, outer.path) {
				shows = outer.option != "--tmpfs"
			}
		}
		if hide := m.option == "--tmpfs"; hide == shows && (!hide || !slices.Contains(system, m.path)) {
			needed = append(needed, m)
		}
	}
	for _, path := range append([]string{job.Dir}, job.Writable...) {
		if path != "" {
			needed = append(needed, mount{"--bind", path})
		}
	}
	return needed
}
