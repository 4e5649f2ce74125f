package main

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func walkExplore(p tab) {
	p.headlines(brickWall + " --level 10 --build trained")
	x, y := p.middle("[name=level]")
	width := evaluate[float64](p, "document.querySelector('[name=level]').offsetWidth")
	p.do(chromedp.DragAndDropXY(x, y, x-width/2, y))
	p.headlines(brickWall + " --level 1 --build trained")
	p.script("history.back()") // the whole drag is one step
	p.headlines(brickWall + " --level 10 --build trained")

	p.press("[name=level]", kb.ArrowRight+kb.ArrowRight)
	p.click("[name=with][value=slippery]")
	p.click("#add-helper")
	p.click("[name=build][value=own]")
	p.press("[name=ability]", "-1")
	const typed = brickWall + " --with slippery --level 12 --ability -1 --helper 5"
	p.headlines(typed)
	p.until("location.search.includes('ability=-1')")
	p.do(chromedp.Reload())
	p.headlines(typed)
	p.click("#add-opponent")
	p.headlines(strings.Replace(typed, "--helper", "--vs 5 --helper", 1))
}

func walkMap(p tab) {
	found := p.agrees("#map", "table "+brickWall+" --level 1..20 --build all --method sim")
	p.holds("#map"+shaded, found)
	const specialistAt3 = "#map tbody tr:nth-child(4) td:nth-of-type(3)"
	x, y := p.middle(specialistAt3)
	p.do(chromedp.MouseEvent("mouseMoved", x, y))
	cell := found.Cells[3*20+2].Success
	p.shows("#hint:not([hidden])", fmt.Sprintf("%s%% (95%% interval %.2f to %.2f%%)", cell.percent(2), 100*cell.Low, 100*cell.High))
	p.click(specialistAt3)
	p.headlines(brickWall + " --level 3 --build specialist --method sim")
	p.press("#map .scroll", kb.ArrowUp+kb.ArrowUp+kb.ArrowRight+kb.Enter)
	p.headlines(brickWall + " --level 4 --build trained --method sim")
}

func walkSearch(p tab) {
	p.do(chromedp.KeyEvent("/aver lock"))
	p.shows("#found [aria-selected=true]", "Open an average lock")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.shows("#check h1", "Open an average lock")
	p.do(chromedp.KeyEvent("jam lock"))
	p.shows("#found [aria-selected=true]", "Kirthfinder")
	p.click("#found [aria-selected=true]")
	p.shows("#check h1", "Jam a lock")
	p.shows("#check .subtitle", "Kirthfinder")
}

func walkOwnDC(p tab) {
	p.chanceIs(65) // +7 against the DC of 15 that the page starts from
	p.choose("#ruleset", "savage")
	p.chanceIs(81.25) // a d8 or a d6 reaches 4: 1 - 3/8 * 3/6
	p.shows("#slider-dc output", "4")
	p.choose("#ruleset", "coc7")
	p.chanceIs(50)

	p.open("Balance")
	p.click("[name=solve][value=ranks]")
	p.agrees("#balance", "balance -r coc7 --build trained --target 65 --solve ranks")
	p.shows("#balance .headline b", "65")

	p.drop("harder.yaml", "extends: savage\ndc: 5\n")
	p.click("[name=scope][value='']")
	p.until("document.getElementById('task-bar')")
	p.agrees("#house", "compare -r savage,harder.yaml --build trained") // each side keeps its own DC
}

func walkPoolGames(p tab) {
	p.chanceIs(72.1) // a 6 among seven dice
	for _, game := range []string{"2d20", "genesys", "outgunned"} {
		p.choose("#ruleset", game)
		p.headlines("-r " + game + " --build trained --method exact")
	}
}

// cellAt finds a cell of the map as a reader does: by the name of its row, and by its level.
func (p tab) cellAt(row string, level int) string {
	p.Helper()
	p.settle()
	index := slices.Index(p.texts("#map tbody th"), row)
	if index < 0 {
		p.Fatalf("the map has no row %q, but %q", row, p.texts("#map tbody th"))
	}
	return fmt.Sprintf("#map tbody tr:nth-child(%d) td:nth-last-child(%d)", index+1, 21-level)
}

// rings checks that the map rings one cell, and that it holds the chance on top.
func (p tab) rings(row string, level, percent int) {
	p.Helper()
	p.chanceIs(float64(percent))
	if got := p.texts(p.cellAt(row, level) + ".here"); !slices.Equal(got, []string{strconv.Itoa(percent)}) || len(p.texts("#map .here")) != 1 {
		p.Errorf("the map rings %v, want only %d, for %s at level %d", p.texts("#map .here"), percent, row, level)
	}
}

func walkLadderMap(p tab) {
	p.click("[name=map][value=dc]")
	p.click(p.cellAt("8", 6))
	p.rings("8", 6, 72)               // 2d10-11 with +10 misses 8 on a sum of 8 or less: 28 of 100
	p.click("[name=map][value=task]") // whose rows have no DC of their own, and so take that one
	p.click(p.cellAt("Climb for one move", 6))
	p.rings("Climb for one move", 6, 72)
}

func walkOverride(p tab) {
	p.rings("25", 10, 55) // 10 ranks, +3 for a class skill and +2 for ability
	p.click(p.cellAt("20", 10))
	p.rings("20", 10, 80)
	p.shows("#slider-dc .aside", "instead of 25")
	p.click(p.cellAt("25", 9))
	p.rings("25", 9, 50)

	const compared = "compare -r pathfinder,kirthfinder,theralis --skill athletics --task brick-wall"
	p.open("Compare")
	p.agrees("#compare", compared+" --level 9 --build trained --method exact")
	p.script("history.go(-2)")
	p.chanceIs(80)
	p.open("Compare")
	p.agrees("#compare", compared+" --dc 20 --level 10 --build trained --method exact")
	p.click("#reset-dc")
	p.agrees("#compare", compared+" --level 10 --build trained --method exact")
}

func walkSkillMap(p tab) {
	p.click("[name=with][value=slippery]")
	p.press("[name='set armor']", "2")
	p.click("[name=map][value=task]")
	p.rings("Climb a brick wall", 10, 20) // +13 against DC 30
	p.click(p.cellAt("Climb a tree", 5))
	p.rings("Climb a tree", 5, 45) // +8 against DC 20
	p.click("[name=map][value=dc]")
	p.rings("15", 5, 45) // a row is the DC before its modifiers
}

func walkLastingSettings(p tab) {
	p.press("[name='set armor']", "4")
	p.pickTask("long jump")
	p.press("[name='set feet']", "20")
	p.agrees("#check", "check -r pathfinder --skill acrobatics --task long-jump --level 10 --class fighter --set armor=4 --set feet=20 --method exact")
	p.pickTask("high jump") // its feet are another matter
	p.agrees("#check", "check -r pathfinder --skill acrobatics --task high-jump --level 10 --class fighter --set armor=4 --method exact")
	p.choose("#ruleset", "mastery")
	p.shows("#check .subtitle", "Mastery")
	p.until(`document.querySelector("[name='set armor']").value === '4'`)
}

func (p tab) pickTask(words string) {
	p.Helper()
	p.press("#search", words+kb.Enter)
	p.settle()
}

func walkBackWhileTyping(p tab) {
	p.press("[name=ability]", "4")
	p.chanceIs(65)
	p.script("history.back()")
	p.chanceIs(50)
	p.until("location.search.includes('ability=1') && document.querySelector('[name=ability]').value === '1'")
	p.script("history.forward()")
	p.chanceIs(65)
}
