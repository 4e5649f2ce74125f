package grid_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/internal/studytest"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

var files = studytest.Files{"book.yaml": `
settings: {load: 0}
skills:
  climb:
    modifier: -load
    conditions: {wet: {dc: +5}}
    tasks: {wall: {dc: 15}, race: {opposed: Climb}}
  lore: {tasks: {riddle: {dc: 10}}}
`}

func read(t *testing.T, keys string) grid.Spec {
	t.Helper()
	spec, unused, err := files.Source().Read(studytest.Study(t, "rules=book.yaml "+keys))
	if unused != nil || err != nil {
		t.Fatal(unused, err)
	}
	return spec
}

func unusedParts(unused []study.Unused) (parts []study.Part) {
	for _, u := range unused {
		parts = append(parts, u.Parts...)
	}
	return parts
}

func TestEachOfLikeTasksHasItsOwnNameAndAssumption(t *testing.T) {
	like := studytest.Files{"like.yaml": "skills: {climb: {tasks: {wall: {dc: 15}, mast: {dc: 15}, oak: {dc: 15, standing: assumed, note: Oaks are guessed.}, elm: {dc: 15, standing: assumed, note: Elms are too.}}}}"}
	spec, _, err := like.Source().Read(studytest.Study(t, "rules=like.yaml task=wall,mast,oak,elm bonus=1,2 threads=1"))
	if err != nil {
		t.Fatal(err)
	}
	d, err := spec.Draft(t.Context(), spec.Targets)
	if err != nil {
		t.Fatal(err)
	}
	for i, cell := range d.Grid.Cells {
		if task := []string{"wall", "mast", "oak", "elm"}[i/2]; cell.Task != task || cell.Bonus.N != 1+i%2 || cell.DC.N != 15 || d.Questions[i] == nil {
			t.Errorf("cell %d is of %s, with %+v", i, cell.Task, cell.Numbers)
		}
	}
	d.Review()
	var notes []string
	for _, a := range d.Grid.Assumptions {
		notes = append(notes, a.Note)
	}
	if !slices.Contains(notes, "Oaks are guessed.") || !slices.Contains(notes, "Elms are too.") {
		t.Errorf("it assumes %q", notes)
	}
}

func TestCellsAscendByTheirAxes(t *testing.T) {
	spec := read(t, "task=wall,riddle helper=0,20 bonus=1..3")
	if size := spec.SizeOf(len(spec.Targets)); size != (study.Size{Rows: 4, Cells: 12}) {
		t.Errorf("the size is %+v", size)
	}
	d, err := spec.Draft(t.Context(), spec.Targets)
	if err != nil {
		t.Fatal(err)
	}
	cells := d.Grid.Cells
	var places [][]int
	for i := range cells {
		places = append(places, d.Grid.At.Points(i))
	}
	if len(cells) != 12 || !slices.IsSortedFunc(places, slices.Compare) {
		t.Errorf("the cells stand at %v", places)
	}
	if last := cells[11]; last.Task != "riddle" || last.Helpers[0] != 20 || last.Bonus.N != 3 {
		t.Errorf("the last cell is %+v, of %+v", last, last.Subject)
	}
}

func TestTabulatingLeavesTheSpecAsItWas(t *testing.T) {
	spec := read(t, "skill=climb")
	d, err := spec.Tabulate(t.Context(), spec.EveryTask())
	if err != nil {
		t.Fatal(err)
	}
	if len(d.Grid.Cells) != 20 || len(d.Spec.Warnings) != 1 {
		t.Errorf("there are %d cells and the warnings %v, want the wall at each level and the race left out", len(d.Grid.Cells), d.Spec.Warnings)
	}
	if spec.Level != nil || spec.Warnings != nil {
		t.Errorf("the spec has gained the levels %v and the warnings %v", spec.Level, spec.Warnings)
	}
}

func TestUnusedKeysComeBackAsData(t *testing.T) {
	spec := read(t, "task=riddle bonus=2 level=3 set=load=4")
	d, err := spec.Draft(t.Context(), spec.Targets)
	if err != nil {
		t.Fatal(err)
	}
	if got, want := unusedParts(d.Review()), []study.Part{{Key: "level"}, {Key: "set", Value: "load"}}; !slices.Equal(got, want) {
		t.Errorf("the unused parts are %v, want %v", got, want)
	}

	spec = read(t, "task=riddle with=wet")
	if got, want := unusedParts(spec.Misfits(spec.Targets)), []study.Part{{Key: "with", Value: "wet"}}; !slices.Equal(got, want) {
		t.Errorf("the misfits are %v, want %v", got, want)
	}

	_, unused, err := files.Source().Read(studytest.Study(t, "rules=book.yaml class=rogue"))
	if got := unusedParts(unused); err != nil || !slices.Equal(got, []study.Part{{Key: "class"}}) {
		t.Errorf("under rules with no classes, the unused parts are %v, and the error is %v", got, err)
	}
}

func TestAGridPastTheLimitIsRefusedBeforeItIsMade(t *testing.T) {
	spec := read(t, "task=wall level=1..1000 ability=1..500")
	spec.MaxCells = 1000
	if _, err := spec.Layout(t.Context(), spec.Targets); err == nil || !strings.Contains(err.Error(), "500000 cells") {
		t.Errorf("the error is %v", err)
	}
}

func TestAGridThatIsSureToBeTooLargeIsRefusedWithItsWholeSize(t *testing.T) {
	for keys, want := range map[string]string{
		"task=wall,riddle level=1..6": "12 cells",
		"task=race bonus=1..11":       "66 cells", // a contest is shown against six opponents
	} {
		spec := read(t, keys)
		spec.MaxCells = 10
		if _, err := spec.Tabulate(t.Context(), spec.Targets); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: the error is %v, want one with %q", keys, err, want)
		}
	}
}

func TestPeersAreThoseThatASearchFinds(t *testing.T) {
	spec, _, err := grid.Source{}.Read(studytest.Study(t, "rules=all"))
	if err != nil {
		t.Fatal(err)
	}
	finder := spec.PeerFinder()
	for _, r := range spec.Rulesets {
		for _, task := range grid.EachActivity(grid.TasksOf(r)) {
			for i, peer := range finder.Peers(task) {
				if want := task.In(spec.Rulesets[i]); peer.Task != want.Task || peer.Missing != want.Missing {
					t.Errorf("%s of %s is %s in %s, want %s", task.Task.ID, r.ID, peer.Task.ID, peer.Ruleset.ID, want.Task.ID)
				}
			}
		}
	}
}
