// Package compare sets the same checks side by side under several rulesets or dice.
package compare

import (
	"cmp"
	"context"
	"iter"
	"slices"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/describe"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/question"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Spec is the checks to compare. Each of its rulesets with each of its dice is one system.
type Spec struct {
	Checks grid.Spec
	// Brief lets a long comparison go without the Bonus of its gaps, which a summary does not show.
	Brief bool
}

// Result is one grid under several systems.
type Result struct {
	*grid.Grid
	Systems []string // their names; the others are measured against the first
	Lineups []Lineup // one for each check

	Chances []float64 // for each cell, free of simulation noise; 0 where the check cannot be made
	Gaps    []*Gap    // for each cell; equal ones may be shared

	// Focus is a point on each axis, for a report that has room for only one: a typical character, early
	// in a career, where few checks are certain.
	Focus  []int
	Prices []Price // at the Focus, for each ruleset and each who rolls
	// Assumed sums up the grid's assumptions, with those that most checks rest on first.
	Assumed []Assumption

	// Rules are the core rules that differ. They are left out where the study is about chosen checks.
	Rules []RuleGap
	// Unchanged counts the tasks left out because they are the same in a ruleset and its house-ruled copies.
	Unchanged int
	Partial   int  // counts the activities left out because only some of the rulesets have them
	Copies    bool // the rulesets are one and its house-ruled copies
	AllLevels bool // the study left the level open, so a report may show only some

	rows     []*grid.Row
	peers    [][]int // for each row of the first system, its peer in each system
	rowCells int
}

// Lineup is one check in all the systems.
type Lineup struct{ peers, inRow int32 }

// CellOf returns the index of a lineup's cell in a system.
func (r *Result) CellOf(l Lineup, system int) int {
	return r.peers[l.peers][system]*r.rowCells + int(l.inRow)
}

// CellsOf yields each system, and the index of a lineup's cell in it.
func (r *Result) CellsOf(l Lineup) iter.Seq2[int, int] {
	return func(yield func(system, cell int) bool) {
		for system := range r.Systems {
			if !yield(system, r.CellOf(l, system)) {
				return
			}
		}
	}
}

// RowOf returns the row that a cell stands in.
func (r *Result) RowOf(cell int) *grid.Row { return r.rows[cell/r.rowCells] }

// RuleGap is a rule, as each system words it.
type RuleGap struct {
	Topic string
	Texts []string
}

// Read makes the spec of a study. With no rulesets and one kind of dice, it compares the built-in ones that are meant for that.
func Read(src grid.Source, s study.Study) (Spec, []study.Unused, error) {
	read := s
	if len(s.Rules) == 0 && len(s.Dice) < 2 {
		read.Rules = rules.Builtin().Compared
	}
	src.SheetSize = func(checks grid.Spec, targets int) study.Size { return Spec{Checks: checks}.checks().SizeOf(targets) }
	checks, unused, err := src.Read(read)
	checks.Given = s.Parts()
	return Spec{checks, src.Brief}, unused, err
}

// Size is about how large the grid is.
func (s Spec) Size() study.Size {
	checks, targets := s.targets()
	return checks.TableSize(targets)
}

// CloseSize is how large it is with the levels and DCs that the study leaves open.
func (s Spec) CloseSize(ctx context.Context) study.Size {
	checks, targets := s.targets()
	return checks.CloseTableSize(ctx, targets)
}

func (s Spec) targets() (grid.Spec, []grid.Target) {
	checks := s.checks()
	lines, _ := linesOf(checks, areCopies(checks.Rulesets))
	if len(lines) == 0 {
		return checks, nil
	}
	return checks, interleave(lines)
}

// checks makes the builds an axis, unless the study says who rolls.
func (s Spec) checks() grid.Spec {
	checks := s.Checks.OrPartySkills()
	checks.LineUp = true
	saysWho := len(checks.Ranks)+len(checks.Ability)+len(checks.Misc)+len(checks.Bonus)+len(checks.Members)+len(checks.Builds) > 0
	if !saysWho && !checks.CrossClass && checks.Class == "" && checks.Party == nil {
		checks.Builds = checks.CommonBuilds()
	}
	return checks
}

// Run makes a comparison.
func Run(ctx context.Context, spec Spec) (*Result, error) { return study.Run(ctx, spec, Prepare) }

// Prepare lines the systems up, and drafts their grid.
func Prepare(ctx context.Context, spec Spec) (job study.Job[*Result], err error) {
	checks := spec.checks()
	result := &Result{Systems: systemNames(checks), AllLevels: len(checks.Level) == 0}
	if len(result.Systems) < 2 {
		return job, words.Errorf("there is nothing to compare this with; give two or more rulesets with %s, or two or more different rolls with %s",
			words.Key("rules").With("ONE,OTHER"), words.Key("dice"))
	}
	copies := areCopies(checks.Rulesets)
	if copies || !checks.NamesAny() && len(checks.DC)+len(checks.Vs) == 0 && checks.Party == nil {
		result.Rules = ruleGaps(checks)
	}
	lines, partial := linesOf(checks, copies)
	result.Copies, result.Partial = copies, partial
	targets := interleave(lines)
	if copies && !checks.NamesTasks() {
		gaps, warnings := unseenGaps(checks, targets)
		result.Rules, checks = append(result.Rules, gaps...), checks.Warning(warnings...)
	}
	if job.Unused = checks.Misfits(targets); job.Unused != nil {
		return job, nil
	}
	keepsAll := lines[0][0].Task == nil || checks.NamesTasks()
	if keepsAll {
		checks = checks.WithOutline(grid.OfComparison)
	}
	d, err := checks.Tabulate(ctx, targets)
	if err != nil {
		return job, err
	}
	job.Size, job.Unused = d.Size(), d.Review()
	if !keepsAll {
		result.Unchanged = keepTelling(d, copies)
	}
	result.Grid, result.rows, result.peers, result.rowCells = d.Grid, d.Rows, peerRows(d), d.RowCells
	result.Lineups = make([]Lineup, len(result.peers)*d.RowCells)
	for i := range result.Lineups {
		result.Lineups[i] = Lineup{int32(i / d.RowCells), int32(i % d.RowCells)}
	}
	result.Focus, result.Assumed = focusOf(d), assumptionsOf(d)
	entitle(result, d)
	job.Run = func(ctx context.Context) (_ *Result, err error) {
		if _, err = d.Answer(ctx); err != nil {
			return nil, err
		}
		result.Prices = pricesOf(d, result)
		return result, measureGaps(ctx, d, result, !spec.Brief || !result.IsLong())
	}
	return job, nil
}

func systemNames(checks grid.Spec) (names []string) {
	for _, r := range checks.Rulesets {
		for _, dice := range checks.EachDice() {
			switch {
			case len(checks.Dice) < 2:
				names = append(names, r.Name)
			case len(checks.Rulesets) == 1:
				names = append(names, dice.String())
			default:
				names = append(names, r.Name+", "+dice.String())
			}
		}
	}
	return names
}

func ruleGaps(checks grid.Spec) (gaps []RuleGap) {
	if len(checks.Rulesets) == 1 {
		return nil // the systems are named after their dice, and differ in nothing else
	}
	for _, r := range checks.Rulesets {
		for _, dice := range checks.EachDice() {
			played := *r
			played.Dice = cmp.Or(dice, played.Dice)
			for i, rule := range describe.CoreRules(&played) {
				if i == len(gaps) {
					gaps = append(gaps, RuleGap{Topic: rule.Topic.String()})
				}
				gaps[i].Texts = append(gaps[i].Texts, rule.Text)
			}
		}
	}
	return ordered.Filter(gaps, func(g RuleGap) bool { return len(ordered.Distinct(g.Texts)) > 1 })
}

// peerRows pairs each row of the first system with its peers. Every system has the same rows, in the same order.
func peerRows(d *grid.Draft) [][]int {
	rulesets, dice := d.Spec.Rulesets, d.Spec.EachDice()
	systems := len(rulesets) * len(dice)
	all, next := slices.Collect(slices.Chunk(make([]int, len(d.Rows)), systems)), make([]int, systems)
	for i, r := range d.Rows {
		system := slices.Index(rulesets, r.Ruleset)*len(dice) + slices.Index(dice, r.Cast.Dice)
		all[next[system]][system] = i
		next[system]++
	}
	return all
}

// keepTelling drops the tasks that no system can roll and, among copies, counts and drops those that are the same in all.
func keepTelling(d *grid.Draft, copies bool) (unchanged int) {
	rolled, changed := map[string]bool{}, map[string]bool{}
	differ := func(questions []*question.Question, a, b int) bool { // equal ones are kept once, so their pointers tell
		return !slices.Equal(questions[a*d.RowCells:][:d.RowCells], questions[b*d.RowCells:][:d.RowCells])
	}
	for _, rows := range peerRows(d) {
		for _, row := range rows {
			r := d.Rows[row]
			rolled[r.Line] = rolled[r.Line] || r.HasChecks()
			changed[r.Line] = changed[r.Line] || !copies || differ(d.Questions, row, rows[0]) || differ(d.Take10, row, rows[0])
		}
	}
	for line := range rolled {
		if rolled[line] && !changed[line] {
			unchanged++
		}
	}
	d.Keep(func(r *grid.Row) bool { return rolled[r.Line] && changed[r.Line] })
	return unchanged
}

// entitle gives a comparison its title, names each line, and tells apart lines of one name.
func entitle(c *Result, d *grid.Draft) {
	lines := ordered.Groups(d.Rows, func(r *grid.Row) string { return r.Line })
	switch checks := d.Spec; {
	case checks.Title != "":
	case len(lines) == 1 && lines[0][0].Task != nil:
		if name := lineName(lines[0]); name != c.Title {
			if !c.Untitled && c.Title != lines[0][0].Task.Name {
				c.About = slices.Concat([]string{c.Title}, c.About)
			}
			c.Title, c.Untitled = name, false
		}
	case c.Untitled || len(lines) == 0:
		c.Title, c.Untitled = c.Systems[0]+" against "+words.List(c.Systems[1:], "and"), false
		if checks.Party == nil && !checks.Skills.IsAll() {
			c.About = slices.Concat(checks.Skills, c.About)
		}
	}
	at := slices.IndexFunc(c.Axes, func(a grid.Axis) bool { return a.Key == "task" })
	if at < 0 {
		return
	}
	for _, alike := range ordered.Groups(lines, lineName) {
		for _, rows := range alike {
			label := lineName(rows)
			if len(alike) > 1 {
				label += " (" + rows[0].Skill.Name + ")"
			}
			c.Axes[at].Points[rows[0].At[at]].Label = label
		}
	}
}

// lineName prefers the name of a task that has the id of the activity, as the others may stand for several.
func lineName(rows []*grid.Row) string {
	own := slices.IndexFunc(rows, func(r *grid.Row) bool { return r.Task.ID == r.Activity })
	return rows[max(0, own)].Task.Name
}
