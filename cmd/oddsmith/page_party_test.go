package main

import (
	"fmt"
	"slices"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// partyHolds holds a card's members and their group against the command line.
func (p tab) partyHolds(card, flags string) {
	p.Helper()
	members := p.agrees(card, "check "+flags).Cells
	group := printed[struct{ Group []struct{ Success chance } }](p, "check "+flags).Group
	shows := func(table, row int, c chance) {
		p.Helper()
		p.until("[...document.querySelectorAll('%s tbody')[%d]?.rows[%d]?.cells ?? []].some(({textContent: text}) => text.includes('%%') && Math.abs(parseFloat(text) - %s) < 0.06)",
			card, table, row, c.percent(2))
	}
	for i, member := range members {
		shows(0, i, member.Success)
	}
	for i, atLeast := range group {
		shows(1, i, atLeast.Success)
	}
	if len(group) < 2 {
		p.Errorf("%s has no group", flags)
	}
}

func (p tab) hasFocus(selector string) {
	p.Helper()
	p.until("document.activeElement.matches(%q)", selector)
}

func walkParty(p tab) {
	const flags = brickWall + " --party party.yaml --method exact"
	p.stored("party.yaml", "Mira")
	p.partyHolds("#members-odds", flags)

	// A fighter has 2 points a level. 5 ranks, the class bonus and Strength 6 make +14, which needs an 11 for DC 25.
	p.choose(labelled("Mira's class"), "fighter")
	p.press(labelled("Mira's Strength"), "6")
	p.shows("#row-points td", "12 of 10")
	p.shows("#members-odds tbody tr", "50%")
	p.shows("#row-chance td", "50%")
	p.press(labelled("Mira's Stealth: ranks"), kb.ArrowDown+kb.ArrowDown)
	p.shows("#row-points td", "10 of 10")
	p.press(labelled("Bram's Stealth: ranks"), "6")
	p.shows("#row-skill-stealth-ranks .over", "max 5")

	p.click("#open-athletics")
	p.press(labelled("Sera's Athletics: other modifiers"), "2")
	p.press(labelled("Tobin's Athletics: whole bonus"), "19")
	p.choose("#add-setting", "armor")
	p.press(labelled("Bram's Armor"), "1")
	p.click("#copy-member-0")
	p.hasFocus(labelled("Name of member 5"))
	p.press(labelled("Name of member 5"), "No: 1")
	p.stored("party.yaml", "No: 1")
	p.click("#remove-member-1")
	p.until("document.querySelectorAll('#members thead th').length === 4")
	p.click("#add-member")
	text := p.stored("party.yaml", "New member")
	if !strings.Contains(text, "athletics: 19") || !strings.Contains(text, "misc: 2") || strings.Contains(text, "Bram") {
		p.Errorf("the party is:\n%s", text)
	}
	p.partyHolds("#members-odds", flags)

	p.open("Explore")
	p.click("[name=build][value=party]")
	p.partyHolds("#check", flags)
}

// walkPartyElsewhere goes through games with no skills, no levels or no ranks.
func walkPartyElsewhere(p tab) {
	p.stored("party.yaml", "yearzero")
	p.partyHolds("#members-odds", "-r yearzero --skill climb --party party.yaml --method exact")
	p.choose("#ruleset", "pbta")
	p.stored("party.yaml", "pbta")
	p.until("!document.querySelector('#row-level, #row-class, [id$=-ranks]')")

	p.press("#add-skill", "Read a room"+kb.Enter)
	p.hasFocus(labelled("Mira's Read a room: ability modifier"))
	p.press(labelled("Mira's Read a room: ability modifier"), "3")
	p.click("#roll-read-a-room")
	p.stored("party.yaml", "Read a room: {ability: 3}")
	p.shows("#members-odds tbody tr", "91.7%") // 33 of 36 throws are 4 or more
	p.open("Explore")
	p.click("[name=build][value=party]")
	p.partyHolds("#check", "-r pbta --skill read-a-room --party party.yaml")

	p.open("Party")
	p.choose("#ruleset", "pathfinder") // a party that was edited stays
	p.click("#use-own-rules")
	p.partyHolds("#members-odds", "-r pbta --skill read-a-room --party party.yaml --method exact")
}

func walkDroppedParties(p tab) {
	const crew = "# Ours\ncharacters:\n  - name: Ann # the thief\n    skills: {Athletics: +9} # with rope\n  - {name: Bo, skills: {athletics: 12}}\n"
	p.drop("crew.yaml", crew)
	p.press(labelled("Ann's Athletics: whole bonus"), "14")
	p.storedIs("crew.yaml", strings.Replace(crew, "+9", "14", 1))
	p.partyHolds("#members-odds", brickWall+" --party crew.yaml --method exact")

	p.drop("sheet.csv", "Name,Level,Class,Str,Athletics ranks\nCy,6,fighter,+3,6\nDi,6,rogue,+1,4\n")
	p.partyHolds("#members-odds", brickWall+" --party sheet.csv --method exact")
	p.shows("#row-points td", "6 of 12")
	p.until("!document.querySelector('#members input')")
	shown := p.texts("#members-odds tbody td")
	p.click("#copy-sheet")
	p.stored("sheet.yaml", "Di")
	p.partyHolds("#members-odds", brickWall+" --party sheet.yaml --method exact")
	if copied := p.texts("#members-odds tbody td"); !slices.Equal(copied, shown) {
		p.Errorf("the sheet gave %v, but its copy %v", shown, copied)
	}

	p.drop("pool.yaml", "rules: blades\ncharacters: [{name: A, skills: {prowl: {ranks: 1}}}, {name: B, skills: {prowl: {ranks: 2}}}]\n")
	p.partyHolds("#members-odds", "-r blades --skill prowl --party pool.yaml --method exact")
	p.shows("#members-odds", "87.5%") // one of three dice shows 4 or more
}

func walkBestRanks(p tab) {
	const party = "rules: pathfinder\ncharacters:\n  - name: Ann # keep\n    level: 1\n    class: fighter\n    skills: {stealth: {ranks: 1, misc: 2}, heal: {ranks: 1}}\n"
	p.drop("party.yaml", party)
	p.click("#find-ranks")
	const command = "spend -r pathfinder --task tree,narrow-beam --party party.yaml"
	p.agrees("#spend", command)
	p.click(labelled("Give them to Ann"))
	text := p.stored("party.yaml", "athletics")
	for skill, ranks := range printed[struct {
		Cells []struct{ Spent map[string]int }
	}](p, command).Cells[0].Spent {
		if !strings.Contains(text, fmt.Sprintf("%s: {ranks: %d}", skill, ranks)) {
			p.Errorf("%s lacks %d ranks in %s", text, ranks, skill)
		}
	}
	if !strings.Contains(text, "stealth: {misc: 2}") || !strings.Contains(text, "# keep") || strings.Contains(text, "heal") {
		p.Errorf("the party is:\n%s", text)
	}
	p.click("#see-party")
	p.shows("#row-points td", "2 of 2")
	p.click("#undo")
	p.storedIs("party.yaml", party)

	// At level 10, a custom character fills both skills with the 20 points on the slider.
	p.open("Spend")
	p.click("[name=build][value=own]")
	p.agrees("#spend", "spend -r pathfinder --task tree,narrow-beam --level 10 --points 20")
	p.click("#take-ranks button:last-of-type")
	p.stored("party.yaml", "New member")
	p.click("#see-party")
	p.valueIs(labelled("New member's level"), "10")
	p.valueIs(labelled("New member's Athletics: ranks"), "10")
}
