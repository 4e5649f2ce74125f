package main

import (
	"strings"

	"github.com/chromedp/chromedp/kb"
)

// sceneHolds waits for a scene's file to hold some text, and holds the page's answer against the command line's.
func (p tab) sceneHolds(file, part, flags string) (text string) {
	p.Helper()
	text = p.stored(file, part)
	p.shows("#scene .headline b", p.agrees("#scene", "scene "+file+flags+" --method exact").Cells[0].Success.percent(1)+"%")
	return text
}

func (p tab) sceneChanceIs(percent string) {
	p.Helper()
	p.until("document.querySelector('#scene:not(.failed) .headline b')?.textContent === %q", percent+"%")
}

func walkScene(p tab) {
	holds := func(part string) string { p.Helper(); return p.sceneHolds("scene.yaml", part, " --level 5") }
	for _, rules := range []string{"blades", "pathfinder"} { // the example follows the rules
		p.choose(labelled("Rules"), rules)
		p.stored("scene.yaml", "rules: "+rules)
		p.until("document.querySelector('#scene:not(.failed) .headline')")
	}
	holds("The moat")
	p.shows("#scene figure svg", "The vault")

	p.press(labelled("Name of the obstacle"), "Ditch: deep")
	holds(`next: "Ditch: deep"`)
	p.press(labelled("Name of the obstacle"), "the vault")
	p.shows("#open-obstacle .fault", "Another obstacle has that name")
	p.press(labelled("Name of the obstacle"), "Ditch")
	p.click("#down-0")
	p.hasFocus("#down-1")
	p.shows("#obstacle-1 header", "2. Ditch")

	p.click("#add-obstacle")
	p.hasFocus(labelled("Name of the obstacle"))
	holds("New obstacle") // it works as it comes
	p.pickTask("any bluff")
	p.press(labelled("DC"), "12 + alarm")
	p.choose(labelled("Helpers"), "1")
	p.choose(labelled("On failure"), "next 2")
	p.choose(labelled("On failure: add an effect"), "add alarm")
	p.press(labelled("Name of counter 1"), "Noise"+kb.Tab)
	if text := holds("dc: 12 + noise"); strings.Contains(text, "alarm") || !strings.Contains(text, "failure: {next: The vault, add: {noise: 1}}") {
		p.Errorf("the scene is:\n%s", text)
	}

	p.click("#remove-ends-0")
	p.shows("#scene .error", "“+ Ending”")
	p.click("#add-ends")
	holds("noise >= 3")

	p.press("[name=target]", kb.ArrowLeft)
	const tune = "balance --scene scene.yaml --level 5 --target 65 --method exact"
	p.shows("#shift .headline", p.agrees("#shift", tune).Cells[0].Success.percent(1)+"%")
	p.click("[name=play][value=simple]")
	p.agrees("#scene", "scene scene.yaml --play simple --level 5 --method exact")

	p.open("Party")
	p.stored("party.yaml", "Mira")
	p.open("Scene")
	p.click("[name=play][value='']")
	p.choose("#scene-party", "party.yaml")
	p.choose(labelled("Who rolls"), "Sera")
	p.sceneHolds("scene.yaml", "who: Sera", "")
}

// walkSceneParts builds on one check of 50%, so that each chance can be worked out by hand.
func walkSceneParts(p tab) {
	p.drop("door.yaml", "rules: d20\nstress: yes\nparty: [{name: Ann, skills: {force: 0}}]\nobstacles:\n  door:\n    skill: force\n    dc: 11 # stuck\n")
	p.sceneChanceIs("50.0")
	p.click("#add-resources")
	p.sceneChanceIs("75.0") // one reroll
	p.click("#add-ends")
	p.choose(labelled("On failure: add an effect"), "add alarm")
	p.stored("door.yaml", "alarm: 1")
	p.sceneChanceIs("75.0") // a failure still ends it
	p.choose(labelled("On failure"), "next 0")
	p.sceneChanceIs("93.8") // four tries
	p.press(labelled("caught: the number"), "2")
	p.sceneChanceIs("87.5")
	p.choose(labelled("Whether caught is a win"), "win")
	p.sceneChanceIs("100")
	p.click("#undo")
	p.click("#remove-resources-0")
	p.sceneChanceIs("75.0")

	p.click("#add-way")
	p.hasFocus(labelled("Name of the way"))
	p.press(labelled("DC"), "3")
	p.sceneChanceIs("95.0") // the old way first, and then the new one at 90%
	p.click("#open-members")
	p.press(labelled("Ann's Force: whole bonus"), "1")
	p.sceneChanceIs("97.8") // 1 - 0.45 * 0.05
	p.sceneHolds("door.yaml", "dc: 11 # stuck", "")

	p.choose(labelled("On failure"), "own")
	p.choose(labelled("Whether turned back is a win"), "win")
	p.sceneChanceIs("100")
	p.click("#remove-way")  // and its ending with it
	p.sceneChanceIs("79.8") // 1 - 0.45 * 0.45
}

// walkSceneTasks picks tasks that need more than their name: a DC for a task of many rolls, and an opponent.
func walkSceneTasks(p tab) {
	p.pickTask("long climb")
	p.sceneHolds("scene.yaml", "task: long-climb", " --level 5")
	p.choose(labelled("Against"), "vs")
	p.pickTask("any swim")
	if text := p.sceneHolds("scene.yaml", "skill: swim\n", " --level 5"); !strings.Contains(text, "vs: 5") {
		p.Errorf("the scene is:\n%s", text)
	}
}

func walkDroppedScene(p tab) {
	const scene = `# Tonight
rules: ours.yaml
party: party.yaml
settings: {guards: 2} # or 3
obstacles:
  gate: # north
    name: The gate
    task: brick-wall
    with: [slippery]
    dc: 10 + guards
    failure: {next: yard}
  yard: {skill: stealth, dc: 15}
`
	p.open("Party")
	p.stored("party.yaml", "Mira") // the example is not the scene's party, whatever its name
	p.drop("night.yaml", scene)
	p.shows("#scene .advice", "needs ours.yaml, which is not on this page. Add it with “Open a file…”, or choose another under “Rules”")
	p.drop("ours.yaml", "extends: pathfinder\ndice: 2d10\n")
	p.shows("#scene .advice", "under “Party”")
	p.drop("party.yaml", "characters: [{name: Ann, skills: {athletics: 3, stealth: 2}}]\n")
	p.sceneHolds("night.yaml", "gate", "")
	for _, kept := range []string{"settings: {guards: 2}", "with: [slippery]"} {
		p.until("[...document.querySelectorAll('.others code')].some(({textContent}) => textContent === %q)", kept)
	}

	p.press(labelled("Name of the obstacle"), "The arch")
	p.click("#open-obstacle-1")
	p.press(labelled("Name of the obstacle"), "Court")
	p.storedIs("night.yaml", strings.NewReplacer("The gate", "The arch", "yard", "Court").Replace(scene))
	p.click("#remove-obstacle-1")
	p.stored("night.yaml", "failure: {end: success}")
	p.sceneChanceIs("100")
}
