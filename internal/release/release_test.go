package main

import (
	"os"
	"os/exec"
	"strings"
	"testing"
	"testing/fstest"

	"life/internal/testneed"
)

func TestDebianKeepsTheOrderOfVersions(t *testing.T) {
	testneed.Program(t, "dpkg")
	ascending := []string{
		"v0.0.0-20260101000000-fedcba987654", "v0.0.0-20260102000000-0123456789ab",
		"v1.0.0-rc.1", "v1.0.0-rc.1.0.20260103000000-0123456789ab", "v1.0.0-rc.2", "v1.0.0",
		"v1.0.1-0.20260104000000-0123456789ab", "v1.0.1", "v1.10.0",
	}
	for i, later := range ascending[1:] {
		a, b := debianVersion(ascending[i]), debianVersion(later)
		if output, err := exec.Command("dpkg", "--compare-versions", a, "lt", b).CombinedOutput(); err != nil || len(output) > 0 {
			t.Errorf("%s is not before %s: %v %s", a, b, err, output)
		}
	}
}

func module(t *testing.T, name, content string) string {
	t.Helper()
	folder := t.TempDir()
	if err := os.CopyFS(folder, fstest.MapFS{name: {Data: []byte(content)}}); err != nil {
		t.Fatal(err)
	}
	return folder
}

func TestNoticesNameEveryModuleAndGiveEachTextOnce(t *testing.T) {
	folders := map[string]string{
		"a": module(t, "LICENSE", "shared terms\n"),
		"b": module(t, "COPYING", "other terms"),
		"c": module(t, "License.txt", "shared terms"),
	}
	page, err := notices(folders)
	_, got, _ := strings.Cut(strings.Join(strings.Fields(strings.ReplaceAll(string(page), "=", "")), " "), "terms. ")
	if want := "a c shared terms b other terms"; err != nil || got != want {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
	folders["d"] = module(t, "license.go", "package d")
	if _, err := notices(folders); err == nil || !strings.Contains(err.Error(), "no licence of d") {
		t.Errorf("a module with no licence gave %v", err)
	}
}
