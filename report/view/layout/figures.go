package layout

import (
	"fmt"
	"math"
	"strconv"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/internal/facts"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/sim/odds"
)

// InPercent is for the title of a table of ChanceCells.
const InPercent = "Chance of success in percent"

// Percent writes a chance in percent, without the sign. Only a certain one is ever 0 or 100.
func Percent(chance odds.Estimate, places int) string {
	least, below, above := 0.1, "<0.1", ">99.9"
	if places == 0 {
		least, below, above = 1, "<1", ">99"
	}
	// Nudged, so that an exact half rounds up whatever its last bit. A chance at the very limit is
	// shown as the limit, where only noise puts it beyond.
	value := float64(100*chance.Value) + 1e-9
	switch {
	case chance.Certain:
		return strconv.Itoa(int(value))
	case value < least/2, max(value, 100*chance.High) < least:
		return below
	case value > 100-least/2, min(value-2e-9, 100*chance.Low) > 100-least:
		return above
	}
	value = min(max(value, least), 100-least)
	if places == 0 {
		return strconv.Itoa(int(math.RoundToEven(value))) // the same, but several times as fast
	}
	return strconv.FormatFloat(value, 'f', places, 64)
}

// ChanceCell is a chance in a table whose head or title says that it is in percent.
func ChanceCell(chance odds.Estimate, places int) doc.Cell {
	return doc.Cell{Text: Percent(chance, places), Value: chance.Value, Unit: doc.Chance}
}

// PercentCell is a chance with its percent sign, and its interval as a hint.
func PercentCell(chance odds.Estimate, places int) doc.Cell {
	cell := ChanceCell(chance, places)
	cell.Text, cell.Hint = cell.Text+"%", Interval(chance)
	return cell
}

// Interval says how sure a chance is, and how rare the event is where a percent cannot.
func Interval(chance odds.Estimate) string {
	const rare = 0.001
	exact := chance.Low == chance.High
	switch {
	case chance.Certain:
		return "certain"
	case chance.Value < rare:
		return rarity(chance)
	case chance.Value > 1-rare:
		return "misses " + rarity(odds.Estimate{Value: 1 - chance.Value, Low: 1 - chance.High, High: 1 - chance.Low})
	case exact:
		return "exact"
	}
	return "95% interval " + Percent(odds.Exactly(chance.Low), 2) + " to " + Percent(odds.Exactly(chance.High), 2) + "%"
}

func rarity(chance odds.Estimate) string {
	const rarest = 1e-15 // near a certainty, a float tells no finer
	one := func(chance float64) string { return Figure(math.Round(1 / max(chance, rarest))) }
	switch {
	case chance.Low < rarest:
		return "under 1 in " + one(chance.High)
	case chance.Low == chance.High:
		return "1 in " + one(chance.Value)
	}
	return fmt.Sprintf("1 in %s; 95%% interval 1 in %s to %s", one(chance.Value), one(chance.Low), one(chance.High))
}

// Figure writes a mean or a count to about as many places as a reader wants.
func Figure(x float64) string {
	x *= 1 + 1e-13 // so that an exact half rounds away from 0, whatever its last bit
	switch size := math.Abs(x); {
	case math.IsInf(x, 0):
		return facts.Never
	case size >= 1e12, size < 0.005 && size > 1e-9:
		return strconv.FormatFloat(x, 'e', 1, 64)
	case size >= 10_000:
		return words.Grouped(int64(math.Round(x)))
	case math.Abs(x-math.Round(x)) <= 1e-9:
		return strconv.Itoa(int(math.Round(x)))
	case size >= 100:
		return strconv.FormatFloat(x, 'f', 1, 64)
	}
	return strconv.FormatFloat(x, 'f', 2, 64)
}

// FigureCell is a mean or a count.
func FigureCell(x float64) doc.Cell { return doc.Cell{Text: Figure(x), Value: x, Unit: doc.Number} }

// MeanCell is a mean, with its interval as a hint.
func MeanCell(mean odds.Estimate) doc.Cell {
	cell := FigureCell(mean.Value)
	if mean.Low != mean.High {
		cell.Hint = fmt.Sprintf("95%% interval %.5g to %.5g", mean.Low, mean.High)
	}
	return cell
}

// IntCell is a whole number.
func IntCell(n int) doc.Cell {
	return doc.Cell{Text: strconv.Itoa(n), Value: float64(n), Unit: doc.Number}
}

// SignedCell is a bonus, which has its sign even if that is a plus.
func SignedCell(n int) doc.Cell {
	cell := IntCell(n)
	if n >= 0 {
		cell.Text = "+" + cell.Text
	}
	return cell
}

// MissingCell is a dash in place of a number. The legend of its table tells why not, unless that is empty.
func MissingCell(whyNot string) doc.Cell {
	return doc.Cell{Text: doc.Dash, Missing: true, Hint: whyNot, Tone: doc.Quiet}
}

// QuietCell is text of little weight.
func QuietCell(text string) doc.Cell { return doc.Cell{Text: text, Tone: doc.Quiet} }

// IsWholePercent reports whether a chance is a whole percent, as far as its noise lets one tell.
func IsWholePercent(chance odds.Estimate) bool {
	noise := 150*(chance.High-chance.Low) + 1e-6
	return math.Abs(100*chance.Value-math.Round(100*chance.Value)) <= noise
}
