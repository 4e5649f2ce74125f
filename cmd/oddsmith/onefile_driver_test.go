package main

import (
	"context"
	"encoding/json"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/chromedp"

	"github.com/oddsmith/oddsmith/cmd/standalone/onefile"
)

var buildOneFile = sync.OnceValues(func() ([]byte, error) { return onefile.Build(context.Background()) })

// oneFile returns the page in one file. All tests share one build of it.
func oneFile(t testing.TB) []byte {
	t.Helper()
	if testing.Short() {
		t.Skip("the page in one file is not built under -short")
	}
	page, err := buildOneFile()
	if err != nil {
		t.Fatal(err)
	}
	return page
}

// onDisk saves a page under an awkward name, and returns its address.
func onDisk(t testing.TB, page []byte) string {
	t.Helper()
	file := filepath.Join(t.TempDir(), "odds é #1 (2).html")
	if err := os.WriteFile(file, page, 0o666); err != nil {
		t.Fatal(err)
	}
	return (&url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(file), "/")}).String()
}

// driver is what Chromium and Firefox can both be asked.
type driver interface {
	navigate(address string)
	text(script string) (string, error)
}

var drivers = map[string]func(testing.TB) driver{
	"Firefox":  func(t testing.TB) driver { return startFirefox(t) },
	"Chromium": func(t testing.TB) driver { return chromium{t, startBrowser(t)} },
}

type chromium struct {
	testing.TB
	ctx context.Context
}

func (c chromium) navigate(address string) {
	c.Helper()
	if err := chromedp.Do(c.ctx, chromedp.Navigate(address)); err != nil {
		c.Fatal(err)
	}
}

func (c chromium) text(script string) (string, error) {
	ctx, cancel := context.WithTimeout(c.ctx, patience)
	defer cancel()
	return chromedp.Run(ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

// window is a page in either browser.
type window struct {
	testing.TB
	driver
}

// valueIn evaluates an expression, in which $ finds an element and await may stand.
func valueIn[T any](w window, format string, args ...any) (value T) {
	w.Helper()
	expression := fmt.Sprintf(format, args...)
	text, err := w.text("(async ($) => JSON.stringify((" + expression + ") ?? null))((selector) => document.querySelector(selector))")
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	if err != nil {
		w.Fatalf("%.300s: %v", expression, err)
	}
	return value
}

func (w window) do(format string, args ...any) {
	w.Helper()
	valueIn[any](w, "void ("+format+")", args...)
}

// until waits for an expression to be true.
func (w window) until(format string, args ...any) {
	w.Helper()
	for late := time.Now().Add(patience); !valueIn[bool](w, "Boolean("+format+")", args...); time.Sleep(30 * time.Millisecond) {
		if time.Now().After(late) {
			w.Fatalf("waited in vain for %s in:\n%.2000s", fmt.Sprintf(format, args...), valueIn[string](w, "location.href + document.body.innerText"))
		}
	}
}

func (w window) settle() {
	w.Helper()
	w.until("$('.answer') && !$('[aria-busy=true]')")
}

func (w window) open(address string) {
	w.Helper()
	w.navigate(address)
	w.settle()
}

// goTo changes the view as a link does, without loading the file again.
func (w window) goTo(query string) {
	w.Helper()
	w.do("(link => (link.click(), link.remove()))(document.body.appendChild(Object.assign(document.createElement('a'), {href: %q})))", query)
}

// bytesOf is a script that makes a Blob into what JSON reads as []byte.
const bytesOf = `((blob) => new Promise((resolve) => Object.assign(new FileReader(), {onload() { resolve(this.result.split(',').at(-1)); }}).readAsDataURL(blob)))`

// saves clicks a button, and returns the file that the page would save.
func (w window) saves(selector string) []byte {
	w.Helper()
	return valueIn[[]byte](w, `await new Promise((resolve) => {
		const {createObjectURL} = URL;
		URL.createObjectURL = (blob) => {
			URL.createObjectURL = createObjectURL;
			HTMLAnchorElement.prototype.click = () => delete HTMLAnchorElement.prototype.click;
			resolve(blob);
			return '';
		};
		$(%q).click();
	}).then(%s)`, selector, bytesOf)
}
