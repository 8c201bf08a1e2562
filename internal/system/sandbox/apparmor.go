package sandbox

import (
	"fmt"
	"io/fs"
	"strings"
)

// appArmorSwitch is 1 where only programs with an AppArmor profile may use user
// namespaces, as on Ubuntu from 24.04.
const appArmorSwitch = "proc/sys/kernel/apparmor_restrict_unprivileged_userns"

// whyBubblewrapFails explains what bubblewrap said, on the machine whose files are in root.
func whyBubblewrapFails(root fs.FS, said string) string {
	restricted, _ := fs.ReadFile(root, appArmorSwitch)
	refused := strings.Contains(said, "Permission denied") || strings.Contains(said, "not permitted")
	if !refused || strings.TrimSpace(string(restricted)) != "1" {
		return fmt.Sprintf("Bubblewrap is installed but does not work here (%s).", said)
	}
	return fmt.Sprintf("AppArmor stops bubblewrap here (%s). To allow it, run: sudo apt install apparmor-profiles && "+
		"sudo cp /usr/share/apparmor/extra-profiles/bwrap-userns-restrict /etc/apparmor.d/ && sudo systemctl reload apparmor", said)
}
