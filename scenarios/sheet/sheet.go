// Package sheet reads a table of tasks and DCs as designers keep it: in CSV, TSV or xlsx.
package sheet

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Limits on a spreadsheet.
const (
	MaxBytes         = 10 << 20
	MaxUnpackedBytes = 30 << 20
	MaxRows          = 20_000
	maxTitleRows     = 100       // above the header
	maxColumns       = 200       // what lies further right is not read
	maxSheetCells    = 2_000_000 // counting the empty ones to the left of a value
	maxLineBytes     = 100_000
	maxFaults        = 50 // more would only bury the first
)

// Task is one row. What its cells leave out is empty.
type Task struct {
	Row               yamldoc.Place
	Name, Skill, Note string
	DC, Level, Target string // as a ruleset would write them
	Build             string
}

// Read returns the tasks of a spreadsheet, and what the user should know about how it was read.
func Read(name string, data []byte) (tasks []Task, notes []string, err error) {
	read := readText
	if isWorkbook(name, data) {
		read = readWorkbook
	}
	tables, err := read(name, data)
	if err != nil {
		return nil, nil, err
	}
	var r reader
	for _, t := range tables {
		if header := t.header(); header >= 0 {
			r.readTable(t, header)
		} else if t.hidden {
			r.notes = append(r.notes, t.name+" is hidden, and is left out.")
		} else if len(t.rows) > 0 {
			r.notes = append(r.notes, fmt.Sprintf("%s has no columns for tasks and DCs, and is left out.", t.name))
		}
	}
	switch whole := (yamldoc.Place{File: name}); {
	case !r.headed:
		return nil, nil, whole.Fault("no row names the columns; put one above the tasks, with a cell Task (or Name, Action) and a cell DC (or Difficulty)")
	case len(r.tasks) == 0 && r.faults == nil:
		return nil, nil, whole.Fault("there are no tasks below the header; add a row for each")
	case len(r.tasks) > MaxRows:
		return nil, nil, tooManyRows(name)
	}
	if more := len(r.faults) - maxFaults; more > 0 {
		return nil, nil, fmt.Errorf("%w\n%s: and %d more rows have faults", r.faults[:maxFaults].Err(), name, more)
	}
	return r.tasks, r.notes, r.faults.Err()
}

func tooManyRows(name string) error {
	return yamldoc.Place{File: name}.Fault("it has more than the limit of %d rows; split it", MaxRows)
}

// table is a text file or a worksheet, without its empty rows.
type table struct {
	name string
	rows []row
	// separated marks a text file, in which a stray separator shifts the cells after it.
	separated bool
	hidden    bool // a worksheet that is not read
}

type row struct {
	number int
	cells  []string
}

func (t *table) add(number int, cells []string) {
	cells = slices.Clone(cells[:min(len(cells), maxColumns)])
	for i, cell := range cells {
		cells[i] = strings.Join(strings.Fields(strings.Map(visible, cell)), " ")
	}
	if slices.ContainsFunc(cells, func(cell string) bool { return cell != "" }) {
		t.rows = append(t.rows, row{number, cells})
	}
}

// visible drops the marks of no width that copying from a web page brings along.
func visible(r rune) rune {
	if r == '\u200b' || r == '\ufeff' || r == '\u00ad' {
		return -1
	}
	return r
}

// The columns, and the headings that mean each: the surest first.
const (
	taskColumn = iota
	dcColumn
	skillColumn
	noteColumn
	levelColumn
	buildColumn
	targetColumn
)

var headings = [...][]string{
	taskColumn:   {"task", "tasks", "task-name", "name", "action", "activity", "check", "challenge", "obstacle", "use", "description"},
	dcColumn:     {"dc", "dcs", "base-dc", "check-dc", "difficulty-class", "difficulty", "target-number", "tn"},
	skillColumn:  {"skill", "skills", "skill-name"},
	noteColumn:   {"notes", "note", "comments", "comment", "remarks"},
	levelColumn:  {"level", "intended-level", "lvl"},
	buildColumn:  {"build", "intended-build"},
	targetColumn: {"target", "intended-target", "target-chance", "intended-chance"},
}

// columns says which cell of a row holds each column, or -1.
type columns [len(headings)]int

// columnsOf reads a row as a header. twice is a heading that stands in it more than once.
func columnsOf(header row) (found columns, twice string) {
	ids := make([]string, len(header.cells))
	for i, cell := range header.cells {
		// "Difficulty (DC)" and "DC (base)" are both the DC.
		before, _, _ := strings.Cut(cell, "(")
		if ids[i] = spelling.ID(cell); !slices.ContainsFunc(headings[:], func(known []string) bool { return slices.Contains(known, ids[i]) }) {
			ids[i] = spelling.ID(before)
		}
	}
	for column, known := range headings {
		found[column] = -1
		for _, heading := range known {
			if found[column] = slices.Index(ids, heading); found[column] >= 0 {
				if slices.Contains(ids[found[column]+1:], heading) {
					twice = header.cells[found[column]]
				}
				break
			}
		}
	}
	return found, twice
}

// header finds the row that names the columns, or returns -1.
func (t *table) header() int {
	return slices.IndexFunc(t.rows[:min(len(t.rows), maxTitleRows)], func(r row) bool {
		found, _ := columnsOf(r)
		return found[taskColumn] >= 0 && (found[dcColumn] >= 0 || found[targetColumn] >= 0)
	})
}

type reader struct {
	tasks  []Task
	notes  []string
	faults yamldoc.Faults
	headed bool
}

func (r *reader) readTable(t table, header int) {
	r.headed = true
	heading := t.rows[header]
	found, twice := columnsOf(heading)
	if twice != "" {
		r.fault(t, heading, "two columns are headed %q; rename the one that is not meant", twice)
		return
	}
	skill, carried := "", false
	for _, row := range t.rows[header+1:] {
		if slices.EqualFunc(row.cells, heading.cells, strings.EqualFold) {
			continue // the header again, as on a new page
		}
		task := r.readRow(t, row, found, len(heading.cells))
		carried = carried || task.Skill == "" && skill != ""
		skill = cmp.Or(task.Skill, skill)
		task.Skill = skill
		r.tasks = append(r.tasks, task)
	}
	if carried {
		r.notes = append(r.notes, fmt.Sprintf("In %s, a row with no skill is taken to have that of the row above.", t.name))
	}
}

func (r *reader) fault(t table, at row, format string, args ...any) {
	r.faults.Add(yamldoc.Place{File: t.name, Line: at.number}, "row %d: %s", at.number, fmt.Sprintf(format, args...))
}

func (r *reader) readRow(t table, row row, found columns, width int) Task {
	cell := func(column int) string {
		if i := found[column]; i >= 0 && i < len(row.cells) {
			return row.cells[i]
		}
		return ""
	}
	task := Task{Row: yamldoc.Place{File: t.name, Line: row.number}, Name: cell(taskColumn), Skill: cell(skillColumn), Note: cell(noteColumn), Build: cell(buildColumn)}
	var isDC, isLevel bool
	task.DC, isDC = wholeNumber(cell(dcColumn))
	task.Level, isLevel = wholeNumber(cell(levelColumn))
	task.Target = strings.Replace(cell(targetColumn), ",", ".", 1)
	_, targetErr := yamldoc.ParsePercent(cmp.Or(task.Target, "0"))
	switch {
	case t.separated && len(row.cells) > width && strings.Join(row.cells[width:], "") != "":
		r.fault(t, row, "it has more cells than the header; put quotes around a cell that holds the separator")
	case task.Name == "":
		r.fault(t, row, "the task has no name; give it one, or delete the row")
	case !isDC:
		r.fault(t, row, "the DC of %q is %q; write a whole number, such as 15, DC 15 or 15+", task.Name, cell(dcColumn))
	case task.DC == "" && task.Target == "":
		r.fault(t, row, "%q has no DC; give it one, or a target chance to balance it for, or delete the row", task.Name)
	case !isLevel:
		r.fault(t, row, "the level of %q is %q; write a whole number", task.Name, cell(levelColumn))
	case targetErr != nil:
		r.fault(t, row, "the target of %q: %v", task.Name, targetErr)
	}
	return task
}

var numberCell = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?i)^'?(?:(?:dc|level|lvl)[ :]*)?([-+]?\d{1,9})(?:[.,]00?)? ?\+?$`)
})

// wholeNumber reads 15, DC 15, 15+ or 15.0. An empty cell stays empty.
func wholeNumber(cell string) (digits string, ok bool) {
	if match := numberCell().FindStringSubmatch(dice.Plain(cell)); match != nil {
		return match[1], true
	}
	if n, err := yamldoc.ParseInt(cell); err == nil && strings.ContainsAny(cell, "eE") { // Excel's scientific format
		return strconv.Itoa(n), true
	}
	return "", cell == ""
}
