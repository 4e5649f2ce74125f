package gridview

import (
	"cmp"
	"fmt"
	"iter"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/plan"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// RowNames starts a table of the panel with the names of its rows, and their details if they have any.
func (p Pivot) RowNames(pn *Panel) *doc.Table {
	t := &doc.Table{Title: p.PlaceName(pn.At, p.Splits...), Rows: make([][]doc.Cell, len(pn.Rows))}
	if p.Down == None {
		return t
	}
	axis := p.Axes[p.Down]
	name := layout.WordsColumn(axis.Title)
	detail := layout.WordsColumn("")
	if axis.Numeric {
		name.Kind = doc.Figures
	}
	detailed := p.hasDetails(pn)
	if detailed && axis.Key == "task" {
		detail = layout.FiguresColumn("DC")
	}
	room := 1
	if detailed {
		room++
	}
	if !p.OnDemand {
		room += len(pn.Columns)
	}
	for i, row := range pn.Rows {
		point := axis.Points[row]
		t.Rows[i] = append(make([]doc.Cell, 0, room), doc.Cell{Text: point.Label})
		if axis.Numeric && point.Number == float64(int(point.Number)) && !axis.Percent {
			t.Rows[i][0].Value, t.Rows[i][0].Unit = point.Number, doc.Number
		}
		if !detailed {
			continue
		}
		against := p.against(pn, row)
		cell := layout.QuietCell(cmp.Or(UnderDC(against), point.Detail))
		if against.Number.Known && !against.Contest {
			cell.Value, cell.Unit = float64(against.Number.N), doc.Number
		} else if strings.ContainsFunc(cell.Text, unicode.IsLetter) {
			detail.Kind = doc.Words
		}
		if given := againstPhrase(point.Against); !strings.HasSuffix(given, cell.Text) {
			cell.Hint = given
		}
		if point.Against.IsRung {
			cell.Text, detail.Kind = words.Join(", ", cell.Text, point.Detail), doc.Words
			if i > 0 && t.Rows[i-1][0].Text == point.Label {
				t.Rows[i][0].Tone = doc.Quiet
			}
		} else if settings := p.settingsOf(pn, row); settings != "" {
			cell.Text, cell.Unit, detail.Kind = cell.Text+" ("+settings+")", doc.NoNumber, doc.Words
		}
		t.Rows[i] = append(t.Rows[i], cell)
	}
	t.Columns = []doc.Column{name}
	if detailed {
		t.Columns = append(t.Columns, detail)
	}
	t.Stub = len(t.Columns)
	return t
}

// settingsOf words the settings on which a task's DC rests, as they stand all along its row: "feet 15".
func (p Pivot) settingsOf(pn *Panel, row int) string {
	point := p.Axes[p.Down].Points[row]
	if !p.realDCs || point.RestsOn == nil {
		return ""
	}
	cells := slices.Collect(p.cellsOf(pn, row))
	var parts []string
	for _, setting := range cells[len(cells)-1].Settings {
		varies := slices.ContainsFunc(cells, func(c *grid.Cell) bool { return !slices.Contains(c.Settings, setting) })
		if title := point.RestsOn[setting.Name]; title != "" && !varies {
			parts = append(parts, withinSentence(title)+" "+cmp.Or(setting.Word, strconv.Itoa(setting.N)))
		}
	}
	return strings.Join(parts, ", ")
}

// withinSentence lowers the capital of a title, but not that of an abbreviation.
func withinSentence(title string) string {
	first, rest, _ := strings.Cut(title, " ")
	if first != strings.ToUpper(first) {
		first = strings.ToLower(first)
	}
	return words.Join(" ", first, rest)
}

func (p Pivot) isSkill(axis int) bool { return p.Axes[axis].Key == "skill" }

// cellsOf yields the cells of a row. There is at least one.
func (p Pivot) cellsOf(pn *Panel, row int) iter.Seq[*grid.Cell] {
	return func(yield func(*grid.Cell) bool) {
		for _, column := range pn.Columns {
			if i, ok := pn.Cell(row, column); ok && !yield(&p.Cells[i]) {
				return
			}
		}
	}
}

func (p Pivot) hasDetails(pn *Panel) bool {
	return slices.ContainsFunc(pn.Rows, func(row int) bool {
		point := p.Axes[p.Down].Points[row]
		return point.Detail != "" || point.Against != grid.Against{}
	})
}

// namesRowsBy reports whether RowNames gives a panel a column for the number with some key.
func (p Pivot) namesRowsBy(pn *Panel, key string) bool {
	if p.Down == None {
		return false
	}
	down := p.Axes[p.Down].Key
	return down == key || down == "task" && key == "dc" && p.hasDetails(pn)
}

// detail is what stands beside the name of a row: "DC 25", "DC 11–30", "vs +10", "tough".
func (p Pivot) detail(pn *Panel, row int) string {
	return cmp.Or(againstPhrase(p.against(pn, row)), p.Axes[p.Down].Points[row].Detail)
}

// against is what the task of a row is rolled against.
func (p Pivot) against(pn *Panel, row int) grid.Against {
	given := p.Axes[p.Down].Points[row].Against
	if !p.realDCs || p.Axes[p.Down].Key != "task" || slices.ContainsFunc(p.Axes, func(a grid.Axis) bool { return a.Key == "dc" }) {
		return given
	}
	cells := p.cellsOf(pn, row)
	low, high := rangeOf(cells, func(c *grid.Cell) plan.Number { return c.DC })
	if low > high && slices.ContainsFunc(p.Sections, p.isSkill) && !slices.ContainsFunc(p.Axes, func(a grid.Axis) bool { return a.Key == "vs" }) {
		return againstOpponent(given, cells)
	}
	switch {
	case low == high:
		return grid.Against{Number: plan.Number{N: low, Known: true}}
	case low < high:
		return grid.Against{Text: fmt.Sprint(low, "–", high)}
	}
	return given
}

// againstOpponent adds the opponent's bonus, if some cells have one: "vs Perception +6 to +25".
func againstOpponent(given grid.Against, cells iter.Seq[*grid.Cell]) grid.Against {
	low, high := rangeOf(cells, func(c *grid.Cell) plan.Number { return c.Vs })
	if low > high {
		return given
	}
	text := fmt.Sprintf("%s %+d", cmp.Or(given.Text, "vs"), low)
	if low < high {
		text += fmt.Sprintf(" to %+d", high)
	}
	return grid.Against{Contest: true, Text: text}
}

// rangeOf is the least and the most that a number is in some cells. If none has it, low is above high.
func rangeOf(cells iter.Seq[*grid.Cell], of func(*grid.Cell) plan.Number) (low, high int) {
	low, high = math.MaxInt, math.MinInt
	for cell := range cells {
		if n := of(cell); n.Known {
			low, high = min(low, n.N), max(high, n.N)
		}
	}
	return low, high
}

// UnderDC words what a task is rolled against, for a column headed DC: "15", "10 + damage", "vs +10".
func UnderDC(a grid.Against) string {
	switch {
	case !a.Number.Known:
		return a.Text
	case a.Contest:
		return fmt.Sprintf("vs %+d", a.Number.N)
	}
	return strconv.Itoa(a.Number.N)
}

// againstPhrase is the same, for where it stands alone: "DC 15".
func againstPhrase(a grid.Against) string {
	if a.Contest || a == (grid.Against{}) {
		return UnderDC(a)
	}
	return "DC " + UnderDC(a)
}
