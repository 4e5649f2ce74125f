package main

import (
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

const brickWall = "-r pathfinder --skill athletics --task brick-wall"

// TestPage walks each view as a user does, and holds what it shows against the command line.
func TestPage(t *testing.T) {
	browser := startBrowser(t)
	for _, walk := range []struct {
		name, query string
		steps       func(tab)
	}{
		{"explore", "", walkExplore},
		{"map", "", walkMap},
		{"search", "", walkSearch},
		{"late reply", "", walkLateReply},
		{"downloads", "", walkDownloads},
		{"compare", "?view=compare", walkCompare},
		{"balance", "?view=balance", walkBalance},
		{"audit", "?view=audit&rules=kirthfinder", walkAudit},
		{"dice", "?view=dice", walkDice},
		{"house rules", "?view=house", walkHouseRules},
		{"dropped files", "", walkDroppedFiles},
		{"phone", "", walkPhone},
	} {
		t.Run(walk.name, func(t *testing.T) {
			t.Chdir(t.TempDir())
			walk.steps(openTab(browser, t, serving(t)+walk.query)) // a server each, for a browser keeps drafts by address
		})
	}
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
	found := p.agrees("#map", "table "+brickWall+" --level 1..20 --build all")
	p.holds("#map"+shaded, found)
	const specialistAt3 = "#map tbody tr:nth-child(4) td:nth-of-type(3)"
	x, y := p.middle(specialistAt3)
	p.do(chromedp.MouseEvent("mouseMoved", x, y))
	cell := found.Cells[3*20+2].Success
	p.shows("#hint:not([hidden])", fmt.Sprintf("%s%% (95%% interval %.2f to %.2f%%)", cell.percent(2), 100*cell.Low, 100*cell.High))
	p.click(specialistAt3)
	p.headlines(brickWall + " --level 3 --build specialist")
	p.press("#map .scroll", kb.ArrowUp+kb.ArrowUp+kb.ArrowRight+kb.Enter)
	p.headlines(brickWall + " --level 4 --build trained")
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

// walkLateReply holds back the reply for level 11, as a slow network might, until that for level 12 is on show.
func walkLateReply(p tab) {
	p.script(`{
		const send = fetch, gate = Promise.withResolvers();
		window.release = gate.resolve;
		window.fetch = async (path, options) => {
			if (!options.body.includes('"11"')) return send(path, options);
			const answer = await (await send(path, {...options, signal: null})).json();
			window.held = options.signal;
			return {ok: true, json: () => gate.promise.then(() => answer)};
		};
	}`)
	p.press("[name=level]", kb.ArrowRight)
	p.until("window.held")
	p.press("[name=level]", kb.ArrowRight)
	p.headlines(brickWall + " --level 12 --build trained")
	p.until("held.aborted")
	p.script("release(), new Promise(requestAnimationFrame)")
	if got := p.texts("#check .subtitle")[0]; !strings.HasSuffix(got, "level 12") {
		p.Errorf("the late reply took over: %s", got)
	}
}

// saved clicks a button, and returns the name and the bytes of the file that it offers.
func (p tab) saved(button string) (name, content string) {
	p.Helper()
	p.script(`window.offered = null;
		URL.createObjectURL = (blob) => { window.blob = blob; return ''; };
		HTMLAnchorElement.prototype.click = function () { window.offered = this.download; }`)
	p.click(button)
	p.until("offered")
	var bytes []byte
	for _, b := range evaluate[[]int](p, "blob.arrayBuffer().then((buffer) => [...new Uint8Array(buffer)])") {
		bytes = append(bytes, byte(b))
	}
	return evaluate[string](p, "offered"), string(bytes)
}

func walkDownloads(p tab) {
	for _, format := range []string{"csv", "xlsx", "png", "pdf"} {
		want, _, _ := oddsmith(p.T, strings.Fields("check "+brickWall+" --level 10 --build trained --format "+format)...)
		if name, got := p.saved("#check [data-format=" + format + "]"); name != "check-brick-wall."+format || got != want {
			p.Errorf("%s has %d bytes, and the command line writes %d", name, len(got), len(want))
		}
	}
}

func walkCompare(p tab) {
	p.click("[name=rival][value=theralis]")
	const pair = "compare -r pathfinder,kirthfinder --skill athletics --task brick-wall"
	for i, cell := range p.agrees("#compare", pair+" --level 10 --build trained").Cells {
		p.shows(fmt.Sprintf("#compare tbody tr:nth-child(%d)", i+1), cell.Success.percent(0)+"%")
	}
	p.holds("#compare-growing"+shaded, p.agrees("#compare-growing", pair+" --level 1..20 --build trained"))
	p.click("[name=by][value=dice]")
	p.press("[name=roll]", "d20\nd100")
	p.holds("#compare-growing"+shaded, p.agrees("#compare-growing", "compare "+brickWall+" --level 1..20 --build trained --dice d20 --dice d100"))
}

func walkBalance(p tab) {
	p.press("[name=target]", kb.ArrowRight+kb.ArrowRight)
	found := p.agrees("#balance", "balance "+brickWall+" --level 10 --build trained --target 75")
	p.shows("#balance .headline b", strconv.Itoa(found.Cells[0].DC))
	p.click("[name=solve][value=level]")
	found = p.agrees("#balance", "balance "+brickWall+" --build trained --target 75 --solve level")
	p.shows("#balance .headline b", strconv.Itoa(found.Cells[0].Level))
}

func walkAudit(p tab) {
	found := p.agrees("#audit", "audit -r kirthfinder")
	const rows = "#audit .report > .scroll tbody tr"
	if shown := len(p.texts(rows)); shown != len(found.Findings) {
		p.Fatalf("the page has %d findings, and the command line %d", shown, len(found.Findings))
	}
	first := found.Findings[0]
	p.click(rows + " a")
	flags := fmt.Sprintf("-r kirthfinder --skill %s --task %s --level %d --build %s", first.Skill, first.Task, first.Level, first.Build)
	p.headlines(flags)
	if got := p.agrees("#check", "check "+flags).Cells[0].Success.Value; math.Abs(got-first.Chance) > 0.002 {
		p.Errorf("the finding has a chance of %v, and its link leads to %v", first.Chance, got)
	}

	p.script("history.back()")
	var levels []string
	for _, finding := range slices.SortedFunc(slices.Values(found.Findings), func(a, b finding) int { return a.Level - b.Level }) {
		levels = append(levels, strconv.Itoa(finding.Level))
	}
	for range 2 {
		p.click("#audit .report > .scroll th:nth-child(4) button")
		if got := p.texts(rows + " td:nth-child(4)"); !slices.Equal(got, levels) {
			p.Errorf("sorted by level: %v, want %v", got, levels)
		}
		slices.Reverse(levels)
	}
}

func walkDice(p tab) {
	p.press("[name=expr]", "2d6 + d")
	p.shows("#dice .error", "^")
	p.do(chromedp.KeyEvent("4!"))
	totals := p.agrees("#dice", "dice '2d6 + d4!'").Results[0].Totals
	for i, text := range p.texts("#dice figure + .scroll tbody td:first-of-type")[:12] {
		if want := totals[i].Chance.percent(2) + "%"; text != want {
			p.Errorf("row %d shows %s, want %s", i, text, want)
		}
	}
}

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
	file, text := p.saved("#save-draft")
	writeText(p.T, file, text)
	found := p.agrees("#house", "compare -r pathfinder,draft.yaml --skill athletics --task brick-wall --level 1..20 --build trained")
	p.holds("#house .scroll:nth-of-type(2) .field tbody td:not(.n, .w)", found)

	p.click("#drop-draft")
	p.until("document.getElementById('draft').value.includes('Our table')")
	p.click("#undo-draft")
	p.until("document.getElementById('draft').value === %q", text)
	p.click("#views a")
	p.agrees("#check", "check -r draft.yaml --skill athletics --task brick-wall --level 10 --build trained")
	p.shows("#check .subtitle", name)
}

// drop drags a file onto the page. The command line finds the same one in its folder.
func (p tab) drop(name, text string) {
	p.Helper()
	writeText(p.T, name, text)
	p.script(fmt.Sprintf(`{
		const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File([%q], %q));
		document.body.dispatchEvent(new DragEvent('drop', {dataTransfer, bubbles: true}));
	}`, text, name))
}

func walkDroppedFiles(p tab) {
	p.drop("my rules.yaml", "extends: pathfinder\nskills: {athletics: {tasks: {tree: {dc: 18}}}}\n")
	p.agrees("#house", "compare -r 'pathfinder,my rules.yaml' --build trained")
	p.shows("#house .report", "Climb a tree")

	writeText(p.T, "tasks.csv", "task,dc\nVault a cart,12\nSwing from a rope,hard!\n")
	whole, _ := filepath.Abs("tasks.csv")
	p.do(chromedp.SetUploadFiles(chromedp.CSS("#chooser"), []string{whole}))
	p.shows(".lines .faulty", "Swing from a rope")
	p.drop("tasks.csv", "skill,task,dc\nAthletics,Vault a cart,12\nAthletics,Climb a tree,21\n")
	p.holds("#sheet"+shaded, p.agrees("#sheet", "table -r 'my rules.yaml' --tasks tasks.csv --level 1..20 --build trained"))
	p.agrees("#before-sheet", "table -r 'my rules.yaml' --skill athletics --task tree --level 1..20 --build trained")

	p.drop("party.yaml", "characters: [{name: Mira, skills: {athletics: 7}}, {name: Tor, skills: {athletics: 2}}]\n")
	p.until("document.querySelector('[name=build][value=party]')?.checked")
	p.click("#views a")
	p.press("#search", "tree")
	p.shows("#found [aria-selected=true]", "DC 18")
	p.do(chromedp.KeyEvent(kb.Enter))
	for i, cell := range p.agrees("#check", "check -r 'my rules.yaml' --skill athletics --task tree --party party.yaml").Cells {
		p.shows(fmt.Sprintf("#check tbody tr:nth-child(%d)", i+1), cell.Success.percent(0)+"%")
	}
}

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
