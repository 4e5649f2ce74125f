package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
)

// visit loads the page anew, with exact odds.
func (p tab) visit(query string) {
	p.Helper()
	p.do(chromedp.Navigate(evaluate[string](p, "location.origin") + "/?method=exact&" + query))
	p.settle()
}

// walkFirstViews opens the views under a game of each sort: with no DC, with no bonus, and rolled under.
func walkFirstViews(p tab) {
	ofTheShell := regexp.MustCompile(`.{0,40}( --\w|command line).{0,40}`)
	for _, id := range []string{"pbta", "blades", "coc7"} {
		for _, view := range []string{"balance", "spend", "audit", "house"} {
			p.visit("rules=" + id + "&view=" + view)
			if failures := p.texts(".failed .error"); len(failures) > 0 {
				p.Errorf("%s under %s opens on %q", view, id, failures)
			}
			if found := ofTheShell.FindString(strings.Join(p.texts(".report"), "\n")); found != "" {
				p.Errorf("%s under %s says %q", view, id, found)
			}
		}
	}
	p.visit("rules=pbta&view=balance")
	p.shows("#balance .headline b", "+1") // 6 or more on 2d6 is 72%, and 7 or more 58%
	p.until("document.querySelector('[name=solve][value=dc]').disabled")
	p.visit("rules=blades&view=balance")
	p.shows("#balance .headline b", "2 ranks") // a 4 or more on one of two dice is 75%
	p.visit("rules=coc7&build=bonus")
	p.chanceIs(50)
	p.until("document.querySelector('[name=bonus]').max > 90 && document.querySelector('#map .here')")
}

func walkMapOfContests(p tab) {
	p.shows("#map .subtitle", "contests against +7")
	tasks := p.texts("#map .field tbody th")
	if !slices.Contains(tasks, "Sneak or hide") || !slices.Contains(tasks, "Shake off a tail you have not seen") {
		p.Errorf("the map has %q", tasks)
	}
	p.chanceIs(100 * 247.0 / 400) // +10 against +7 wins unless their d20 is higher by 3 or more
	p.until("document.querySelector('#map .here')?.textContent === '62'")
	p.click(fmt.Sprintf("#map tbody tr:nth-child(%d) td:last-child", 1+slices.Index(tasks, "Tail someone")))
	p.headlines("-r kirthfinder --skill stealth --task tail --level 20 --build trained --vs 7 --method exact")
}

func walkWordForms(p tab) {
	for typed, want := range map[string]string{"climbing": "Climb", "picking locks": "Open a simple lock", "swimming": "Swim", "climbing the trees": "Climb a tree", "hiding": "ide"} {
		p.paste("#search", typed)
		p.shows("#found-0", want)
	}
	p.drop("ours.csv", "task,dc\nVault a cart,12\nJuggle knives,18\n")
	p.shows("#chips-file", "ours.csv")
	p.visit("rules=pathfinder&level=5")
	p.press("#search", "juggling")
	p.shows("#found-0", "Juggle knives")
	p.do(chromedp.KeyEvent(kb.Enter))
	p.shows("#check h1", "Juggle knives")
	p.chanceIs(65) // +10 needs a roll of 8
	p.until("document.getElementById('search').placeholder === 'Juggle knives'")
}

func walkAllColumns(p tab) {
	for _, query := range []string{
		"view=house&rules=pathfinder&task=brick-wall",
		"view=house&rules=kirthfinder&build=bonus",
		"rules=pathfinder&task=brick-wall&helper=5&helper=5&map=task",
		"view=dice&expr=3d6&expr=4d6dl1&expr=2d20kh1",
	} {
		p.visit(query)
		if evaluate[bool](p, "[...document.querySelectorAll('.scroll')].some((box) => box.scrollWidth > box.clientWidth)") {
			p.Errorf("columns are cut off in ?%s", query)
		}
		if evaluate[bool](p, `[...document.querySelectorAll('table.field')].some(({tHead, tBodies}) =>
			tHead.lastElementChild.lastElementChild.offsetLeft !== tBodies[0].rows[0].lastElementChild.offsetLeft)`) {
			p.Errorf("headings do not stand over their columns in ?%s", query)
		}
	}
}

func walkProcedureSettings(p tab) {
	says := func(want string) {
		p.Helper()
		p.until("document.querySelector('#check .report').innerText.replace(/\\s+/g, ' ').includes(%q)", want)
	}
	says("Characters 4 Must pass 4 Opponent rolls once for all")
	p.press("[name='set size']", "6")
	p.choose("[name='set vs_rolls']", "each")
	says("Characters 6 Must pass 6 Opponent rolls against each")
	p.until("document.querySelector('[name=\"set need\"]').placeholder === '6'")
	p.choose("[name=procedure]", "extended")
	says("Successes to win 5 Failures to lose 3")
}
