package report

import (
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"weak"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/scenarios/batch"
	"github.com/oddsmith/oddsmith/scenarios/compare"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// file is one of a folder.
type file struct{ name, text string }

// answered is a folder whose studies have their results.
func answered(parts []batch.Part) *batch.Folder {
	folder := &batch.Folder{Parts: func(yield func(batch.Part, error) bool) {
		for _, part := range parts {
			if !yield(part, nil) {
				return
			}
		}
	}}
	for _, part := range parts {
		folder.Studies = append(folder.Studies, part.Name)
	}
	return folder
}

func filesOf(ctx context.Context, folder *batch.Folder) (files []file, err error) {
	var texts sync.Map
	names, err := WriteFolder(ctx, folder, Options{}, func(name string, write func(io.Writer) error) error {
		text := new(strings.Builder)
		texts.Store(name, text)
		return write(text)
	})
	if err != nil {
		return nil, err
	}
	for _, name := range names {
		text, _ := texts.Load(name)
		files = append(files, file{name, text.(*strings.Builder).String()})
	}
	return files, nil
}

func TestFilesOfAFolder(t *testing.T) {
	folder := answered([]batch.Part{
		{Name: "one", Print: true, Result: reporttest.Studied(t, "check bonus=7 dc=15")},
		{Name: "by skill", Result: reporttest.Studied(t, "table rules=odd.yaml skill=all build=all level=1..3")},
		{Name: "large", Result: reporttest.Studied(t, "table bonus=1..101 dc=1..100")},
	})
	files, err := filesOf(t.Context(), folder)
	if err != nil {
		t.Fatal(err)
	}
	var names []string
	for _, file := range files {
		names = append(names, file.name)
	}
	want := []string{
		"index.html", "odds.pdf", "one.csv", "one.json", "one.svg",
		"by skill.csv", "by skill.json", "by skill.svg", "by skill/odd-a-b.svg", "by skill/locks.svg", "large.csv",
	}
	if !slices.Equal(names, want) {
		t.Fatalf("the files are %q, want %q", names, want)
	}
	index := files[0].text
	var linked []string
	for _, link := range regexp.MustCompile(`(?:href|src)="([^"]*)"`).FindAllStringSubmatch(index, -1) {
		if id, inner := strings.CutPrefix(link[1], "#"); !inner {
			linked = append(linked, strings.ReplaceAll(link[1], "%20", " "))
		} else if id != "" && !strings.Contains(index, `id="`+id+`"`) {
			t.Errorf("nothing has the id %q", id)
		}
	}
	if !slices.Equal(linked, want[1:]) {
		t.Errorf("the page links to %q, want every other file", linked)
	}

	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := filesOf(ctx, folder); !errors.Is(err, context.Canceled) {
		t.Errorf("a cancelled run gives %v", err)
	}
}

func TestStudiesTitledAlikeShareAChapter(t *testing.T) {
	result := reporttest.Studied(t, "check rules=odd.yaml task=lock build=trained")
	files, err := filesOf(t.Context(), answered([]batch.Part{
		{Name: "a", Title: "Ours: locks", Result: result},
		{Name: "b", Title: "Ours: more locks", Result: result},
		{Name: "c", Title: "Theirs: locks", Result: reporttest.Studied(t, "check bonus=7 dc=15")},
	}))
	if err != nil {
		t.Fatal(err)
	}
	for _, once := range []string{"<h2>Ours<", "<h3>Locks<", "<h3>More locks<", "<h2>Theirs: locks<", "Assumed: The builds"} {
		if n := strings.Count(files[0].text, once); n != 1 {
			t.Errorf("the page has %q %d times, want once", once, n)
		}
	}
}

func TestAChartInAFolderKeepsItsLayoutAndItsRules(t *testing.T) {
	files, err := filesOf(t.Context(), answered([]batch.Part{{Name: "aid", Title: "Aid", Result: reporttest.Studied(t, "chart rules=theralis")}}))
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(files[0].text, `<p class="subtitle">Theralis. `) {
		t.Error("the page does not name the ruleset")
	}
	alone := rendered(t, reporttest.Studied(t, "chart rules=theralis"), PDF, Options{})
	if !slices.Contains(files, file{"aid.pdf", alone}) {
		t.Error("aid.pdf is not the screen that chart prints")
	}
}

func TestAFolderLetsGoOfEachResult(t *testing.T) {
	var earlier []weak.Pointer[grid.Cell]
	folder := &batch.Folder{Parts: func(yield func(batch.Part, error) bool) {
		for _, line := range []string{"table rules=odd.yaml skill=all build=all level=1..3", "compare dice=d20 dice=2d10 bonus=1..3 dc=15", "check bonus=7 dc=15", "dice dice=d6"} {
			result := reporttest.Studied(t, line)
			switch r := result.(type) {
			case *grid.Grid:
				earlier = append(earlier, weak.Make(&r.Cells[0]))
			case *compare.Result:
				earlier = append(earlier, weak.Make(&r.Cells[0]))
			}
			if !yield(batch.Part{Name: fmt.Sprint(len(line)), Result: result}, nil) {
				return
			}
		}
		runtime.GC()
		for i, cells := range earlier {
			if cells.Value() != nil {
				t.Errorf("the cells of study %d are still held", i)
			}
		}
	}}
	if _, err := filesOf(t.Context(), folder); err != nil {
		t.Fatal(err)
	}
}

func TestEveryFileOfAFolderHasANameOfItsOwn(t *testing.T) {
	chart := reporttest.Studied(t, "chart")
	files, err := filesOf(t.Context(), answered([]batch.Part{
		{Name: "Odds", Print: true, Result: chart}, {Name: "odds-chart", Result: chart},
	}))
	if err != nil {
		t.Fatal(err)
	}
	var printed []string
	for _, file := range files {
		if strings.HasSuffix(file.name, ".pdf") {
			printed = append(printed, file.name)
		}
	}
	if want := []string{"odds.pdf", "Odds-chart_.pdf", "odds-chart.pdf"}; !slices.Equal(printed, want) {
		t.Errorf("the PDFs are %q, want %q", printed, want)
	}
}
