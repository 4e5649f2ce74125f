package main

import (
	"archive/zip"
	"bytes"
	"compress/zlib"
	"context"
	"encoding/base64"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"slices"
	"strings"
	"time"

	"github.com/chromedp/chromedp"
)

// copiedLink presses Copy link, and returns what went to the clipboard.
func (p tab) copiedLink() string {
	p.Helper()
	p.script("window.copied = '', navigator.clipboard.writeText = async (text) => { window.copied = text; }")
	p.click("#copy-link")
	p.until("copied")
	return evaluate[string](p, "copied")
}

// loads runs a script that loads a page, and waits for its answers.
func (p tab) loads(script string) {
	p.Helper()
	p.script("window.left = true, setTimeout(() => { " + script + " })")
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	for range time.Tick(20 * time.Millisecond) {
		isOld, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("Boolean(window.left)"))
		if err == nil && !isOld { // a page that is being replaced may not answer
			break
		}
		if ctx.Err() != nil {
			p.Fatalf("%s loads no page", script)
		}
	}
	p.settle()
}

func (p tab) holdsFiles(names ...string) {
	p.Helper()
	p.until("[...document.querySelectorAll('#chips-file label')].map((label) => label.textContent).join() === %q", strings.Join(names, ","))
}

func walkLink(p tab) {
	const (
		markup = `</script><img src=x onerror=alert(1)>`
		sent   = "extends: base.yaml # d20 + 7 against 15\nname: " + markup + "\n"
		own    = "dice: d4\n"
	)
	p.drop("base.yaml", "dice: d20\n", "top.yaml", sent)
	p.holdsFiles("base.yaml", "top.yaml")
	p.loads(`location.search = '?rules=top.yaml&build=bonus&bonus=7&dc=15'`)
	link := p.copiedLink()

	// The reader has a different file of one of the names.
	p.script("localStorage.clear()")
	p.loads(`location.search = '?edit=text'`)
	p.drop("base.yaml", own)
	p.draftIs(own)
	stored := evaluate[string](p, "localStorage['oddsmith.drafts']")
	p.loads(fmt.Sprintf("location.href = %q", link))
	p.chanceIs(65)
	p.shows("#check .subtitle", markup)
	p.shows("#sent", "base.yaml, top.yaml")

	p.drop("base.yaml", "dice: d10\n")
	p.shows("#sent", "with your changes")
	p.loads("location.reload()")
	p.open("Explore")
	p.chanceIs(30)
	p.click("#as-sent")
	p.chanceIs(65)
	p.until("localStorage['oddsmith.drafts'] === %q && !document.querySelector('main img')", stored)

	p.click("#add-sent")
	p.shows("#notice", "theirs is base-2.yaml")
	p.loads("location.reload()")
	p.chanceIs(65)
	p.loads(`location.search = '?rules=top.yaml&view=house&edit=text'`)
	p.holdsFiles("base.yaml", "base-2.yaml", "top.yaml")
	p.draftIs(strings.Replace(sent, "base.yaml", "base-2.yaml", 1))
	p.click("#chips-file label")
	p.draftIs(own)
}

func walkLinkToExampleParty(p tab) {
	p.open("Party")
	p.shows("#members-odds", "Mira")
	p.open("Explore")
	p.click("[name=build][value=party]")
	link := p.copiedLink()
	p.loads(fmt.Sprintf("localStorage.clear(), location.href = %q", link))
	p.shows("#check", "Mira")
}

// linkTo writes a link's fragment as the manual describes it.
func linkTo(json string) string {
	var packed bytes.Buffer
	writer := zlib.NewWriter(&packed)
	_, _ = writer.Write([]byte(json))
	_ = writer.Close()
	return "#sent=" + base64.RawURLEncoding.EncodeToString(packed.Bytes())
}

func walkOddLinks(p tab) {
	const coin = `{"version": 1, "view": "?rules=a.yaml&build=bonus&bonus=0&dc=2", "files": [{"kind": "rules", "name": "a.yaml", "text": "dice: d2"}]}`
	whole := linkTo(coin)
	for _, odd := range []struct{ fragment, says string }{
		{whole[:len(whole)-9], "cut short"},
		{linkTo(strings.Replace(coin, `"rules", "name"`, `"__proto__", "name"`, 1)), "cannot be read"},
		{linkTo(strings.Replace(coin, `"version": 1`, `"version": 2`, 1)), "a later Oddsmith"},
		{linkTo(coin + strings.Repeat(" ", 31e6)), "over the limit of 30 MB"},
	} {
		p.loads(fmt.Sprintf("location.href = '/' + %q", odd.fragment))
		p.shows("#sent", odd.says)
	}

	// A link to a file on another computer is pasted into the page.
	p.loads(fmt.Sprintf(`const clipboardData = new DataTransfer();
		clipboardData.setData('text', %q);
		document.body.dispatchEvent(new ClipboardEvent('paste', {clipboardData, bubbles: true}));`, "file:///C:/Games/oddsmith.html"+whole))
	p.chanceIs(50)

	noise := make([]byte, 20_000)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	p.drop("large.yaml", fmt.Sprintf("dice: d6 # %x\n", noise))
	p.holdsFiles("a.yaml", "large.yaml")
	p.click("#copy-link")
	p.shows("#notice", "too large for a link")
}

func walkSeveralFiles(p tab) {
	p.drop("base.yaml", "extends: d20\ndice: d10\n", "top.yaml", "# Not base.yaml itself.\nextends: './base.yaml'\ndice: d12\n")
	p.agrees("#house", "compare -r base.yaml,top.yaml --build trained")
	p.click("#chips-file label")
	p.script("window.prompt = () => 'old: #1'")
	p.click("#rename-draft")
	p.holdsFiles("old- -1.yaml", "top.yaml")

	name, content := p.saved(func() { p.click("#save-all") })
	archive, err := zip.NewReader(strings.NewReader(content), int64(len(content)))
	if err != nil {
		p.Fatalf("%s: %v", name, err)
	}
	names, _ := fs.Glob(archive, "*")
	top, _ := fs.ReadFile(archive, "top.yaml")
	if !slices.Equal(names, []string{"old- -1.yaml", "top.yaml"}) || string(top) != "# Not base.yaml itself.\nextends: './old- -1.yaml'\ndice: d12\n" {
		p.Errorf("%s holds %q, and top.yaml is %q", name, names, top)
	}

	p.click("#undo")
	p.holdsFiles("base.yaml", "top.yaml")
	p.agrees("#house", "compare -r d20,base.yaml --build trained")
	p.click("#undo")
	p.holdsFiles("base.yaml")
	p.click("#redo")
	p.holdsFiles("base.yaml", "top.yaml")
}

func walkBackToRemovedFile(p tab) {
	const sheet = "task,dc\nVault a cart,12\n"
	p.drop("tasks.csv", sheet)
	p.shows("#sheet", "Vault a cart")
	removeAndGoBack := func() {
		p.click("#drop-draft")
		p.until("!document.querySelector('#sheet')")
		p.script("history.back()")
		p.shows("#missing", "tasks.csv")
	}
	removeAndGoBack()
	p.script("document.getElementById('bring-back').click()")
	p.shows("#sheet", "Vault a cart")

	removeAndGoBack()
	p.script("document.getElementById('go-without').click()")
	p.until("document.querySelector('#house:not(.failed) .report')")

	p.script("history.pushState(null, '', '?rules=theirs.yaml'), dispatchEvent(new PopStateEvent('popstate'))")
	p.shows("#missing", "not in this browser")
}
