// Package addressspace tells how much more memory "ulimit -v" lets the process map.
package addressspace
