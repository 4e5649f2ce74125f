package gridview

import (
	"fmt"

	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/report/view/layout"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/grid"
)

// togetherBlock shows the chance that anyone of a party succeeds, that half do, and that all do.
func togetherBlock(t *grid.Together, door words.Door) doc.Block {
	if t.AtLeast == nil {
		advice := words.Say("A party of this size gets its chance as a group only with %s.", words.Key("procedure").With("group"))
		return doc.Paragraph{Text: advice.In(door), Tone: doc.Quiet}
	}
	table := layout.WordsTable("The whole party", "")
	table.Columns = append(table.Columns, layout.FiguresColumn("Chance"), layout.BarsColumn())
	for _, row := range t.AtLeast {
		chance := row.Answer.Success
		table.Rows = append(table.Rows, []doc.Cell{{Text: howMany(row.Need, t.Size)}, layout.PercentCell(chance, 1), {Value: chance.Value}})
	}
	note := "In a group check of these rules, everyone must pass."
	if t.Ruled < t.Size {
		note = fmt.Sprintf("In a group check of these rules, %d must pass.", t.Ruled)
	}
	if t.OpponentRollsOnce {
		note += " The opponent rolls once for all."
	}
	table.Notes = []string{note}
	return table
}

func howMany(need, size int) string {
	switch need {
	case 1:
		return "Anyone succeeds"
	case size:
		return "Everyone does"
	case (size + 1) / 2:
		return fmt.Sprintf("At least half (%d) do", need)
	}
	return fmt.Sprintf("At least %d do", need)
}
