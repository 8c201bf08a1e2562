package program

import (
	"bytes"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"strings"

	"life/internal/system/text"
)

// A language says how its source files are built and run.
type language struct {
	name  string
	tools []string // the programs that can do it, by preference
	// build returns the command that builds a file in the current folder. It is nil for an interpreter.
	build func(t tool, file string) []string
	// run returns the command that runs what was built from the file at path.
	run func(t tool, path string) []string
}

var (
	python     = &language{name: "Python", tools: []string{"python3", "python", "py"}, run: interpreted}
	javaScript = &language{name: "JavaScript", tools: []string{"node", "nodejs"}, run: interpreted}
	golang     = &language{name: "Go", tools: []string{"go"}, build: buildGo, run: native}
	c          = &language{name: "C", tools: []string{"cc", "gcc", "clang"}, build: buildC, run: native}
	cpp        = &language{name: "C++", tools: []string{"c++", "g++", "clang++"}, build: buildCPP, run: native}
	java       = &language{name: "Java", tools: []string{"javac"}, build: buildJava, run: runJava}
)

var byExtension = map[string]*language{
	".py": python, ".pyw": python, ".js": javaScript, ".mjs": javaScript, ".cjs": javaScript,
	".go": golang, ".c": c, ".cpp": cpp, ".cc": cpp, ".cxx": cpp, ".java": java,
}

func languageOf(path string) *language { return byExtension[strings.ToLower(filepath.Ext(path))] }

func extensions() string {
	return text.List([]string{".py", ".js", ".go", ".c", ".cpp", ".java"}, "or")
}

// fileName returns the name under which a source file is built: its own, so that
// messages are familiar, unless the tools would stumble over that.
func (l *language) fileName(path, source string) string {
	name := stem(path)
	if !regexp.MustCompile(`^\pL[\pL\pN _-]*$`).MatchString(name) || strings.HasSuffix(name, "_test") {
		name = "program"
	}
	if l == java {
		public := regexp.MustCompile(`(?m)(?:^|;[ \t]*)public\s+(?:final\s+)?(?:class|interface|enum|record)\s+([\pL\pN_]+)`)
		if class := public.FindStringSubmatch(source); class != nil {
			name = class[1]
		}
	}
	return name + strings.ToLower(filepath.Ext(path))
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

func interpreted(t tool, path string) []string { return []string{t.path, path} }

func native(_ tool, path string) []string {
	return []string{filepath.Join(filepath.Dir(path), executable("program"))}
}

func buildGo(t tool, file string) []string {
	return []string{t.path, "build", "-o", executable("program"), file}
}

func buildC(t tool, file string) []string {
	// Newer compilers refuse the old C that golfers write, unless told not to.
	return append([]string{
		t.path, "-O2", "-w", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
		"-o", executable("program"), file, "-lm",
	}, linkOptions(runtime.GOOS)...)
}

func buildCPP(t tool, file string) []string {
	return append([]string{t.path, "-std=gnu++2a", "-O2", "-w", "-o", executable("program"), file}, linkOptions(runtime.GOOS)...)
}

// linkOptions makes a program stand alone on Windows. MinGW's would need DLLs
// from the compiler's folder, which is not on a job's PATH.
func linkOptions(system string) []string {
	if system == "windows" {
		return []string{"-static"}
	}
	return nil
}

// Java would size its heap by the machine's memory, and tune itself for long runs.
const (
	javaHeap  = "-Xmx512m"
	javaQuick = "-XX:TieredStopAtLevel=1"
	javaLean  = "-XX:+UseSerialGC"
)

func buildJava(t tool, file string) []string {
	return []string{t.path, "-J" + javaHeap, "-J" + javaQuick, "-J" + javaLean, "-encoding", "UTF-8", "-nowarn", "-d", ".", file}
}

func runJava(t tool, path string) []string {
	folder := filepath.Dir(path)
	return []string{
		filepath.Join(filepath.Dir(t.path), executable("java")), javaHeap, javaQuick, javaLean, "-XX:-UsePerfData",
		"-cp", folder, mainClass(folder, stem(path)),
	}
}

// mainClass returns the name of the built class that has a main method.
func mainClass(folder, name string) string {
	_ = fs.WalkDir(os.DirFS(folder), ".", func(path string, _ fs.DirEntry, _ error) error {
		// These are the name and the signature as a class file spells them.
		class, _ := os.ReadFile(filepath.Join(folder, path))
		if bytes.Contains(class, []byte("\x00\x04main")) && bytes.Contains(class, []byte("([Ljava/lang/String;)V")) {
			name = strings.ReplaceAll(strings.TrimSuffix(path, ".class"), "/", ".")
			return fs.SkipAll
		}
		return nil
	})
	return name
}
