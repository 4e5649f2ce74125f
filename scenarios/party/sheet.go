package party

import (
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// This file makes a sheet into the tree that a party file gives, so that both get the same checks.

// IsSheet reports whether a file is a table of characters, as against one of tasks.
func IsSheet(name string, data []byte) bool {
	tables, _ := tabular.Read(name, data, fit) // what cannot be read is no party
	return slices.ContainsFunc(tables, func(t *tabular.Table) bool { return fit(t) > 0 })
}

func fit(t *tabular.Table) int {
	if header := headerOf(t); header >= 0 {
		return len(t.Rows[header].Cells)
	}
	return 0
}

// headerOf finds the row that names the columns or, in a sheet on its side, the characters. It is -1 if there is none.
func headerOf(t *tabular.Table) int {
	top := t.Rows[:min(len(t.Rows), tabular.MaxTitleRows)]
	for i, row := range top {
		isOfTasks := slices.ContainsFunc(row.Cells, speaksOfTasks) && !slices.ContainsFunc(row.Cells, isHeading(classHeadings))
		switch {
		case row.Lone() >= 0:
		case isOfTasks:
			return -1
		case slices.ContainsFunc(row.Cells, isHeading(nameHeadings)), isHeading(cornerHeadings)(row.Cell(0)) && slices.ContainsFunc(firstCells(top[i+1:]), isField):
			return i
		}
	}
	return -1
}

func firstCells(rows []tabular.Row) (cells []string) {
	for _, row := range rows {
		cells = append(cells, row.Cell(0))
	}
	return cells
}

// cell is a cell of a sheet.
type cell struct {
	text  string
	place yamldoc.Place
	flaw  tabular.Flaw
}

func (c cell) node(text string) *yamldoc.Node {
	return &yamldoc.Node{Kind: yamldoc.Scalar, Text: text, Place: c.place}
}

func (c cell) isEmpty() bool {
	return c.flaw == tabular.Sound && slices.Contains([]string{"", "n-a", "untrained"}, words.ID(c.text)) && !strings.Contains(c.text, "?")
}

// sheetReader reads one sheet.
type sheetReader struct {
	vocabulary
	warnings []*yamldoc.Fault
	faults   yamldoc.Faults
}

func (r *sheetReader) warn(at yamldoc.Place, format string, args ...any) {
	r.warnings = append(r.warnings, at.Fault(format, args...))
}

func readSheet(name string, data []byte, v vocabulary) (*yamldoc.Node, []*yamldoc.Fault, error) {
	tables, err := tabular.Read(name, data, fit)
	if err != nil {
		return nil, nil, err
	}
	r := sheetReader{vocabulary: v}
	var party *yamldoc.Node
	for _, t := range tables {
		switch header := headerOf(t); {
		case header < 0:
		case party != nil:
			r.warn(t.Place(t.Rows[header]), "these characters are left out, as only the first table of characters is read")
		default:
			party = r.party(t, header)
		}
	}
	if party == nil {
		return nil, nil, yamldoc.Place{File: name}.Fault("no row names the columns of a party; put one above the characters, such as Name, Level, Class, Stealth")
	}
	return party, r.warnings, r.faults.Err()
}

func (r *sheetReader) party(t *tabular.Table, header int) *yamldoc.Node {
	party := &yamldoc.Node{Kind: yamldoc.Mapping, Place: yamldoc.Place{File: t.Name}}
	if header > 0 && t.Rows[0].Lone() >= 0 && !strings.HasPrefix(t.Rows[0].Cell(0), "sep=") {
		party.Append(yamldoc.Text("name"), yamldoc.Text(t.Rows[0].Cell(t.Rows[0].Lone())))
	}
	lines := r.cellsOf(t, header)
	if r.faults != nil {
		return party
	}
	if !slices.ContainsFunc(t.Rows[header].Cells, r.knows) && slices.ContainsFunc(firstCells(t.Rows[header+1:]), r.knows) {
		lines = turned(lines)
		lines[0][0].text = nameHeadings[0]
	}
	if n := len(lines) - 1; n < 1 || n > study.MaxPeople {
		r.faults.Add(party.Place, "a party has from 1 to %d characters, and this one has %d; give each a row below the header", study.MaxPeople, n)
		return party
	}
	columns := r.columnsOf(turned(lines))
	characters := &yamldoc.Node{Kind: yamldoc.List}
	for _, line := range lines[1:] {
		characters.Items = append(characters.Items, r.character(columns, line))
	}
	return party.With("characters", characters)
}

// cellsOf returns the header and the rows below it, all of one length.
func (r *sheetReader) cellsOf(t *tabular.Table, header int) (lines [][]cell) {
	heading := t.Rows[header]
	for i, row := range t.Rows[header:] {
		switch text := row.Cell(row.Lone()); {
		case i > 0 && slices.Equal(row.Cells, heading.Cells), row.ShownEmpty && row.Cell(0) == "", row.IsRule():
		case i > 0 && row.Hidden:
			r.warn(t.Place(row), "this row is hidden, and is left out")
		case text != "" && r.knows(text): // in a sheet on its side, what nobody has
		case text != "" && !isNumber(cell{text: text}) || i > 0 && isSum(row, heading):
			r.warn(t.Place(row), "this row is no character, and is left out")
		case t.Overflows(row, heading):
			r.faults.Add(t.Place(row), "this row has more cells than the header; put quotes around a cell that holds the separator")
		default:
			line := make([]cell, len(heading.Cells))
			for column := range line {
				line[column] = cell{tabular.Unmarked(row.Cell(column)), yamldoc.Place{File: t.Name, Line: row.Number, Column: column + 1}, row.Flaws[column]}
			}
			lines = append(lines, line)
		}
	}
	return lines
}

// isSum reports whether a row sums up the others, and has a word for that in place of a name.
func isSum(row, header tabular.Row) bool {
	return isHeading(sumNames)(row.Cell(slices.IndexFunc(header.Cells, isHeading(nameHeadings))))
}

// turned makes rows of the columns.
func turned(rows [][]cell) (columns [][]cell) {
	columns = make([][]cell, len(rows[0]))
	for _, row := range rows {
		for i, c := range row {
			columns[i] = append(columns[i], c)
		}
	}
	return columns
}

func (r *sheetReader) character(columns []column, line []cell) *yamldoc.Node {
	c := &yamldoc.Node{Kind: yamldoc.Mapping, Place: line[0].place}
	levels := 0
	for i, column := range columns {
		switch cell := line[i]; {
		case column.key == "" || cell.isEmpty() && column.key != nameKey:
		case cell.flaw == tabular.UncalculatedFormula || cell.flaw == tabular.Date && column.key != nameKey:
			r.faults.Add(cell.place, "%s is %s", column.heading.text, cell.flaw.Explain(cell.text))
		case column.key == nameKey:
			c = c.With(nameKey, cell.node(cell.text))
		case column.key == classKey:
			var classes *yamldoc.Node
			classes, levels = classesIn(cell)
			c = c.With(classKey, classes)
		case column.key == levelKey:
			c = c.With(levelKey, cell.node(cell.text))
		default:
			c = c.With(column.key, column.addTo(c.Get(column.key), cell))
		}
	}
	if c.Get(levelKey) == nil && levels > 0 {
		c = c.With(levelKey, yamldoc.Text(strconv.Itoa(levels)))
	}
	return c
}

var classAndLevels = words.Pattern(`^(.*\pL) ?\(?(\d{1,3})\)?$`)

// classesIn reads "rogue", "fighter/rogue" or "Fighter 3, Rogue 2", and adds up the levels.
func classesIn(c cell) (classes *yamldoc.Node, levels int) {
	classes = &yamldoc.Node{Kind: yamldoc.List, Place: c.place}
	for name := range strings.FieldsFuncSeq(strings.ReplaceAll(c.text, " and ", "/"), func(r rune) bool { return strings.ContainsRune("/,;+&", r) }) {
		name = strings.TrimSpace(name)
		if match := classAndLevels().FindStringSubmatch(name); match != nil {
			n, _ := strconv.Atoi(match[2]) // it is digits
			name, levels = match[1], levels+n
		}
		classes.Items = append(classes.Items, c.node(name))
	}
	return classes, levels
}

// addTo returns a character's skills, abilities or settings, which may be nil, with a cell of the column.
func (c column) addTo(group *yamldoc.Node, value cell) *yamldoc.Node {
	text := strings.ReplaceAll(dice.Plain(value.text), "+ ", "+")
	switch {
	case c.key == abilitiesKey:
		text = modifierIn(text)
	case c.part == penaltyPart:
		text = strings.TrimPrefix(text, "-")
	}
	node := value.node(text)
	if c.key == skillsKey {
		node = group.Get(c.name).With(c.part, node)
		node.Place = value.place
	}
	if group.Get(c.name) != nil {
		return group.With(c.name, node)
	}
	group = group.Without()
	group.Append(c.heading.node(c.name), node)
	return group
}

// modifierIn picks the signed number out of "16 (+3)" or "+3 (16)".
func modifierIn(text string) string {
	for part := range strings.FieldsFuncSeq(text, func(r rune) bool { return strings.ContainsRune(" ()/", r) }) {
		if part[0] == '+' || part[0] == '-' || part == "0" {
			return part
		}
	}
	return text
}
