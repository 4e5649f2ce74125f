package main

import (
	"encoding/json"
	"fmt"
	"os"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// labelled selects the control that has a name.
func labelled(name string) string { return fmt.Sprintf("[aria-label=%q]", name) }

// stored waits for one of the page's files to hold a text, and gives the whole file to the command line.
func (p tab) stored(name, part string) string {
	p.Helper()
	file := fmt.Sprintf("Object.values(JSON.parse(localStorage['oddsmith.drafts'] ?? '{}')).find(({name}) => name === %q)?.text", name)
	p.until("%s?.includes(%q)", file, part)
	p.settle()
	text := evaluate[string](p, file)
	writeText(p.T, name, text)
	return text
}

func (p tab) storedIs(name, want string) {
	p.Helper()
	p.until("Object.values(JSON.parse(localStorage['oddsmith.drafts'] ?? '{}')).some(({name, text}) => name === %q && text === %q)", name, want)
	p.stored(name, want)
}

func (p tab) valueIs(selector, want string) {
	p.Helper()
	p.until("document.querySelector(%q)?.value === %q", selector, want)
}

// printed is the command line's answer, as JSON.
func printed[T any](p tab, command string) (answer T) {
	p.Helper()
	stdout, stderr, _ := oddsmith(p.T, append(strings.Fields(command), "--format", "json")...)
	if err := json.Unmarshal([]byte(stdout), &answer); err != nil {
		p.Fatalf("%s: %s", command, stderr)
	}
	return answer
}

// rowHolds waits for a row of the table of tasks to show the command line's chance.
func (p tab) rowHolds(task, flags string) {
	p.Helper()
	want := printed[figures](p, "check --method exact --build trained --task "+task+" "+flags).Cells[0].Success.percent(1)
	p.until("parseFloat(document.querySelector('[data-task=%s] .chance')?.textContent) === %s", task, want)
}

const commentedRules = "# Our table\r\nExtends: pathfinder # the book\r\n\r\nskills:\r\n    Athletics:\r\n        tasks:\r\n            tree: {DC: 18} # oaks\r\n"

func walkTaskTable(p tab) {
	const ours = "-r ours.yaml --skill athletics --level 10"
	p.drop("ours.yaml", commentedRules)
	p.click("[name=scope][value='']")
	p.click("[name=part][value=tasks]")
	p.shows("[data-task=tree] .reset", "15")
	p.press(labelled("DC of Climb a tree"), "2"+"3"+kb.ArrowUp)
	p.storedIs("ours.yaml", strings.Replace(commentedRules, "18", "24", 1))
	p.shows("[data-task=tree] .chance", "60%") // a bonus of +15 needs a 9
	p.holds("#house"+shaded,
		p.agrees("#house", "compare -r pathfinder,ours.yaml --skill athletics --task tree --level 1..20 --build trained"))
	p.click("#undo")
	p.valueIs(labelled("DC of Climb a tree"), "18")

	p.press(labelled("DC of Catch yourself on a wall"), "surface_dc +")
	p.until("document.querySelector('[data-task=catch-on-wall] .fault')")
	p.do(chromedp.KeyEvent(" 12"))
	p.stored("ours.yaml", "catch-on-wall: {dc: surface_dc + 12}")
	p.rowHolds("catch-on-wall", ours)
	p.click("[data-task=catch-on-wall] .reset")
	p.storedIs("ours.yaml", commentedRules)

	p.press("#new-task", "Door #3: <b>\t31"+kb.Enter)
	p.stored("ours.yaml", `door-3-b: {name: "Door #3: <b>", dc: 31}`)
	p.rowHolds("door-3-b", ours)
	p.click(labelled("Rename Climb a tree"))
	p.do(chromedp.KeyEvent("Climb an oak" + kb.Enter))
	p.shows("[data-task=tree] .name", "Climb an oak")
	p.click(labelled("Remove Climb a knotted rope"))
	p.stored("ours.yaml", "knotted-rope: null")

	p.click("[name=scope][value=changes]")
	p.agrees("#changelog", "rules diff pathfinder ours.yaml --level 10 --build trained")
	for _, line := range []string{"DC 15 → 18", "Door #3: <b>", "Removed task, Climb a knotted rope"} {
		p.shows("#changelog .report", line)
	}
	want, _, _ := oddsmith(p.T, strings.Fields("rules diff pathfinder ours.yaml --level 10 --build trained --format md")...)
	if name, got := p.saved(func() { p.click("#changelog [data-format=md]") }); got != want || name != "rules-diff.md" {
		p.Errorf("%s is\n%s\nbut the command line writes\n%s", name, got, want)
	}
	p.click(labelled("Bring back Climb a knotted rope"))
	p.rowHolds("knotted-rope", "-r pathfinder --skill athletics --level 10")
	p.click(labelled("Remove Door #3: <b>"))
	p.storedIs("ours.yaml", strings.Replace(commentedRules, "18}", "18, name: Climb an oak}", 1))
}

func walkTiers(p tab) {
	p.drop("ours.yaml", "extends: kirthfinder\n")
	p.click("[name=part][value=tasks]")
	p.choose("#skill-menu", "perform-music")
	p.press(".steps "+labelled("Routine"), "14")
	p.stored("ours.yaml", "tiers: {routine: 14, enjoyable: 15, great: 20, memorable: 25, extraordinary: 30}")
	p.rowHolds(evaluate[string](p, "document.activeElement.closest('li').dataset.task"), "-r ours.yaml --skill perform-music --level 1")
	p.press(".steps "+labelled("Routine"), "10")
	p.storedIs("ours.yaml", "extends: kirthfinder\n")
}

func walkSystemFromNothing(p tab) {
	p.choose(labelled("Based on"), "")
	p.press(labelled("Dice"), "3d6")
	p.click("[name=part][value=tasks]")
	p.press("#new-skill", "Sailing"+kb.Enter)
	p.until("document.activeElement.id === 'new-task'")
	p.do(chromedp.KeyEvent("Weather a storm\t23" + kb.Enter))
	p.stored("draft.yaml", "skills:\n  sailing:\n    name: Sailing\n    tasks:\n      weather-a-storm: {name: Weather a storm, dc: 23}\n")
	p.shows("[data-task=weather-a-storm] .chance", "50%") // +12, and 11 or more on 3d6
	p.rowHolds("weather-a-storm", "-r draft.yaml --level 10")
	p.until("!document.querySelector('.failed')")

	p.click("#another-skill summary")
	p.press("#new-skill", "Rowing"+kb.Enter)
	p.until("document.querySelector('#search').placeholder.includes('Rowing')")
	p.valueIs("#skill-menu", "rowing")
	p.click("#this-skill summary")
	p.click(labelled("Remove Rowing"))
	p.shows("[aria-current=true] .name", "Weather a storm")
}

func walkCoreRules(p tab) {
	const start = "extends: theralis # the book\n"
	p.drop("ours.yaml", start)
	p.click("[name=scope][value='']")
	p.valueIs(labelled("Dice"), "d20")
	p.press(labelled("Dice"), "3d")
	p.until("document.activeElement.ariaInvalid === 'true' && document.activeElement.parentNode.querySelector('.fault')")
	p.do(chromedp.KeyEvent("6"))
	p.shows("#group-dice .was", "d20")
	p.press(labelled("Class skill bonus"), "2")
	p.choose(labelled("Take 10"), "no")
	p.choose(labelled("A tied contest"), "win")
	p.click(labelled("Add a natural roll"))
	p.until("document.activeElement.id.includes('natural/0')") // the new row takes the focus once it is written
	p.unfold("#rules-outcomes")
	p.click(labelled("Add an outcome"))
	p.press(labelled("Name of outcome critical-success"), "Triumph!\tmargin >= 5")
	p.stored("ours.yaml", "margin >= 5")
	p.unfold("#rules-aid")
	p.press(labelled("A helper's DC"), "12")
	p.unfold("#rules-ladder")
	p.press(labelled("Named DC tough"), kb.ArrowUp)
	p.unfold("#rules-levels")
	p.press(labelled("Played at levels"), "1..12")
	p.storedIs("ours.yaml", start+`dice: 3d6
values: {class_bonus: "if(class_skill and ranks > 0, 2, 0)"}
bonus: ranks + ability + misc + class_bonus
take10: no
ties: win
natural: {18: success}
outcomes: {triumph: margin >= 5, success: 0.., failure: ..-1}
wins: [triumph, success]
aid: {dc: 12}
ladder:
  very-easy: 0
  easy: 5
  average: 10
  tough: 16
  challenging: 20
  formidable: 25
  heroic: 30
  nearly-impossible: 40
levels: 1..12
`)
	p.press("#search", "brick wall")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.holds("#house .scroll:nth-of-type(2) .field tbody td:not(.n, .w)",
		p.agrees("#house", "compare -r theralis,ours.yaml --skill climb --task brick-wall --level 1..12 --build trained"))
	for evaluate[bool](p, "Boolean(document.querySelector('.was'))") {
		n := len(p.texts(".was"))
		p.click(".was button")
		p.until("document.querySelectorAll('.was').length < %d", n)
	}
	p.storedIs("ours.yaml", start)
}

func walkFit(p tab) {
	p.drop("ours.yaml", "extends: theralis\ndice: 2d10\n")
	p.unfold("#rules-levels")
	p.press("#fit-levels", "1..8"+kb.Enter)
	p.shows("#notice", "have no DC to fit")
	got := p.stored("levels-1-8.yaml", "levels: 1..8")
	if want := p.written("balance -r ours.yaml --fit 1..8"); got != want {
		p.Errorf("the page writes\n%s\nbut the command line\n%s", got, want)
	}
	p.agrees("#changelog", "rules diff ours.yaml levels-1-8.yaml --level 8 --build trained")
}

// written is the ruleset that a command writes.
func (p tab) written(command string) string {
	p.Helper()
	_, stderr, _ := oddsmith(p.T, append(strings.Fields(command), "-o", "written.yaml")...)
	text, err := os.ReadFile("written.yaml")
	if err != nil {
		p.Fatalf("%s: %s", command, stderr)
	}
	return string(text)
}

func walkKeepDC(p tab) {
	const other = "extends: theralis\ndice: d12\n"
	p.drop("house.yaml", other)
	p.open("Explore")
	p.choose("#ruleset", "pathfinder")
	p.press("#search", "catch yourself on a wall")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.chanceIs(5) // +15 against 15 + 20
	p.press("[name=dc]", kb.ArrowLeft+kb.ArrowLeft)
	p.click("#keep-dc")
	p.shows("#notice", "a new ruleset, house-2.yaml")
	p.stored("house-2.yaml", "catch-on-wall: {dc: surface_dc + 18}")
	p.headlines("-r house-2.yaml --skill athletics --task catch-on-wall --level 10 --build trained --method exact")
	p.chanceIs(15)

	p.choose("#ruleset", "pathfinder")
	p.press("#search", "climb a tree")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.chanceIs(100)
	p.press("[name=dc]", kb.ArrowRight+kb.ArrowRight)
	p.click("#keep-dc")
	p.shows("#notice", "your house-2.yaml")
	p.stored("house-2.yaml", "surface_dc + 18}\n      tree: {dc: 17}")
	p.chanceIs(95)
	p.storedIs("house.yaml", other)
	p.click("#undo")
	p.click("#undo")
	p.valueIs("#ruleset", "pathfinder")
}

type changelog struct {
	Changes []struct {
		Skill, Task string
		Now         json.RawMessage
	}
}

// dcsIn lists what a ruleset changes of another.
func (p tab) dcsIn(original, changed string) (dcs []string) {
	p.Helper()
	for _, change := range printed[changelog](p, "rules diff "+original+" "+changed).Changes {
		dcs = append(dcs, fmt.Sprintf("%s %s", change.Task, change.Now))
	}
	return dcs
}

func walkTakeSuggestions(p tab) {
	p.written("audit -r kirthfinder --skill heal")
	all := p.dcsIn("kirthfinder", "written.yaml")
	p.click(".report > .scroll .take-dc")
	p.stored("house.yaml", "dc:")
	p.agrees("#audit", "audit -r house.yaml --skill heal")
	some := p.dcsIn("kirthfinder", "house.yaml")
	if len(some) != 1 || len(all) < 2 || !slices.Contains(all, some[0]) {
		p.Errorf("one suggestion changes %v, and the command line's file %v", some, all)
	}

	p.choose("#ruleset", "kirthfinder")
	p.agrees("#audit", "audit -r kirthfinder --skill heal")
	p.click("#take-all")
	p.shows("#notice", "Nothing was changed")
	p.click("#undo")
	p.agrees("#audit", "audit -r kirthfinder --skill heal")
	p.click("#take-all")
	p.until("location.search.includes('house.yaml') && !document.getElementById('take-all')")
	p.stored("house.yaml", "dc:")
	if got := p.dcsIn("kirthfinder", "house.yaml"); !slices.Equal(got, all) {
		p.Errorf("all the suggestions change %v, but the command line's file %v", got, all)
	}
}

func walkTakeTable(p tab) {
	const locks = "levels: 1..5\nskills:\n  locks:\n    tables: {locks: [simple, good, best]}\n    tasks:\n" +
		"      simple: {dc: 10} # a latch\n      good: {dc: 25}\n      Best: {dc: 40}\n  swim: {tasks: {sea: {dc: 50}}}\n"
	p.drop("ours.yaml", locks)
	p.written("audit -r ours.yaml --skill locks")
	writeText(p.T, "before.yaml", locks)
	want := p.dcsIn("ours.yaml", "written.yaml")
	p.open("Audit")
	p.click("#suggested-dcs .take-dc:has(small)")
	p.shows("#notice", "of its table")
	p.stored("ours.yaml", "# a latch")
	if got := p.dcsIn("before.yaml", "ours.yaml"); len(got) < 2 || !slices.Equal(got, want) {
		p.Errorf("the page changes %v, but the command line's file %v", got, want)
	}
	p.click("#undo")
	p.storedIs("ours.yaml", locks)
}

func walkTakeForSheet(p tab) {
	p.drop("tasks.csv", "skill,task,dc\nAthletics,Vault a cart,5\nAthletics,Leap the moon,90\n")
	p.shows("#sheet", "Leap the moon")
	p.open("Audit")
	p.agrees("#audit", "audit -r pathfinder --tasks tasks.csv")
	p.written("audit -r pathfinder --tasks tasks.csv")
	p.click("#take-all")
	p.stored("house.yaml", "Vault a cart")
	p.agrees("#audit", "audit -r house.yaml")
	if got, want := p.dcsIn("pathfinder", "house.yaml"), p.dcsIn("pathfinder", "written.yaml"); len(got) == 0 || !slices.Equal(got, want) {
		p.Errorf("the page changes %v, but the command line's file %v", got, want)
	}
}

func walkServedDC(p tab) {
	p.click("#keep-dc")
	p.storedIs("house.yaml", "extends: Our Book.yaml\nname: Our Book (ours)\nskills:\n  swim:\n    tasks:\n      sea: {dc: 18}\n")
	p.headlines("-r house.yaml --skill swim --task sea --level 1 --build trained --method exact")
	p.chanceIs(30) // +3 against 18
	p.open("House rules")
	p.click("[name=part][value=tasks]")
	p.shows("[data-task=sea] .reset", "15")
}

func walkAuditDC(p tab) {
	const button = `.edit-dc[data-owner*='"brick-wall"']`
	p.script(fmt.Sprintf("[...document.querySelectorAll(%q)].find((node) => node.offsetParent).focus()", button))
	p.do(chromedp.KeyEvent(kb.Enter))
	p.until("document.activeElement.matches('#dc-editor input')")
	p.do(chromedp.KeyEvent("27"))
	p.storedIs("house.yaml", "extends: pathfinder\nname: Pathfinder house rules (ours)\nskills:\n  athletics:\n    tasks:\n      brick-wall: {dc: 27}\n")
	p.agrees("#audit", "audit -r house.yaml --skill athletics")
	p.shows(button, "27")
	p.shows("#dc-editor .reset", "25")
	p.do(chromedp.KeyEvent(kb.Escape))
	p.until("document.activeElement.matches(%q) && !document.getElementById('dc-editor')", button)

	p.choose("#ruleset", "dnd5e")
	p.shows("#audit .report", "ladder")
	p.script(`[...document.querySelectorAll('.edit-dc[data-owner*=medium]')].find((node) => node.offsetParent).click()`)
	p.until("document.activeElement.matches('#dc-editor input')")
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	p.stored("house-2.yaml", "easy: 10\n  medium: 14\n  hard: 20")
}

// unfold opens a folded group by the keyboard. The last edit may still be moving it from under a mouse.
func (p tab) unfold(group string) {
	p.Helper()
	p.press(group+" summary", kb.Enter)
	p.until("document.querySelector(%q).open", group)
}
