package main

import (
	"fmt"
	"slices"
	"testing"

	"github.com/chromedp/chromedp"
)

const (
	brickWall = "-r pathfinder --skill athletics --task brick-wall"
	// exactWall is that check as an address. Exact odds are quick, and can be held against a rulebook.
	exactWall = "?rules=pathfinder&skill=athletics&task=brick-wall&level=10&method=exact"
)

// TestPage walks each view as a user does, and holds what it shows against the command line.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for _, walk := range []struct {
		name, query string
		steps       func(tab)
	}{
		{"explore", "", walkExplore},
		{"map", "?method=sim", walkMap},
		{"search", "", walkSearch},
		{"the rules' own DC", "?rules=d20&method=exact", walkOwnDC},
		{"games of pools", "?rules=yearzero&method=exact", walkPoolGames},
		{"map of a ladder", "?rules=mastery&skill=climb&method=exact", walkLadderMap},
		{"overridden DC", exactWall + "&map=dc", walkOverride},
		{"map of a skill", exactWall, walkSkillMap},
		{"lasting settings", exactWall + "&build=own&class=fighter", walkLastingSettings},
		{"back while typing", exactWall + "&build=own&ability=1", walkBackWhileTyping},
		{"late reply", "", walkLateReply},
		{"downloads", "", walkDownloads},
		{"early download", exactWall, walkEarlyDownload},
		{"compare", "?view=compare", walkCompare},
		{"balance", "?view=balance", walkBalance},
		{"balance for whom", exactWall + "&view=balance", walkBalanceCharacter},
		{"balance a setting", "", walkBalanceSetting},
		{"spend", "?view=spend&level=5", walkSpend},
		{"party", exactWall + "&view=party", walkParty},
		{"party in other games", "?view=party&rules=yearzero", walkPartyElsewhere},
		{"dropped parties", exactWall, walkDroppedParties},
		{"best ranks", exactWall + "&concept=tree&concept=narrow-beam", walkBestRanks},
		{"scene", "?view=scene&rules=pathfinder&level=5", walkScene},
		{"scene from its parts", "?view=scene&rules=d20", walkSceneParts},
		{"tasks of a scene", "?view=scene&rules=mastery&level=5", walkSceneTasks},
		{"dropped scene", "?view=scene&rules=pathfinder", walkDroppedScene},
		{"audit", "?view=audit&rules=kirthfinder", walkAudit},
		{"audit by skill", "?view=audit&rules=pathfinder&only=diplomacy", walkAuditSkills},
		{"audit's links", "?view=audit&rules=pathfinder&only=athletics&set=armor%3D4&ranks=1&method=exact", walkAuditLinks},
		{"audit and back", "?view=audit&rules=pathfinder", walkAuditBack},
		{"audit in full", "", walkAuditInFull},
		{"audit without tasks", "?view=audit&rules=pbta", walkAuditWithoutTasks},
		{"dice", "?view=dice", walkDice},
		{"house rules", "?view=house&edit=text", walkHouseRules},
		{"table of tasks", exactWall, walkTaskTable},
		{"tiers", "?rules=kirthfinder&level=1", walkTiers},
		{"system from nothing", exactWall + "&view=house", walkSystemFromNothing},
		{"core rules", exactWall, walkCoreRules},
		{"fit", exactWall, walkFit},
		{"keep a DC", exactWall, walkKeepDC},
		{"take suggestions", "?view=audit&rules=kirthfinder&only=heal", walkTakeSuggestions},
		{"take a whole table", "", walkTakeTable},
		{"take for a spreadsheet", exactWall, walkTakeForSheet},
		{"a DC in the audit", "?view=audit&rules=pathfinder&only=athletics", walkAuditDC},
		{"two tabs", exactWall + "&view=house&edit=text", walkTwoTabs},
		{"earlier versions", exactWall + "&view=house&edit=text", walkEarlierVersions},
		{"dropped files", "?edit=text", walkDroppedFiles},
		{"kinds of file", exactWall, walkFileKinds},
		{"several files", exactWall, walkSeveralFiles},
		{"back to a removed file", exactWall, walkBackToRemovedFile},
		{"link", exactWall, walkLink},
		{"link to the example party", exactWall, walkLinkToExampleParty},
		{"odd links", exactWall, walkOddLinks},
		{"stored by version 1", exactWall, walkVersion1},
		{"starter", exactWall + "&view=house&edit=text", walkStarter},
		{"slips in YAML", exactWall + "&view=house&edit=text", walkYAMLSlips},
		{"messages in sight", "?view=dice&method=exact", walkMessagesInSight},
		{"first views", exactWall, walkFirstViews},
		{"map of contests", "?rules=kirthfinder&task=sneak&vs=7&map=task&method=exact", walkMapOfContests},
		{"word forms", exactWall, walkWordForms},
		{"server restart", exactWall, walkServerRestart},
		{"kept choices", exactWall, walkKeptChoices},
		{"all columns", exactWall, walkAllColumns},
		{"settings of a procedure", "?rules=pathfinder&task=sneak&procedure=group&method=exact", walkProcedureSettings},
		{"focus", exactWall, walkFocus},
		{"held key", exactWall, walkHeldKey},
		{"phone", "", walkPhone},
	} {
		t.Run(walk.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			walk.steps(openTab(browser, t, serving(t)+walk.query)) // a server each, for a browser keeps drafts by address
		})
	}
	t.Run("served file named like an example", func(t *testing.T) {
		t.Chdir(t.TempDir())
		writeText(t, "genesys.yaml", "dice: d4\n")
		p := openTab(browser, t, serving(t, "-r", "genesys.yaml")+"?rules=genesys&build=bonus&bonus=0&dc=4&method=exact")
		p.chanceIs(25)
	})
	t.Run("a DC of a served file", func(t *testing.T) {
		t.Chdir(t.TempDir())
		writeText(t, "Our Book.yaml", "skills: {swim: {tasks: {sea: {dc: 15}}}}\n")
		walkServedDC(openTab(browser, t, serving(t, "-r", "Our Book.yaml")+"?rules=our-book&task=sea&dc=18&level=1&method=exact"))
	})
	t.Run("served file", func(t *testing.T) {
		t.Chdir(t.TempDir())
		writeText(t, "ours.yaml", "dice: d20\n")
		p := openTab(browser, t, serving(t, "-r", "ours.yaml"))
		const command = "-r ours.yaml --dc 15 --level 5 --build trained"
		p.headlines(command)
		writeText(t, "ours.yaml", "dice: d100\n")
		p.shows("#check .list:not(:has(.bar))", "d100")
		p.headlines(command)
	})
}

// headlines waits for the page to show the check with these flags, and its chance.
func (p tab) headlines(flags string) {
	p.Helper()
	p.shows("#check .headline b", p.agrees("#check", "check "+flags).Cells[0].Success.percent(1)+"%")
}

// chanceIs waits for the check on top to show a chance, in percent, as nearly as its one decimal can.
func (p tab) chanceIs(percent float64) {
	p.Helper()
	p.until("Math.abs(parseFloat(document.querySelector('#check:not(.failed) .headline b')?.textContent) - %v) < 0.06", percent)
	p.settle()
}

// open goes to a view by its name.
func (p tab) open(view string) {
	p.Helper()
	p.click(fmt.Sprintf("#views a:nth-child(%d)", 1+slices.Index(p.texts("#views a"), view)))
	p.shows("#views [aria-current]", view)
}

// holds compares cells of the page with the command line's, in order.
func (p tab) holds(selector string, found figures) {
	p.Helper()
	var want []string
	for _, cell := range found.Cells {
		want = append(want, cell.Success.percent(0))
	}
	if got := p.texts(selector); !slices.Equal(got, want) {
		p.Errorf("the page shows %v\nbut the command line %v", got, want)
	}
}

const shaded = " .scroll:first-of-type .field tbody td:not(.n, .w)"

func walkPhone(p tab) {
	p.do(chromedp.EmulateViewport(360, 740))
	for i, name := range p.texts("#views a") {
		p.click(fmt.Sprintf("#views a:nth-child(%d)", i+1))
		p.shows("#views [aria-current]", name)
		p.settle()
		if !evaluate[bool](p, "document.documentElement.scrollWidth <= innerWidth && !document.querySelector('.failed')") {
			p.Errorf("%s fails, or is wider than a phone", name)
		}
	}
}
