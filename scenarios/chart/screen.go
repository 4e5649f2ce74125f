package chart

import (
	"context"
	"slices"

	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

const (
	fineRows     = 23 // bonuses on a screen without DCs; one with DCs may have twice as many
	modestBonus  = 5  // with which the ways and contests are tried
	screenLevels = 6  // the most levels across a table, unless
	taskLevels   = 12 // it is of tasks, on large paper, and the study lists no more than these
)

// screener drafts one ruleset's screen.
type screener struct {
	*drafter
	plain  grid.Spec // the ruleset's plain check, with no character and nothing to beat
	levels study.Numbers
	hasDCs bool // a plain check needs one
	// hasRungs says that it has a DC of its own, such as the successes needed, and a ladder of others.
	hasRungs bool
}

func (d *drafter) screen(ctx context.Context, targets []grid.Target) (err error) {
	screen := &Screen{OpenDCs: len(d.checks.DC) == 0}
	d.part.Screen = screen
	s := &screener{drafter: d, plain: impersonal(d.checks)}
	if d.checks.NamesAny() { // the conditions that only its tasks have are left to those
		s.plain.Conditions = ordered.Filter(s.plain.Conditions, func(c grid.Condition) bool {
			_, known := ruleset.Find(d.ruleset.Conditions, c.Name)
			return known
		})
	}
	if s.levels, err = d.levels(ctx, d.checks.AllLevels()); err != nil {
		return err
	}
	if err := s.addOdds(ctx); err != nil {
		return err
	}
	if err := s.addTasks(ctx, targets); err != nil {
		return err
	}
	if s.hasDCs {
		return s.addAgainstDCs(ctx)
	}
	if len(d.spec.Chances) > 0 {
		d.work.unused = append(d.work.unused, study.NoEffect("target", "%s has no DCs to choose", d.ruleset.Name))
	}
	checks := s.plain
	checks.Level, checks.Builds, checks.DC = d.checks.Level, ordered.Or(d.checks.Builds, study.Names{"all"}), d.checks.DC
	if s.hasRungs && len(s.levels) > 0 {
		err = s.addLadders(ctx)
	} else if s.hasRungs {
		err = s.addLadderByBuild(ctx, checks)
	}
	if err != nil {
		return err
	}
	return s.addWays(ctx, "", checks)
}

// forBuilds is the plain check of the builds, at a few levels.
func (s *screener) forBuilds() grid.Spec {
	checks := s.plain
	checks.Builds, checks.Level = s.builds, s.levels
	if len(s.levels) > screenLevels {
		checks.Level = nil
		for i := range screenLevels - 1 {
			checks.Level = append(checks.Level, s.levels[max(0, i*len(s.levels)/(screenLevels-2)-1)])
		}
	}
	return checks
}

func (s *screener) addTasks(ctx context.Context, targets []grid.Target) error {
	if len(targets) == 0 {
		return nil
	}
	checks := s.forBuilds()
	checks.Conditions = s.checks.Conditions
	if given := s.checks.Level; len(given) > 0 && len(given) <= taskLevels && !s.spec.SmallPaper {
		checks.Level = given
	}
	all, err := s.rolls(ctx, checks, targets)
	s.addSkills(all, targets)
	return err
}

// addOdds sets the bonuses that the builds span against the ladder.
func (s *screener) addOdds(ctx context.Context) error {
	checks := s.plain
	checks.Bonus = study.Numbers{0}
	probes, err := checks.Probe(ctx, s.bare())
	if err != nil {
		return err
	}
	s.hasDCs = probes[0].Needs == "dc"
	s.hasRungs = !s.hasDCs && probes[0].Basis.Uses("dc") && len(s.ruleset.Ladder) > 0
	checks.DC = s.checks.DC
	down, given := "bonus", s.checks.Bonus
	if s.hasDCs || s.hasRungs {
		ladder := grid.Spec{}.WithLadder(s.ruleset)
		checks.DC, s.part.Assumptions = ordered.Or(checks.DC, ladder.DC), ladder.Assumptions
	}
	if !s.hasDCs && probes[0].Basis.Uses("ranks") && len(given) == 0 {
		down = "ranks"
	}
	spanned, err := s.spanned(ctx, down, checks.DC)
	if err != nil {
		return err
	}
	checks.Bonus = ordered.Or(given, spanned)
	if down == "ranks" {
		checks.Ranks, checks.Bonus = spanned, nil
	}
	all, err := s.add(ctx, checks, s.bare())
	if err != nil {
		return err
	}
	screen := s.part.Screen
	if screen.Odds = s.oddsTable(all, down, len(given) == 0); screen.Odds == nil {
		return words.Errorf("%s allows no plain check (%s); try %s", s.ruleset.Name, all[0].cell.WhyNot, words.Key("layout").With(string(BookletLayout)))
	}
	screen.About = all[0].circumstances()
	if !s.hasRungs || !screen.OpenDCs || len(all[0].row.Subject.Outcomes) <= 2 {
		return nil
	}
	checks.DC = nil
	if all, err = s.add(ctx, checks, s.bare()); err == nil {
		screen.Outcomes = s.oddsTable(all, down, len(given) == 0)
	}
	return err
}

// oddsTable sets an input down, and any DCs across. If it is open, it leaves out what the rules forbid.
func (s *screener) oddsTable(all []entry, down string, open bool) *Table {
	b := newTable("", along(down), along("dc"))
	b.table.Open = open
	for _, e := range all {
		if e.cell.WhyNot.IsZero() || !open {
			b.put(e.point(down).Label, e.point(down), e.point("dc"), e.cell)
		}
	}
	return s.finish(b)
}

// spanned lists round bonuses or ranks that span those of all builds at the screen's levels. In a game
// without levels they go a little further, as a character may outgrow the builds.
func (s *screener) spanned(ctx context.Context, name string, dcs study.Numbers) (values study.Numbers, err error) {
	checks := s.plain
	checks.Builds, checks.DC = study.Names{"all"}, dcs[:min(len(dcs), 1)]
	if len(s.levels) > 0 {
		checks.Level = ordered.Distinct([]int{slices.Min(s.levels), slices.Max(s.levels)})
	}
	draft, err := checks.Draft(ctx, s.bare())
	if err != nil {
		return nil, err
	}
	low, high := 0, 0
	for _, c := range draft.Grid.Cells {
		n := c.Bonus.N
		if name == "ranks" {
			n = c.Ranks.N
		}
		low, high = min(low, n), max(high, n)
	}
	if len(s.levels) == 0 {
		high += 2
	}
	if name == "bonus" {
		low -= 2
	}
	step := roundStep(high-low, 2*fineRows)
	if !s.hasDCs && high-low > fineRows { // a skill in percent
		step = roundStep(high-low, fineRows)
		low, high = step, high+high/4
	}
	for n := low / step * step; n <= high; n += step {
		values = append(values, n)
	}
	return values, nil
}

// roundStep is the least of 1, 2, 5, 10, 20 and so on that covers a span in fewer than most steps.
func roundStep(span, most int) int {
	for power := 1; ; power *= 10 {
		for _, step := range []int{power, 2 * power, 5 * power} {
			if span/step < most {
				return step
			}
		}
	}
}

func (s *screener) addAgainstDCs(ctx context.Context) error {
	if err := s.addLadders(ctx); err != nil {
		return err
	}
	bonus := modestBonus
	if given := s.checks.Bonus; len(given) > 0 {
		bonus = given[len(given)/2]
	}
	checks, whom := s.plain, grid.NumberPoint("bonus", bonus).Label
	checks.Bonus = study.Numbers{bonus}
	againstDCs := checks
	for _, dc := range s.part.Screen.Odds.Axes[1].Points {
		againstDCs.DC = append(againstDCs.DC, int(dc.Number))
	}
	if err := s.addWays(ctx, whom, againstDCs); err != nil {
		return err
	}
	if err := s.addContests(ctx, whom, checks); err != nil {
		return err
	}
	return s.addGuides(ctx)
}

func (s *screener) addLadders(ctx context.Context) error {
	if len(s.ruleset.Ladder) == 0 {
		return nil
	}
	checks := s.forBuilds()
	checks.DC = s.ladder()
	all, err := s.add(ctx, checks, s.bare())
	for _, own := range ordered.Groups(all, entry.who) {
		s.addLadder(own, own[0].who(), along("level"), func(e entry) grid.Point { return e.point("level") })
	}
	return err
}

// addLadderByBuild sets the ladder against the builds of some checks, in a game without levels.
func (s *screener) addLadderByBuild(ctx context.Context, checks grid.Spec) error {
	checks.DC = s.ladder()
	all, err := s.add(ctx, checks, s.bare())
	if err == nil {
		s.addLadder(all, "", grid.NewAxis("build", ""), func(e entry) grid.Point { return grid.Point{Label: e.who()} })
	}
	return err
}

func (s *screener) addLadder(all []entry, whom string, across *grid.AxisBuilder, place func(entry) grid.Point) {
	b := newTable(whom, grid.NewAxis("task", "Difficulty"), across)
	for _, e := range all {
		dc := e.point("dc")
		b.put(dc.Label, grid.Point{Label: dc.Detail, Against: grid.Against{Number: e.row.Value(e.inputs, "dc")}}, place(e), e.cell)
	}
	s.part.Screen.Ladders = append(s.part.Screen.Ladders, s.finish(b))
}

// addContests sets the one bonus of some checks against weaker and stronger opponents, if the rules have any.
func (s *screener) addContests(ctx context.Context, whom string, checks grid.Spec) error {
	checks.Vs = s.checks.Vs
	if len(checks.Vs) == 0 {
		for _, difference := range []int{-10, -5, -2, 0, 2, 5, 10} {
			checks.Vs = append(checks.Vs, checks.Bonus[0]+difference)
		}
	}
	probes, err := checks.Probe(ctx, s.bare())
	if err != nil || !probes[0].Basis.Uses("vs_roll") {
		return err
	}
	all, err := s.add(ctx, checks, s.bare())
	if err != nil {
		return err
	}
	b := newTable(whom, grid.NewAxis("way", ""), along("vs"))
	for _, e := range all {
		b.put("", grid.Point{Label: "Wins"}, e.point("vs"), e.cell)
	}
	b.table.Open = len(s.checks.Vs) == 0
	s.part.Screen.Contests = s.finish(b)
	return nil
}
