package report

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/spelling"
)

// count writes "1 plot" and "2 plots".
func count(n int, noun string) string {
	if n != 1 {
		noun += "s"
	}
	return spelling.Grouped(n) + " " + noun
}

// spoken makes an id into words.
func spoken(id string) string { return strings.ReplaceAll(strings.ReplaceAll(id, "-", " "), "_", " ") }

// joined joins the parts that are not empty.
func joined(between string, parts ...string) string {
	return strings.Join(slices.DeleteFunc(slices.Clone(parts), func(part string) bool { return part == "" }), between)
}
