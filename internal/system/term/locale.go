package term

import (
	"cmp"
	"os"
)

// Locale names the language in which the user wants messages, such as "de_AT.UTF-8".
func Locale() string {
	return cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale())
}
