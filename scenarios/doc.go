// Package scenarios answers what a designer asks: grids of checks, comparisons, balancing, audits,
// and the files that list such studies.
//
// Flags, scenario files and web requests all fill a Study, by the same keys. A Runner checks it,
// and returns a Result for package report to show.
package scenarios
