//go:build thorough

package engine_test

const effort = 10
