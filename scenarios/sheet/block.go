package sheet

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
)

// block is a header and the rows under it. A sheet may hold several, one below another.
type block struct {
	table  *tabular.Table
	header tabular.Row
	rows   []tabular.Row
	titles []string // the lines above the header
	alone  bool     // it is the only block of its table
	found  columns  // by the usual headings
	twice  string   // a heading that stands in the header more than once
}

// isOwnList reports whether a block is a list that was typed for this program, and no table from a book.
// Its faults are then errors even where the rest of the file can be read, and its cells are read as typed.
func (b *block) isOwnList() bool { return b.found.isUsual() && b.table.Form != tabular.Markdown }

// blocksOf splits a table at its headers.
func blocksOf(t *tabular.Table) (blocks []*block) {
	current := &block{table: t} // what stands above the first header
	for i, row := range t.Rows {
		if blocks == nil && i >= tabular.MaxTitleRows {
			break
		}
		if !current.endsAt(i) {
			current.rows = append(current.rows, row)
			continue
		}
		next := &block{table: t, header: row, titles: current.takeTitles()}
		if next.titles == nil && slices.EqualFunc(row.Cells, current.header.Cells, strings.EqualFold) {
			continue // the header again, as on a new page
		}
		if next.titles == nil {
			next.titles = current.titles
		}
		next.found, next.twice = columnsOf(t, row)
		current, blocks = next, append(blocks, next)
	}
	// What only looked like a header, such as "Difficulty guide, part 2", has no number below it.
	blocks = blocks[max(0, slices.IndexFunc(blocks, (*block).isSure)):]
	for _, b := range blocks {
		b.alone = len(blocks) == 1
	}
	return blocks
}

func (b *block) isSure() bool {
	return b.found.isUsual() || slices.ContainsFunc(b.mentioning(), b.hasNumbers)
}

// fit says how well the top of a text looks like a table of tasks.
func fit(t *tabular.Table) (best int) {
	for _, b := range blocksOf(t) {
		switch {
		case b.found.isUsual():
			return 3
		case b.isSure():
			best = 2
		case len(b.rows) > 0:
			best = max(best, 1)
		}
	}
	return best
}

// endsAt reports whether a row of the table, by its index, is a new header.
func (b *block) endsAt(i int) bool {
	row := b.table.Rows[i]
	if row.Lone() >= 0 || b.holdsNumber(row) {
		return false
	}
	if found, _ := columnsOf(b.table, row); found.isUsual() {
		return true
	}
	isNumber := func(cell string) bool { return dcIn(cell) != "" }
	if !slices.ContainsFunc(row.Cells, mentionsDC) || slices.ContainsFunc(row.Cells, isNumber) {
		return false
	}
	if b.header.Cells == nil || slices.EqualFunc(row.Cells, b.header.Cells, strings.EqualFold) {
		return true
	}
	// Within a table, a cell such as "Trap DC" may be what a task is rolled against.
	if slices.ContainsFunc(row.Cells, func(cell string) bool { return strings.EqualFold(tabular.Unmarked(cell), "DC") }) {
		return true
	}
	before, isSheet := b.table.Rows[i-1], b.table.Form != tabular.Markdown
	setApart := before.Lone() >= 0 || isSheet && (before.Number < row.Number-1 || len(b.rows) == 0)
	return setApart && !othersDC().MatchString(row.Cell(b.found[dcColumn]))
}

var othersDC = words.Pattern(`(?i)\b(?:save|as|see|same)\b`)

// holdsNumber reports whether a row has a DC or a target where the usual headings say.
func (b *block) holdsNumber(row tabular.Row) bool {
	return b.header.Cells != nil && (dcIn(row.Cell(b.found[dcColumn])) != "" || brokenNumber().MatchString(row.Cell(b.found[targetColumn])))
}

// takeTitles removes and returns the lines at the end of the block that belong to the next.
func (b *block) takeTitles() (titles []string) {
	if b.header.Cells == nil {
		for _, row := range b.rows {
			if column := row.Lone(); column >= 0 {
				titles = append(titles, row.Cells[column])
			}
		}
		return titles
	}
	if len(b.rows) == 0 {
		return nil
	}
	last := b.rows[len(b.rows)-1]
	if title := last.Cell(last.Lone()); title != "" && !isFootnote(title) {
		b.rows = b.rows[:len(b.rows)-1]
		return []string{title}
	}
	return nil
}

var footnoteStart = words.Pattern(`^(?:\(?\d\)|\d[.:]? ?\p{Lu}\pL* \S+ \S|(?i:notes?|source)\b ?:)`)

// isFootnote reports whether the only text of a row starts with a mark, or as in "1 Add 5 in a gale".
func isFootnote(text string) bool {
	return tabular.StartsWithMark(text) || footnoteStart().MatchString(text)
}

// mentioning lists the columns whose headings speak of a DC.
func (b *block) mentioning() (found []int) {
	for i, cell := range b.header.Cells {
		if mentionsDC(cell) {
			found = append(found, i)
		}
	}
	return found
}

// hasNumbers reports whether any of a column's first rows holds a DC.
func (b *block) hasNumbers(column int) bool {
	top := b.rows[:min(len(b.rows), tabular.MaxTitleRows)]
	return slices.ContainsFunc(top, func(row tabular.Row) bool { return dcIn(row.Cell(column)) != "" })
}
