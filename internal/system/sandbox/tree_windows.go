package sandbox

import (
	"fmt"
	"os"
	"os/exec"
	"syscall"
	"time"
	"unsafe"

	"golang.org/x/sys/windows"

	"life/internal/words"
)

const watchInterval = time.Second

// A processTree is a job's first process and all that descend from it. A Windows job
// object holds them together and enforces the limits.
type processTree struct {
	object windows.Handle
	home   string
}

func limited(job Job) []string { return job.Args }

func (t *processTree) start(cmd *exec.Cmd, memory int64) (err error) {
	if t.object, err = windows.CreateJobObject(nil, nil); err != nil {
		return err
	}
	// It starts suspended, since a process that has already ended cannot join the
	// job object, and a child that it started before joining would be outside.
	cmd.SysProcAttr = &syscall.SysProcAttr{CreationFlags: windows.CREATE_NO_WINDOW | windows.CREATE_SUSPENDED}
	if err := cmd.Start(); err != nil {
		t.end()
		return err
	}
	if err := t.adopt(cmd.Process.Pid, memory); err != nil {
		_ = cmd.Process.Kill()
		_ = cmd.Wait()
		t.end()
		return err
	}
	return nil
}

// adopt puts a suspended process in the job object, and lets it run.
func (t *processTree) adopt(pid int, memory int64) error {
	limits := windows.JOBOBJECT_EXTENDED_LIMIT_INFORMATION{JobMemoryLimit: uintptr(memory)}
	limits.BasicLimitInformation.ActiveProcessLimit = maxProcesses
	limits.BasicLimitInformation.LimitFlags = windows.JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE |
		windows.JOB_OBJECT_LIMIT_JOB_MEMORY | windows.JOB_OBJECT_LIMIT_ACTIVE_PROCESS
	if _, err := windows.SetInformationJobObject(t.object, windows.JobObjectExtendedLimitInformation,
		uintptr(unsafe.Pointer(&limits)), uint32(unsafe.Sizeof(limits))); err != nil {
		return err
	}
	process, err := windows.OpenProcess(windows.PROCESS_SET_QUOTA|windows.PROCESS_TERMINATE|windows.PROCESS_SUSPEND_RESUME, false, uint32(pid))
	if err != nil {
		return err
	}
	defer func() { _ = windows.CloseHandle(process) }()
	if err := windows.AssignProcessToJobObject(t.object, process); err != nil {
		return err
	}
	// ResumeThread would need the handle of the first thread, which os/exec has closed.
	if status, _, _ := windows.NewLazySystemDLL("ntdll.dll").NewProc("NtResumeProcess").Call(uintptr(process)); status != 0 {
		return windows.NTStatus(status)
	}
	return nil
}

// end kills all that are left.
func (t *processTree) end() { _ = windows.CloseHandle(t.object) }

// usage reports nothing, because the job object needs no watching.
func (*processTree) usage() (memory int64, processes int) { return 0, 0 }

// describeExit completes "The program …" for one that has ended.
func describeExit(state *os.ProcessState) words.Sentence {
	const firstException = 0xC0000000
	if code := uint32(state.ExitCode()); code >= firstException {
		return words.Of("ending.crashed", "cause", fmt.Sprintf("exception %#x", code))
	}
	return words.Of("ending.status", "status", state.ExitCode())
}
