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
	table.Columns = append(table.Columns, layout.FiguresColumn("Chance"), layout.BarsColumn(), layout.WordsColumn(""))
	for _, row := range t.AtLeast {
		var ruled doc.Cell
		if row.Need == t.Ruled {
			ruled = layout.QuietCell("the rules' group check")
		}
		table.Rows = append(table.Rows, []doc.Cell{
			{Text: howMany(row.Need, t.Size)}, layout.PercentCell(row.Answer.Success, 1), {Value: row.Answer.Success.Value}, ruled,
		})
	}
	if t.OpponentRollsOnce {
		table.Notes = []string{"The opponent rolls once for all."}
	}
	return layout.DropEmptyColumns(table)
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
