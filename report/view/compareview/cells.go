package compareview

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/scenarios/compare"
)

// causeNames has what each cause is called in a table, and in a sentence.
var causeNames = map[compare.Cause]struct{ brief, inSentence string }{
	compare.DC:           {"DC", "the DC"},
	compare.Opponent:     {"opponent", "the opponent's bonus"},
	compare.RankCap:      {"rank cap", "the rank cap"},
	compare.Ranks:        {"ranks", "the ranks held"},
	compare.Level:        {"level for ranks", "rolling on the level in place of ranks"},
	compare.ClassBonus:   {"class bonus", "the class bonus"},
	compare.KeyAbility:   {"key ability", "the key ability"},
	compare.Armor:        {"armor", "armor"},
	compare.Synergy:      {"synergy", "synergy"},
	compare.Modifiers:    {"modifiers", "modifiers"},
	compare.Gate:         {"gate", "who may try"},
	compare.KindOfRoll:   {"kind of roll", "the kind of roll"},
	compare.Dice:         {"dice", "the dice"},
	compare.Ties:         {"ties", "who wins a tie"},
	compare.NaturalRolls: {"natural rolls", "natural rolls"},
	compare.OtherRules:   {"other rules", "other rules"},
}

// chanceCell is the chance of a cell, with its percent sign, or the word that it is barred.
func (v view) chanceCell(index int) doc.Cell {
	c := v.chances
	if answer := c.Cells[index].Answer; answer != nil && layout.IsWholePercent(answer.Success) {
		c.Places = 0
	}
	entry := c.Cell(index)
	if entry.Unit == doc.Chance {
		entry.Text += "%"
	} else if v.RowOf(index).HasChecks() {
		entry.Text, entry.Missing, entry.Tone = "barred", false, doc.Plain
	}
	return entry
}

// againstCell is the DC of a cell, or its opponent's bonus.
func (v view) againstCell(index int) doc.Cell {
	switch cell := &v.Cells[index]; {
	case !v.RowOf(index).HasChecks():
	case cell.Vs.Known:
		return doc.Cell{Text: fmt.Sprintf("vs %+d", cell.Vs.N)}
	case cell.DC.Known:
		return layout.IntCell(cell.DC.N)
	}
	return doc.Cell{}
}

// causesText names the causes of a gap and, if there are several, the percentage points of each.
func (v view) causesText(gap *compare.Gap) string {
	switch {
	case gap.Change == compare.Allowed, gap.Change == compare.Barred:
		return string(gap.Change)
	case gap.Change != "" && v.Copies:
		return string(gap.Change)
	case len(gap.Causes) == 1:
		return causeNames[gap.Causes[0].Cause].brief
	}
	parts := make([]string, len(gap.Causes))
	for i, share := range gap.Causes {
		parts[i] = causeNames[share.Cause].brief + " " + points(share.Chance, 1).Text
	}
	return strings.Join(parts, ", ")
}

// widestGap is the difference in chance that gets the deepest shade.
const widestGap = 0.4

// gapCell is a gap in percentage points, if it is known.
func gapCell(gap *compare.Gap, places int) doc.Cell {
	if !gap.Known {
		return doc.Cell{}
	}
	return points(gap.Chance, places)
}

// points is a difference in percentage points. Only no difference at all is written as 0.
func points(difference float64, places int) doc.Cell {
	cell := signedFigure(100*difference, places)
	cell.Shade = doc.Diverging(math.Round(difference/widestGap*1e6) / 1e6)
	return cell
}

func asBonusCell(gap *compare.Gap) doc.Cell {
	if !gap.HasBonus {
		return doc.Cell{}
	}
	return signedFigure(gap.Bonus, 1)
}

// signedFigure writes a whole number without decimal places.
func signedFigure(x float64, places int) doc.Cell {
	if math.Abs(x-math.Round(x)) < 1e-6 {
		x, places = math.Round(x), 0
	}
	text := fmt.Sprintf("%+.*f", places, x+math.Copysign(1e-7, x))
	if shown, _ := strconv.ParseFloat(text, 64); shown == 0 {
		text = "~0"
		if x == 0 {
			text = "0"
		}
		return doc.Cell{Text: text, Value: x, Unit: doc.Number, Tone: doc.Quiet}
	}
	return doc.Cell{Text: text, Value: x, Unit: doc.Number}
}
