// Package e2e tests the built program as its users meet it: through transcripts
// in testdata where there is no terminal, and on a pseudo-terminal where there is.
package e2e
