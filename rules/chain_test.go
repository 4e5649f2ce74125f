package rules_test

import (
	"fmt"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/rules"
)

// chainOf has so many files, from 1.yaml on, of which each extends the next. All but the first have more lines.
func chainOf(n int, lines string) fstest.MapFS {
	files := fstest.MapFS{"1.yaml": {Data: []byte("extends: 2.yaml")}}
	for i := 2; i <= n; i++ {
		parent := fmt.Sprintf("%d.yaml", i+1)
		if i == n {
			parent = "d20"
		}
		files[fmt.Sprintf("%d.yaml", i)] = &fstest.MapFile{Data: fmt.Appendf(nil, "name: A\r\nextends: '%s' # the next\r\n%s", parent, lines)}
	}
	return files
}

func TestALongChainIsRefusedBeforeItsFilesAreParsed(t *testing.T) {
	_, err := rules.Load(chainOf(rules.MaxExtends+1, "skills: {unclosed"), "1.yaml")
	if want := "20.yaml:2:10: more than the limit of 20 files"; !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got %v, want %q", err, want)
	}
	if _, err := rules.Load(chainOf(rules.MaxExtends, ""), "1.yaml"); err != nil {
		t.Errorf("a chain at the limit gives %v", err)
	}
	ring := chainOf(rules.MaxExtends-1, "")
	ring["19.yaml"].Data = []byte("extends: 1.yaml")
	if _, err := rules.Load(ring, "1.yaml"); !strings.Contains(fmt.Sprint(err), "without end") {
		t.Errorf("a ring within the limit gives %v", err)
	}
}
