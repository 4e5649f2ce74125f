//go:build !unix

package main

import "os"

// peakBytes is 0, as this system does not tell the memory of a process that has ended.
func peakBytes(*os.ProcessState) float64 { return 0 }
