package main

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"testing"
)

var recipe = regexp.MustCompile("`(.+)` \\| ([\\d.]+)(%?) \\|")

// The cookbook's figures were counted by a separate program. TestManual runs the rest of the page.
func TestCookbookLinesGiveTheirFigures(t *testing.T) {
	_, cookbook, _ := strings.Cut(manualPages(t)["docs/reference/dice.md"], "\n## Cookbook\n")
	table, _, _ := strings.Cut(cookbook, "\n## ")
	recipes := recipe.FindAllStringSubmatch(table, -1)
	if rows := strings.Count(table, "\n| ") - 1; len(recipes) != rows || rows == 0 {
		t.Fatalf("%d of %d rows were read", len(recipes), rows)
	}
	for _, row := range recipes {
		want, _ := strconv.ParseFloat(row[2], 64)
		rounding, noise := 0.00501, 0.1 // the noise is at least five standard errors
		if row[3] == "%" {
			want, rounding, noise = want/100, rounding/100, 0.005
		}
		for flags, tolerance := range map[string]float64{"--method exact": rounding, "--method sim --trials 300000": noise} {
			stdout, stderr, _ := oddsmith(t, append([]string{"dice", row[1], "--format", "json"}, strings.Fields(flags)...)...)
			if err := near([]byte(stdout), "results.0.mean.value", fmt.Sprint(want), tolerance); err != nil {
				t.Errorf("%s %s: %v %s", row[1], flags, err, stderr)
			}
		}
	}
}
