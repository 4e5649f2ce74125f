package main

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"
)

func TestTheIndexOfAFolderFindsATaskAndPrintsASection(t *testing.T) {
	browser := startBrowser(t)
	t.Chdir(t.TempDir())
	writeText(t, "book.yaml", "skills:\n  climb: {tasks: {wall: {dc: 15}, rope: {dc: 5}}}\n  stealth: {tasks: {sneak: {opposed: Notice}, creep: {name: Créep by a wall, dc: 9}}}\n")
	writeText(t, "s.yaml", "studies:\n- {name: all, command: table, rules: book.yaml, skill: all, level: 1..3}\n- {name: other, command: check, bonus: 1, dc: 5}\n")
	if _, stderr, code := oddsmith(t, "run", "s.yaml"); code != exitDone {
		t.Fatal(stderr)
	}
	path, _ := filepath.Abs("odds/index.html")
	ctx, closeTab := chromedp.NewContext(browser)
	defer closeTab()
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	p := tab{t, ctx}
	p.do(chromedp.Navigate("file:///" + strings.TrimPrefix(filepath.ToSlash(path), "/")))
	visible := func(selector string) []string {
		return evaluate[[]string](p, "[...document.querySelectorAll('"+selector+"')].filter((n) => n.checkVisibility()).map((n) => n.firstChild.textContent)")
	}
	for typed, want := range map[string][]string{
		"WALL": {"Wall", "Créep by a wall"}, "stealth cree": {"Créep by a wall"}, "climb": {"Wall", "Rope"}, "swim": {}, " ": {"Wall", "Rope", "Sneak", "Créep by a wall"},
	} {
		p.paste(".filter input", typed)
		if got := visible("#all tbody th"); !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", typed, got, want)
		}
	}

	p.paste(".filter input", " ") // the last word tried may have hidden the section
	p.script("window.print = () => {}, document.querySelector('#all-stealth .print').click()")
	p.script("for (const rule of document.styleSheets[0].cssRules) if (rule.media?.mediaText === 'print') rule.media.mediaText = 'all'")
	if got, want := visible("h2, h3"), []string{"All", "Stealth"}; !slices.Equal(got, want) {
		t.Errorf("print has the headings %q, want %q", got, want)
	}
}
