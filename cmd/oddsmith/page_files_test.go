package main

import (
	"fmt"
	"path/filepath"
	"slices"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

func walkHouseRules(p tab) {
	const name = `<img src=x onerror=alert(1)>`
	p.press("#draft", "extends: pathfinder")
	p.script(fmt.Sprintf("document.execCommand('insertText', false, %q)", "\nname: "+name+"\ndice: d")) // as a paste does
	p.shows("#faults", "Line 3")
	p.shows(".lines .faulty", "dice: d")
	p.do(chromedp.KeyEvent("10"))
	p.until("!document.querySelector('.faulty')")
	p.do(chromedp.Reload())
	p.shows("#house .report", name)
	p.until("!document.querySelector('main img')")
	file, text := p.saved(func() { p.click("#save-draft") })
	writeText(p.T, file, text)
	found := p.agrees("#house", "compare -r pathfinder,draft.yaml --skill athletics --task brick-wall --level 1..20 --build trained")
	p.holds("#house .scroll:nth-of-type(2) .field tbody td:not(.n, .w)", found)

	p.click("#drop-draft")
	p.until("document.getElementById('draft').value.includes('Our table')")
	p.click("#undo-draft")
	p.draftIs(text)
	p.click("#views a")
	p.agrees("#check", "check -r draft.yaml --skill athletics --task brick-wall --level 10 --build trained")
	p.shows("#check .subtitle", name)
}

func (p tab) draftIs(text string) {
	p.Helper()
	p.until("document.getElementById('draft')?.value === %q", text)
}

// drop drags files, each a name and a text, onto the page. The command line finds the same ones in its folder.
func (p tab) drop(namesAndTexts ...string) {
	p.Helper()
	p.script("window.dataTransfer = new DataTransfer()")
	for file := range slices.Chunk(namesAndTexts, 2) {
		writeText(p.T, file[0], file[1])
		p.script(fmt.Sprintf("dataTransfer.items.add(new File([%q], %q))", file[1], file[0]))
	}
	p.script("document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}))")
}

func walkDroppedFiles(p tab) {
	p.drop("my rules.yaml", "extends: pathfinder\nskills: {athletics: {tasks: {tree: {dc: 18}}}}\n")
	p.agrees("#house", "compare -r 'pathfinder,my rules.yaml' --build trained")
	p.shows("#house .report", "Climb a tree")

	writeText(p.T, "tasks.csv", "task,dc\nVault a cart,12\nSwing from a rope,12.5\n")
	whole, _ := filepath.Abs("tasks.csv")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{whole}))
	p.shows(".lines .faulty", "Swing from a rope")
	p.drop("tasks.csv", "skill,task,dc\nAthletics,Vault a cart,12\nAthletics,Climb a tree,21\n")
	p.holds("#sheet"+shaded, p.agrees("#sheet", "table -r 'my rules.yaml' --tasks tasks.csv --level 1..20 --build trained"))
	p.agrees("#before-sheet", "table -r 'my rules.yaml' --skill athletics --task tree --level 1..20 --build trained")

	p.drop("party.yaml", "characters: [{name: Mira, skills: {athletics: 7}}, {name: Tor, skills: {athletics: 2}}]\n")
	p.shows("#views [aria-current]", "Party")
	p.click("#views a")
	p.press("#search", "tree")
	p.shows("#found [aria-selected=true]", "DC 21") // the spreadsheet's comes first
	p.do(chromedp.KeyEvent(kb.ArrowDown))
	p.shows("#found [aria-selected=true]", "DC 18")
	p.do(chromedp.KeyEvent(kb.Enter))
	for i, cell := range p.agrees("#check", "check -r 'my rules.yaml' --skill athletics --task tree --party party.yaml").Cells {
		p.shows(fmt.Sprintf("#check tbody tr:nth-child(%d)", i+1), cell.Success.percent(0)+"%")
	}
}

func walkFileKinds(p tab) {
	const house = "Extends: 'Theralis'\ndice: 2d10\n"
	p.drop("house.yaml", house)
	p.agrees("#house", "compare -r theralis,house.yaml --build trained")

	p.drop("party.yaml", "Characters:\n  - {name: Mira, skills: {athletics: 7}}\n")
	p.shows("#chips-file", "party.yaml")
	p.drop("slip.yaml", "Characters:\n  - name: Mira: the bold\n")
	p.shows("#chips-file", "slip.yaml")
	p.drop("scenario.yaml", "Studies: [{command: dice, dice: d6}]\n")
	p.shows("#notice", "scenario.yaml is a scenario")
	p.holdsFiles("party.yaml", "slip.yaml")

	p.drop("crew.csv", "Name,Climb\nMira,+7\n", "page.md", "## Climb\n\nWall | DC\n-|-\nIvy | 10 (Easy)\n")
	p.shows("#chips-file", "page.md")
	if got := p.texts("#chips-file label"); !slices.Equal(got, []string{"house.yaml", "party.yaml", "slip.yaml", "crew.csv", "page.md"}) {
		p.Errorf("the page holds %v", got)
	}
	p.shows("#sheet", "Ivy")
}

func walkTwoTabs(p tab) {
	const start = "extends: pathfinder\nname: a"
	p.paste("#draft", start)
	other := openTab(p.ctx, p.T, evaluate[string](p, "location.href"))
	other.paste("#draft", start+"b")
	p.draftIs(start + "b") // although the cursor is still in its box

	p.script("document.getElementById('draft').setSelectionRange(999, 999)")
	p.do(chromedp.KeyEvent("c"))
	other.draftIs(start + "bc")

	// A change of which a tab has not heard yet is kept as an earlier version.
	p.script(`localStorage['oddsmith.drafts'] = localStorage['oddsmith.drafts'].replace('abc', 'unheard')`)
	p.do(chromedp.KeyEvent("d"))
	other.draftIs(start + "bcd")
	other.click("#undo-draft")
	p.draftIs("extends: pathfinder\nname: unheard")
}

func walkEarlierVersions(p tab) {
	const typed = "extends: theralis\nname: Hours of work\n"
	p.paste("#draft", typed)
	p.shows("#house .report", "Hours of work")
	p.shows("#house .take", "theralis")
	p.click("#drop-draft")
	p.click("#drop-draft")
	p.until("document.getElementById('draft').value.includes('extends: theralis\\nname: Our table')")
	p.do(chromedp.Reload())
	p.click("#undo-draft")
	p.draftIs(typed)

	p.drop("draft.yaml", "dice: d12\n", "draft.yaml", "dice: d10\n")
	p.draftIs("dice: d10\n")
	p.click("#versions summary")
	p.click("#versions li:nth-child(2) button")
	p.draftIs(typed)
	got := evaluate[[]string](p, "[...document.querySelectorAll('#versions button')].map(({title}) => title)")
	if !slices.Equal(got, []string{"dice: d10\n", "dice: d12\n"}) {
		p.Errorf("the earlier versions are %q", got)
	}
}
