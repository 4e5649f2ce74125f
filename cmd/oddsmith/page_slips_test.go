package main

import (
	"fmt"
	"net"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/web"
	"github.com/oddsmith/oddsmith/rules"
)

// walkStarter takes the # off each line of the starter, and off all of them, under every ruleset.
func walkStarter(p tab) {
	toTry := regexp.MustCompile(`^# ?( *[\w-]+:( .*)?)$`)
	for _, id := range rules.Builtin().IDs() {
		starter := evaluate[string](p, fmt.Sprintf(`Promise.all([import('./starter.js'), import('./server.js')])
			.then(([{starterOf}, {offered}]) => starterOf(offered.find(({id}) => id === %q)).text)`, id))
		lines := strings.Split(starter, "\n")
		every, drafts := slices.Clone(lines), []string{}
		for i, line := range lines {
			if toTry.MatchString(line) {
				every[i] = line[1:]
				drafts = append(drafts, strings.Join(slices.Concat(lines[:i], every[i:i+1], lines[i+1:]), "\n"))
			}
		}
		if len(drafts) == 0 {
			p.Errorf("%s has nothing to try:\n%s", id, starter)
		}
		for _, draft := range append(drafts, strings.Join(every, "\n")) {
			writeText(p.T, "draft.yaml", draft)
			if _, stderr, code := oddsmith(p.T, "rules", "show", "draft.yaml", "--format", "json"); code != exitDone {
				p.Errorf("%s\n%s", draft, stderr)
			}
		}
	}
	p.paste("#draft", strings.Replace(evaluate[string](p, "document.getElementById('draft').value"), "#take10", "take10", 1))
	p.shows("#house:not(.failed) .report", "Take 10")
}

func walkYAMLSlips(p tab) {
	for _, slip := range [][2]string{
		{"dice 2d10", `put a colon after "dice"`},
		{`name: "Ours`, "the quote that opens here is not closed"},
		{"natural: {20: success", "the { that opens here is not closed"},
		{" ties: win", "remove the space before it"},
	} {
		p.paste("#draft", "extends: pathfinder\n"+slip[0]+"\n\ntake10: no\nabout: \"A test\"\n")
		p.shows("#faults", slip[1])
		if marked := p.texts(".lines .faulty"); !slices.Equal(marked, []string{strings.TrimSpace(slip[0])}) {
			p.Errorf("for %q the page marks %q", slip[0], marked)
		}
	}
}

// isInSight waits for the whole of an element to be on the screen.
func (p tab) isInSight(selector string) {
	p.Helper()
	p.until("((box) => box?.height > 0 && box.top >= 0 && box.bottom <= innerHeight)(document.querySelector(%q)?.getBoundingClientRect())", selector)
}

func walkMessagesInSight(p tab) {
	p.script("scrollTo(0, document.body.scrollHeight)")
	p.press("[name=expr]", "2d")
	p.shows("[name=expr] + .error", "^")
	p.isInSight("[name=expr] + .error")

	p.open("Explore")
	p.do(chromedp.EmulateViewport(1280, 500))
	p.press("[name=dice]", "2d")
	p.shows("#map .error", "^")
	p.script("document.querySelector('#map .take').scrollIntoView(false)")
	p.isInSight("#map .error")
}

func walkServerRestart(p tab) {
	serve := func(address string) (stop func() error, at string) {
		listener, err := new(net.ListenConfig).Listen(p.ctx, "tcp", address)
		if err != nil {
			p.Fatal(err)
		}
		server := &http.Server{Handler: web.New(web.Options{}), ReadHeaderTimeout: patience}
		go func() { _ = server.Serve(listener) }() // it ends with an error when it is closed
		p.Cleanup(func() { _ = server.Close() })
		return server.Close, listener.Addr().String()
	}
	stop, address := serve("127.0.0.1:0")
	p.do(chromedp.Navigate("http://" + address + "/" + exactWall))
	p.chanceIs(55)
	if err := stop(); err != nil {
		p.Fatal(err)
	}
	p.choose("#ruleset", "kirthfinder")
	p.shows("#check .error", "does not answer")
	serve(address)
	p.shows("#chips-build", "Specialist")
	p.headlines("-r kirthfinder --skill athletics --task brick-wall --level 10 --build trained --method exact")
}

func walkKeptChoices(p tab) {
	p.click("[name=with]")
	p.shows("#check .take code", "--with")
	asked := p.texts("#check .take code")
	for _, lacking := range []string{"pbta", "d20"} {
		p.choose("#ruleset", lacking)
		p.until("!document.querySelector('#check:not(.failed) .take code').textContent.includes('pathfinder')")
	}
	p.choose("#ruleset", "pathfinder")
	p.shows("#check .take code", asked[0])

	p.open("Compare")
	p.click("[name=rival][value=theralis]")
	p.click("[name=rival][value=kirthfinder]")
	p.shows("#compare .advice", "Tick a ruleset")
	p.until("!document.querySelector('[name=rival]:checked')")
	p.click("[name=rival][value=theralis]")
	p.shows("#compare .take code", "-r pathfinder,theralis ")

	p.click("[name=by][value=dice]")
	p.press("[name=roll]", "d20")
	p.shows("#compare .advice", "two or more rolls")
}

func walkFocus(p tab) {
	focusIsOn := func(selector string) { p.Helper(); p.until("document.activeElement.matches(%q)", selector) }
	p.press("#add-opponent", kb.Enter)
	focusIsOn("#drop-opponent")
	p.until("document.querySelector('[name=vs][aria-label=Opponent]')?.ariaValueText === '+5'")
	p.press("#drop-opponent", kb.Enter)
	focusIsOn("#add-opponent")
	p.press("#add-helper", kb.Enter)
	p.press("#helper-0 .remove", kb.Enter)
	focusIsOn("#add-helper")
	p.press("[name=dc]", kb.ArrowRight)
	p.press("#reset-dc", kb.Enter)
	focusIsOn("[name=dc]")
	p.settle()
	p.until("!document.querySelector('#answers [tabindex=\"0\"]:not([aria-label])')")
}

// walkHeldKey sends what a browser does while an arrow key is held on a slider.
func walkHeldKey(p tab) {
	calls := evaluate[int](p, `(() => {
		let calls = 0;
		for (const name of ['pushState', 'replaceState']) history[name] = (...args) => { calls++; History.prototype[name].apply(history, args); };
		const slider = document.querySelector('[name=dc]');
		slider.focus();
		for (let i = 0; i < 15; i++) {
			slider.dispatchEvent(new KeyboardEvent('keydown', {key: 'ArrowLeft', repeat: i > 0, bubbles: true}));
			slider.stepDown();
			for (const type of ['input', 'change']) slider.dispatchEvent(new Event(type, {bubbles: true}));
		}
		slider.dispatchEvent(new KeyboardEvent('keyup', {key: 'ArrowLeft', bubbles: true}));
		return calls;
	})()`)
	if calls != 1 {
		p.Errorf("15 steps of a slider made %d calls to the history", calls)
	}
	p.until("location.search.includes('dc=10')")
	p.script("history.back()")
	p.until("document.querySelector('[name=dc]').value === '25'")
}
