package data

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"
)

func TestColumnsFollowTheTagsAndTheRows(t *testing.T) {
	type row struct {
		Name     string       `json:"name,omitzero"`
		Hidden   int          `json:"hidden" csv:"-"`
		Unused   *int         `json:"unused" csv:",optional"`
		Mark     bool         `json:"mark" csv:",optional"`
		Agrees   bool         `csv:"agrees"`
		Settings members[int] `csv:"set.,onclash"`
		Means    members[int] `csv:"mean."`
		Helpers  []int        `json:"helpers"`
		Mean     number       `json:"rolls"`
	}
	var out strings.Builder
	if err := tableOf([]row{
		{Name: "=1+1", Settings: members[int]{{"unused", -1}}, Helpers: []int{-2}, Mean: 1.0 / 3},
		{Mark: true, Settings: members[int]{{"name", 2}}, Means: members[int]{{"gold", 3}}, Helpers: []int{-2, 4}, Mean: number(math.Inf(1))},
	}).Write(&out); err != nil {
		t.Fatal(err)
	}
	const want = `name,mark,agrees,unused,set.name,mean.gold,helpers,rolls
'=1+1,,false,-1,,,-2,0.333333333333
,true,false,,2,3,'-2 4,never
`
	if out.String() != want {
		t.Errorf("got\n%swant\n%s", &out, want)
	}
}

func TestRareColumnsOfAWideTableMoveToItsDetails(t *testing.T) {
	type row struct {
		Task  string       `json:"task"`
		Means members[int] `csv:"mean."`
	}
	split := func(tasks int) (table, details string) {
		var out strings.Builder
		moved, err := newTable(tasks, ownPart(func(i int) row {
			return row{fmt.Sprint("t", i), members[int]{{"rolls", 1}, {fmt.Sprint("own", i), 10 + i}}}
		})).WriteSplit(&out)
		if err != nil {
			t.Fatal(err)
		}
		return out.String(), string(moved)
	}
	if table, details := split(mostColumns - 2); details != "" || !strings.HasPrefix(table, "task,mean.rolls,mean.own0,") {
		t.Errorf("a table that fits is split into\n%s\nand\n%s", table, details)
	}
	table, details := split(mostColumns - 1)
	if !strings.HasPrefix(table, "task,mean.rolls,row\nt0,1,1\nt1,1,2\n") {
		t.Errorf("the table is\n%s", table)
	}
	if !strings.HasPrefix(details, "row,task,column,value\n1,t0,mean.own0,10\n2,t1,mean.own1,11\n") || strings.Count(details, "\n") != mostColumns {
		t.Errorf("the details are\n%s", details)
	}
}

func TestOnlyAFileBeyondASCIIHasTheByteOrderMark(t *testing.T) {
	type row struct {
		Name string `csv:"name"`
	}
	for last, want := range map[string]bool{"Zoe": false, "Zoë": true, "Zo\u2028e": false} { // the last is cleaned away
		table := tableOf(append(slices.Repeat([]row{{"Ann"}}, 5000), row{last}))
		table.ByteOrderMark = true
		var out strings.Builder
		if err := table.Write(&out); err != nil {
			t.Fatal(err)
		}
		text, marked := strings.CutPrefix(out.String(), "\ufeff")
		if marked != want || !strings.HasPrefix(text, "name\nAnn\n") || strings.Count(text, "\n") != 5002 {
			t.Errorf("with %q, the file starts %.20q and has %d bytes", last, &out, out.Len())
		}
	}
}

func TestSharedPartsKeepTheirRowsPastWhatIsRemembered(t *testing.T) {
	type fields struct {
		N int `csv:"n"`
	}
	const rows = 5 * mostTexts
	keyAt := func(row int) int { return row / 2 * (row % 3) }
	var got, want strings.Builder
	want.WriteString("n\n")
	for row := range rows {
		fmt.Fprintln(&want, keyAt(row))
	}
	if err := newTable(rows, sharedPart(keyAt, func(n int) fields { return fields{n} })).Write(&got); err != nil {
		t.Fatal(err)
	}
	if got.String() != want.String() {
		t.Error("a row has the text of another")
	}
}
