package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"os"
	"os/exec"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/chromedp"
)

// patience is how long a busy machine may take over one step.
const patience = time.Minute

// findBrowser returns the path of a browser that goes by one of some names, or skips the test.
func findBrowser(t testing.TB, names ...string) string {
	t.Helper()
	if testing.Short() {
		t.Skip("the page is not tested under -short")
	}
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	t.Skipf("the page is not tested: there is no %s on PATH", names[0])
	return ""
}

// startBrowser starts Chromium for the length of a test, or skips the test.
func startBrowser(t testing.TB) context.Context {
	t.Helper()
	path := findBrowser(t, "chromium", "chromium-browser", "google-chrome")
	opts := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(path), chromedp.StartTimeout(patience), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true), chromedp.Flag("no-sandbox", os.Geteuid() == 0))
	allocator, release := chromedp.NewExecAllocator(context.Background(), opts...)
	t.Cleanup(release)
	browser, quit := chromedp.NewContext(allocator)
	t.Cleanup(quit)
	if err := chromedp.Do(browser); err != nil {
		t.Fatal(err)
	}
	return browser
}

// tab is a page in the browser. Each of its methods waits for what it needs, and stops the test if that never comes.
type tab struct {
	*testing.T
	ctx context.Context
}

// openTab opens an address. The test fails if the page throws, or breaks its content security policy.
func openTab(browser context.Context, t *testing.T, address string) tab {
	t.Helper()
	ctx, closeTab := chromedp.NewContext(browser)
	if err := chromedp.Do(ctx); err != nil {
		t.Fatal(err)
	}
	messages, heard := chromedp.Console(ctx), make(chan struct{})
	go func() {
		defer close(heard)
		for message, err := range messages {
			if err == nil && (message.IsException() || message.Source == "security") {
				t.Errorf("the page says: %s", message)
			}
		}
	}()
	t.Cleanup(func() { closeTab(); <-heard })
	p := tab{t, ctx}
	p.do(chromedp.EmulateViewport(1280, 1000), chromedp.Navigate(address))
	p.settle()
	return p
}

func (p tab) do(steps ...chromedp.Action[chromedp.Void]) {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	if err := chromedp.Do(ctx, steps...); err != nil {
		p.Fatal(err)
	}
}

func evaluate[T any](p tab, script string) T {
	p.Helper()
	ctx, cancel := context.WithTimeout(p.ctx, patience)
	defer cancel()
	value, err := chromedp.Run(ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		p.Fatalf("%s: %v", script, err)
	}
	return value
}

func (p tab) script(script string) {
	p.Helper()
	evaluate[chromedp.Void](p, script)
}

// until waits for an expression to be true.
func (p tab) until(format string, args ...any) {
	p.Helper()
	condition := fmt.Sprintf(format, args...)
	for late, tick := time.After(patience), time.Tick(20*time.Millisecond); !evaluate[bool](p, "Boolean("+condition+")"); {
		select {
		case <-tick:
		case <-late:
			p.Fatalf("waited in vain for %s in:\n%.3000s", condition, evaluate[string](p, "location.href + document.getElementById('answers').innerText"))
		}
	}
}

func (p tab) settle() {
	p.Helper()
	p.until("document.querySelector('.answer') && !document.querySelector('[aria-busy=true]')")
}

// shows waits for an element to hold a text.
func (p tab) shows(selector, text string) {
	p.Helper()
	p.until("document.querySelector(%q)?.textContent.includes(%q)", selector, text)
}

// middle is where the mouse goes to be over an element.
func (p tab) middle(selector string) (x, y float64) {
	p.Helper()
	p.settle()
	p.until("document.querySelector(%q)", selector)
	at := evaluate[[]float64](p, fmt.Sprintf(`(async () => {
		const node = document.querySelector(%q);
		node.scrollIntoView({block: 'nearest', inline: 'nearest'});
		await new Promise(requestAnimationFrame);
		const box = node.getClientRects()[0];
		return [box.x + box.width / 2, box.y + box.height / 2];
	})()`, selector))
	return at[0], at[1]
}

// click clicks an element. A late answer may move it from under the mouse, so a click that misses is held back and tried again.
func (p tab) click(selector string) {
	p.Helper()
	for range 5 {
		x, y := p.middle(selector)
		p.script(fmt.Sprintf(`window.missed = false, window.aim = new AbortController(), addEventListener('click', (event) => {
			window.missed = !document.querySelector(%q)?.contains(event.target);
			if (missed) event.preventDefault(), event.stopImmediatePropagation();
		}, {capture: true, once: true, signal: aim.signal})`, selector))
		p.do(chromedp.MouseClickXY(x, y))
		if !evaluate[bool](p, "window.aim?.abort(), Boolean(window.missed)") {
			return
		}
	}
	p.Fatalf("something lies over %s", selector)
}

// press sends keys to an element, in place of any text in it.
func (p tab) press(selector, keys string) {
	p.Helper()
	p.until("document.querySelector(%q)", selector)
	p.script(fmt.Sprintf("document.querySelector(%q).focus(), document.activeElement.select?.()", selector))
	p.do(chromedp.KeyEvent(keys))
}

// paste puts a text into a box, in place of what it holds.
func (p tab) paste(selector, text string) {
	p.Helper()
	p.press(selector, "")
	p.script(fmt.Sprintf("document.execCommand('insertText', false, %q)", text))
}

// choose picks an entry of a menu.
func (p tab) choose(selector, value string) {
	p.Helper()
	p.settle()
	p.until("[...document.querySelector(%q)?.options ?? []].some(({value}) => value === %q)", selector, value)
	p.script(fmt.Sprintf("Object.assign(document.querySelector(%q), {value: %q}).dispatchEvent(new Event('change'))", selector, value))
}

// figures is what the tests read of the command line's JSON.
type figures struct {
	Cells []struct {
		DC, Level int
		Success   chance
	}
	Results []struct {
		Totals []struct{ Chance chance }
	}
	Findings []finding
}

type finding struct {
	Skill, Task, Build string
	Level              int
	Chance             float64
}

type chance struct {
	Value, Low, High float64
	Exact            *float64
}

// percent is the figure that a report shows: the exact one where there is one, with a half rounded up.
func (c chance) percent(places int) string {
	return fmt.Sprintf("%.*f", places, 100**cmp.Or(c.Exact, &c.Value)+1e-9)
}

// agrees waits for a card to show a command, and returns what the command line answers to it.
func (p tab) agrees(card, command string) (found figures) {
	p.Helper()
	p.until("document.querySelector('%s:not(.failed) .take code')?.textContent === %q", card, "oddsmith "+command)
	p.settle()
	args := shellWord.FindAllString(command, -1)
	for i, arg := range args {
		args[i] = strings.Trim(arg, "'")
	}
	stdout, stderr, _ := oddsmith(p.T, append(args, "--format", "json")...)
	if err := json.Unmarshal([]byte(stdout), &found); err != nil {
		p.Fatalf("%s: %s", command, stderr)
	}
	return found
}

// texts are those of all the elements that a selector finds, less the marks in them.
func (p tab) texts(selector string) []string {
	p.Helper()
	return evaluate[[]string](p, fmt.Sprintf(`[...document.querySelectorAll(%q)].map((node) => node.textContent.replace(/[*^]/, '').trim())`, selector))
}
