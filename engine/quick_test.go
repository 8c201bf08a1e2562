//go:build !thorough

package engine_test

// effort multiplies the number of random cases.
const effort = 1
