package program

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"runtime"
	"slices"
	"strings"

	"life/internal/words"
)

// A language says how its source files are built and run.
type language struct {
	name  string
	tools []string // the programs that can do it, by preference
	// build returns the command that builds files in the current folder. It is nil for an interpreter.
	build func(t tool, files []string) []string
	// run returns the command that runs what was built in a folder, from the main file with the given name.
	run func(t tool, folder, name string) []string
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
	".py": python, ".pyw": python, ".ipynb": python, ".js": javaScript, ".mjs": javaScript, ".cjs": javaScript,
	".go": golang, ".c": c, ".cpp": cpp, ".cc": cpp, ".cxx": cpp, ".java": java,
}

func languageOf(path string) *language { return byExtension[strings.ToLower(filepath.Ext(path))] }

func extensions() any {
	return words.Or([]string{".py", ".ipynb", ".js", ".go", ".c", ".cpp", ".java"})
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
	if isNotebook(path) {
		return name + ".py"
	}
	return name + strings.ToLower(filepath.Ext(path))
}

// otherName is fileName for a file that may be imported or included by its name.
func (l *language) otherName(path, source string) string {
	if l == java || l == golang || isNotebook(path) || strings.ContainsAny(filepath.Base(path)[:1], "-@") {
		return l.fileName(path, source)
	}
	return filepath.Base(path)
}

// hasMain reports whether a source can be run as a program.
func (l *language) hasMain(source string) bool {
	return l.build == nil || regexp.MustCompile(`\bmain\s*\(`).MatchString(source)
}

func executable(name string) string {
	if runtime.GOOS == "windows" {
		return name + ".exe"
	}
	return name
}

func interpreted(t tool, folder, name string) []string {
	return []string{t.path, filepath.Join(folder, name)}
}

func native(_ tool, folder, _ string) []string {
	return []string{filepath.Join(folder, executable("program"))}
}

func buildGo(t tool, files []string) []string {
	inPackage := slices.DeleteFunc(slices.Clone(files), func(file string) bool { return filepath.Dir(file) != "." })
	return append([]string{t.path, "build", "-o", executable("program")}, inPackage...)
}

// inputs returns the arguments that give a C compiler the files, and the places of their headers.
func inputs(files []string) []string {
	var arguments []string
	for _, file := range files {
		folder := filepath.Dir(file)
		arguments = append(arguments, "-iquote", "./"+folder, "-iquote", "./"+filepath.Join(folder, "..", "include"))
		if folder != "." {
			file = "./" + file // or a folder's name could be an option
		}
		arguments = append(arguments, file)
	}
	return arguments
}

func buildC(t tool, files []string) []string {
	// Newer compilers refuse the old C that golfers write, unless told not to.
	return slices.Concat([]string{
		t.path, "-O2", "-w", "-Wno-implicit-int", "-Wno-implicit-function-declaration", "-Wno-int-conversion",
		"-o", executable("program"),
	}, inputs(files), []string{"-lm"}, linkOptions(runtime.GOOS))
}

func buildCPP(t tool, files []string) []string {
	return slices.Concat([]string{t.path, "-std=gnu++2a", "-O2", "-w", "-o", executable("program")}, inputs(files), linkOptions(runtime.GOOS))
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

func buildJava(t tool, files []string) []string {
	return append([]string{t.path, "-J" + javaHeap, "-J" + javaQuick, "-J" + javaLean, "-encoding", "UTF-8", "-nowarn", "-parameters", "-d", "."}, files...)
}

func javaCommand(t tool, folder string) []string {
	return []string{filepath.Join(filepath.Dir(t.path), executable("java")), javaHeap, javaQuick, javaLean, "-XX:-UsePerfData", "-cp", folder}
}

func runJava(t tool, folder, name string) []string {
	return append(javaCommand(t, folder), mainClass(folder, stem(name)))
}

// mainClass returns the name of a built class that has a main method: the given one, if it has.
func mainClass(folder, name string) string {
	runnable := slices.DeleteFunc(javaClasses(folder), func(class string) bool {
		// These are the name and the signature as a class file spells them.
		content, _ := os.ReadFile(filepath.Join(folder, strings.ReplaceAll(class, ".", "/")+".class"))
		return !bytes.Contains(content, []byte("\x00\x04main")) || !bytes.Contains(content, []byte("([Ljava/lang/String;)V"))
	})
	if len(runnable) == 0 {
		return name
	}
	return runnable[max(0, slices.IndexFunc(runnable, func(class string) bool { return strings.HasSuffix("."+class, "."+name) }))]
}
