package compareview

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/ordered"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// mostGapRows is how many rows of gaps a report has, unless it is in full.
const mostGapRows = 80

// size is how far the systems of a lineup lie apart. A change that moves no chance ranks after every one that does.
func (v view) size(lineup compare.Lineup) (size float64) {
	for _, index := range v.CellsOf(lineup) {
		size = max(size, math.Round(math.Abs(v.Gaps[index].Chance)*1e9))
		if gap := v.Gaps[index]; gap.Change != "" && (gap.Known || v.Copies) { // other games lack tasks as a matter of course
			size = max(size, 1)
		}
	}
	return size
}

// gapRow is one or more points down a table, such as tasks, that have the same figures.
type gapRow struct {
	lineup    compare.Lineup
	skill     string
	names     []string
	elsewhere string // the place of the lineup, if that is not the focus
}

// gapTables list the gaps down an axis, at the focus: for each of a party, or else for one character.
func (v view) gapTables(down int) (blocks []doc.Block) {
	parts := v.split(v.Lineups, v.axesWith("character"))
	if v.Axes[down].Key == "character" {
		parts = [][]compare.Lineup{v.Lineups}
	}
	for _, lineups := range parts {
		blocks = append(blocks, v.gapTable(lineups, down, max(mostSeries, mostGapRows/len(parts))))
	}
	return blocks
}

func (v view) gapTable(lineups []compare.Lineup, down, mostRows int) doc.Block {
	rows, place, same := v.gapRows(lineups, down)
	noun := v.noun(down)
	var notes []string
	if len(same) > 0 {
		among := ""
		if !v.Copies && len(v.InAll(lineups)) < len(lineups) {
			among = ", among the systems that have them"
		}
		notes = append(notes, fmt.Sprintf("No gap in %s%s: %s.", words.Count(len(same), noun), among, v.listed(same)))
	}
	if len(rows) == 0 {
		return doc.Paragraph{Text: words.Join(". ", place, notes[0])}
	}
	if len(rows) > mostRows && !v.opts.InFull {
		ranked := slices.SortedStableFunc(slices.Values(rows), func(a, b *gapRow) int {
			return cmp.Or(cmp.Compare(min(1, len(a.elsewhere)), min(1, len(b.elsewhere))), cmp.Compare(v.size(b.lineup), v.size(a.lineup)))
		})
		notes = append(notes, fmt.Sprintf("These are the %d rows of %d that differ most. For others, name a skill with %s. The Excel and CSV files hold them all.",
			mostRows, len(rows), words.Key("skill").In(v.opts.Door)))
		rows = slices.DeleteFunc(rows, func(row *gapRow) bool { return !slices.Contains(ranked[:mostRows], row) })
	}

	bySkill, by := ordered.Groups(rows, func(row *gapRow) string { return row.skill }), noun
	if len(bySkill) > 1 {
		by = "skill"
	}
	var shown []compare.Lineup
	for _, row := range rows {
		shown = append(shown, row.lineup)
	}
	return v.fitted(func(s spread) *doc.Table {
		t := v.newTable(words.Join(": ", "Gaps by "+by+", in percentage points", place), []int{down})
		t.Columns, t.Notes = append(t.Columns, v.systemColumns(s)...), append(v.legend(shown), notes...)
		for _, rows := range bySkill {
			if len(bySkill) > 1 {
				heading := make([]doc.Cell, len(t.Columns))
				heading[0] = doc.Cell{Text: rows[0].skill + ":", Tone: doc.Strong}
				t.Rows = append(t.Rows, heading)
			}
			for _, row := range rows {
				t.Rows = append(t.Rows, append([]doc.Cell{v.gapRowName(row)}, v.systemCells(row.lineup, s)...))
			}
		}
		return layout.DropEmptyColumns(t)
	})
}

func (v view) gapRowName(row *gapRow) doc.Cell {
	name := doc.Cell{Text: strings.Join(row.names, "; ")}
	if len(row.names) > 2 && !v.opts.InFull {
		name = doc.Cell{Text: fmt.Sprintf("%s, and %d like it", row.names[0], len(row.names)-1), Hint: name.Text}
	}
	if row.elsewhere != "" {
		name.Text += " (" + row.elsewhere + ")"
	}
	return name
}

// gapRows returns the points of an axis that have a gap at the focus, the name of that place, and the names of
// the other points. A house rule that does not show at the focus is shown where its gap is widest.
func (v view) gapRows(lineups []compare.Lineup, down int) (rows []*gapRow, place string, same []string) {
	others, focused := v.axesBut(down), v.axesBut(append(v.axesWith("character"), down)...)
	byFigures := map[string]*gapRow{}
	for _, there := range v.split(lineups, []int{down}) {
		lineup := there[slices.IndexFunc(there, func(lineup compare.Lineup) bool { return v.isAtFocus(lineup, focused) })]
		name := v.rowName(lineup, []int{down})[0].Text
		place = v.placeName(lineup, others)
		elsewhere := ""
		if v.size(lineup) == 0 && v.Copies {
			lineup = slices.MaxFunc(there, func(a, b compare.Lineup) int { return cmp.Compare(v.size(a), v.size(b)) })
			elsewhere = v.placeName(lineup, focused)
		}
		if v.size(lineup) == 0 {
			same = append(same, name)
			continue
		}
		row := &gapRow{lineup: lineup, elsewhere: elsewhere}
		if v.Axes[down].Key == "task" {
			row.skill = v.skillName(lineup)
		}
		texts := []string{row.skill, elsewhere}
		for _, cell := range v.systemCells(lineup, inFourColumns) {
			texts = append(texts, cell.Text+cell.Mark)
		}
		figures := strings.Join(texts, "\n")
		if byFigures[figures] == nil || v.Axes[down].Numeric {
			byFigures[figures], rows = row, append(rows, row)
		}
		byFigures[figures].names = append(byFigures[figures].names, name)
	}
	return rows, words.Capital(place), same
}

// listed runs names together, or the first few where room is short.
func (v view) listed(names []string) string {
	const few = 3
	if len(names) > few+1 && !v.opts.InFull {
		return fmt.Sprintf("%s; and %d more", strings.Join(names[:few], "; "), len(names)-few)
	}
	return strings.Join(names, "; ")
}

// gates lists what each system bars that the first allows, and the reverse, wherever in the grid that is.
func (v view) gates(down int) []doc.Block {
	list := doc.List{Title: "Allowed or barred"}
	for system := 1; system < len(v.Systems); system++ {
		for _, change := range []compare.Change{compare.Barred, compare.Allowed} {
			changed := ordered.Filter(v.Lineups, func(lineup compare.Lineup) bool { return v.Gaps[v.CellOf(lineup, system)].Change == change })
			if changed == nil {
				continue
			}
			var names, who []string
			for _, there := range v.split(changed, []int{down}) {
				names = append(names, v.rowName(there[0], []int{down})[0].Text)
			}
			for _, there := range v.split(changed, v.axesWith("build", "character")) {
				who = append(who, v.whoRolls(v.CellOf(there[0], 0)))
			}
			if len(who) == v.countPlaces(v.Lineups, v.axesWith("build", "character")) {
				who = nil
			}
			format := "%s bars %s that %s allows%s: %s."
			if change == compare.Allowed {
				format = "%s allows %s that %s bars%s: %s."
			}
			list.Items = append(list.Items, fmt.Sprintf(format,
				v.Systems[system], words.Count(len(names), v.noun(down)), v.Systems[0], prefixed(" to ", words.List(who, "or")), v.listed(names)))
		}
	}
	if list.Items == nil {
		return nil
	}
	return []doc.Block{list}
}
