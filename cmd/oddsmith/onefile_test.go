package main

import (
	"bytes"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"unicode/utf8"

	"github.com/chromedp/chromedp"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/api"
)

func TestOneFileFitsAMail(t *testing.T) {
	page := oneFile(t)
	t.Logf("%d bytes", len(page))
	if len(page) >= 10_000_000 || !utf8.Valid(page) {
		t.Errorf("it has %d bytes; valid UTF-8: %t", len(page), utf8.Valid(page))
	}
}

func TestOneFileInBrowsers(t *testing.T) {
	steps := []struct {
		name string
		run  func(w window, t *testing.T, address string)
	}{
		{"every view", showsEveryView}, {"same bytes", givesTheSameBytes}, {"buttons", downloadsByItsButtons},
		{"static host", worksFromAHost}, {"copies", copiesItself}, {"long work", staysQuickBesideLongWork},
		{"crash", recoversFromACrash}, {"damage", tellsOfDamage}, {"licences", showsItsLicences},
		{"files in a copy", sendsItsFiles},
	}
	for name, start := range drivers {
		t.Run(name, func(t *testing.T) {
			browser := start(t)
			address := onDisk(t, oneFile(t))
			for _, step := range steps {
				t.Run(step.name, func(t *testing.T) { step.run(window{t, browser}, t, address) })
			}
		})
	}
}

func showsEveryView(w window, t *testing.T, address string) {
	w.open(address)
	first := valueIn[string](w, "$('.headline').textContent")
	for _, name := range valueIn[[]string](w, "[...$('#views').children].map((link) => link.textContent)") {
		w.do("[...$('#views').children].find((link) => link.textContent === %q).click()", name)
		w.until("$('#views [aria-current]').textContent === %q", name)
		w.settle()
		if failed := valueIn[string](w, "$('.failed .error')?.textContent"); failed != "" {
			t.Errorf("%s says: %s", name, failed)
		}
	}
	w.goTo("?view=dice")
	w.do("$('.brand').click()")
	w.until("$('.headline')?.textContent === %q", first)
	w.do("history.back()")
	w.until("document.body.dataset.view === 'Dice' && location.href.startsWith(%q)", address)
}

// askEngine is a script that starts an engine of the test's own, for the formats that have no button.
const askEngine = `window.askEngine = await new Promise((started) => {
	const worker = new Worker(URL.createObjectURL(new Blob([$('#worker-code').textContent])));
	let answered, reply;
	worker.onmessage = ({data}) => {
		reply = data.reply ?? reply;
		if (data.failure) answered(new Blob(['the engine failed']));
		if (data.ready) reply ? answered(new Blob([reply.answer])) : started((path) => new Promise((resolve) => {
			answered = resolve;
			worker.postMessage({request: {path, body: new Uint8Array()}});
		}));
	};
	worker.postMessage({packed: $('#packed-engine').textContent});
})`

func givesTheSameBytes(w window, t *testing.T, address string) {
	w.open(address)
	w.do(askEngine)
	ask := func(path string) []byte { return valueIn[[]byte](w, "await askEngine(%q).then(%s)", path, bytesOf) }
	const all = "json csv xlsx png pdf"
	for _, study := range []struct{ command, keys, formats string }{
		{"check", "rules=pathfinder&bonus=7&helper=3&vs=9&procedure=climb&trials=100k", all},
		{"table", "rules=pathfinder&task=brick-wall&build=all", all + " svg html"},
		{"compare", "task=brick-wall&level=5&build=trained", all},
		{"balance", "bonus=13&target=65", all},
		{"spend", "rules=pathfinder&skill=athletics&level=5", all},
		{"audit", "rules=pathfinder&skill=athletics", all},
		{"dice", "dice=4d6kh3&dice=5d10!!kh3&trials=100k", all},
		{"dice", "dice=10d10!!kh3&dice=100d6&method=exact", "json"},
		{"scene", "scene=example&trials=10k", all},
		{"verify", "rules=pathfinder&task=brick-wall&trials=100k", "json"},
		{"chart", "rules=pbta", "pdf"},
	} {
		args := []string{study.command}
		for pair := range strings.SplitSeq(study.keys, "&") {
			if key, value, _ := strings.Cut(pair, "="); key == study.command {
				args = append(args, value)
			} else {
				args = append(args, "--"+pair)
			}
		}
		for format := range strings.FieldsSeq(study.formats) {
			holdSame(t, ask("download/"+study.command+"?"+study.keys+"&format="+format), format, args)
		}
	}
	const view = "/view/table?rules=savage&skill=athletics"
	path, query, _ := strings.Cut(view, "?")
	if served := api.New(nil).Answer(t.Context(), api.Request{Path: path, Query: query}); served.Status != api.Answered || !bytes.Equal(ask(view), served.Body) {
		t.Errorf("%s is not the server's %.200s", view, served.Body)
	}
}

// holdSame holds some bytes against the file that a command writes.
func holdSame(t *testing.T, got []byte, format string, args []string) {
	t.Helper()
	file := filepath.Join(t.TempDir(), "want."+format)
	_, stderr, _ := oddsmith(t, append(slices.Clip(args), "-o", file)...)
	want, err := os.ReadFile(file)
	if err != nil {
		t.Errorf("%s as %s: %s", args, format, stderr)
	} else if !bytes.Equal(got, want) {
		at := 0
		for at < min(len(got), len(want)) && got[at] == want[at] {
			at++
		}
		t.Errorf("%s as %s differs at byte %d: %.60q, and not %.60q", args, format, at, got[max(0, at-30):], want[max(0, at-30):])
	}
}

func downloadsByItsButtons(w window, t *testing.T, address string) {
	w.open(address + "?rules=kirthfinder&skill=athletics&level=3")
	args := strings.Fields(valueIn[string](w, "$('#map .take code').textContent"))[1:]
	for _, format := range []string{"csv", "xlsx", "png", "pdf"} {
		holdSame(t, w.saves("#map [data-format="+format+"]"), format, args)
	}
}

func worksFromAHost(w window, t *testing.T, _ string) {
	var requests atomic.Int32
	page := oneFile(t)
	host := httptest.NewServer(http.HandlerFunc(func(reply http.ResponseWriter, _ *http.Request) {
		requests.Add(1)
		reply.Header().Set("Content-Type", "text/html; charset=iso-8859-1") // as older hosts say of every page
		_, _ = reply.Write(page)
	}))
	defer host.Close()
	w.open(host.URL + "/my/games/odds")
	w.goTo("?view=dice")
	w.settle()
	w.saves("[data-format=png]")
	if !valueIn[bool](w, "await fetch('more').then(() => false, () => true)") {
		t.Error("its policy lets a request through")
	}
	if n := requests.Load(); n != 1 {
		t.Errorf("the host had %d requests", n)
	}
}

func copiesItself(w window, t *testing.T, address string) {
	carried := regexp.MustCompile(`(id="carried">)[\w-]+`)
	for _, dice := range []string{"3d8", "5d4"} { // a copy, and a copy of that
		w.open(address)
		w.goTo("?view=dice&expr=" + dice)
		w.settle()
		copied := w.saves("#save-copy")
		if !bytes.Equal(carried.ReplaceAll(copied, []byte("$1")), oneFile(t)) {
			t.Fatal("the copy differs from the file by more than what it carries")
		}
		address = onDisk(t, copied)
		w.open(address)
		w.until("$('.take code').textContent.includes(%q)", dice)
	}
}

// swapRequest is a script that puts another request in the place of the next one for a path, and notes
// when the worker that takes it is ready again.
const swapRequest = `((path, other) => {
	const {postMessage} = Worker.prototype;
	window.isFree = false;
	Worker.prototype.postMessage = function (message) {
		if (message.request?.path !== path) return postMessage.call(this, message);
		Worker.prototype.postMessage = postMessage;
		this.addEventListener('message', ({data}) => { window.isFree ||= data.ready; });
		postMessage.call(this, {request: other});
	};
})`

const (
	hoursOfWork = `{path: 'view/dice?dice=100d6kh50&trials=1e9', body: new Uint8Array()}`
	wallAtLevel = "?rules=pathfinder&skill=athletics&task=brick-wall&build=trained&level="
)

func staysQuickBesideLongWork(w window, _ *testing.T, address string) {
	w.open(address + wallAtLevel + "5")
	w.do("%s('view/table', %s)", swapRequest, hoursOfWork)
	w.goTo(wallAtLevel + "5&map=dc")
	w.until("!$('#working').hidden && /\\d s/.test($('#working').textContent)")
	w.goTo(wallAtLevel + "6&map=dc")
	w.until("$('#check .take').textContent.includes('--level 6') && $('#map').ariaBusy === 'true' && !isFree")
	w.do("$('#working button').click()")
	w.until("isFree && $('#working').hidden && $('#map .error').textContent.startsWith('Stopped')")

	w.do("%s('view/table', %s)", swapRequest, hoursOfWork)
	w.goTo(wallAtLevel + "6&map=task")
	w.until("!$('#working').hidden")
	w.goTo(wallAtLevel + "6&map=dc") // which gives the request up
	w.until("isFree && $('#working').hidden && $('#map:not(.failed)')?.ariaBusy === 'false'")
}

func recoversFromACrash(w window, _ *testing.T, address string) {
	w.open(address + wallAtLevel + "5")
	for _, level := range []string{"6", "7", "8"} { // more often than it has workers by now
		w.do("%s('view/check', {path: 'view/check'})", swapRequest) // with no body, on which Go panics
		w.goTo(wallAtLevel + level)
		w.until("$('#check').ariaBusy === 'false' && $('#check .error').textContent.includes('could not finish')")
	}
	w.goTo(wallAtLevel + "9")
	w.until("$('#check:not(.failed) .take')?.textContent.includes('--level 9')")
}

func tellsOfDamage(w window, t *testing.T, _ string) {
	page := oneFile(t)
	w.navigate(onDisk(t, page[:len(page)/2]))
	w.until("document.body.innerText.includes('damaged or incomplete')")
}

func showsItsLicences(w window, t *testing.T, address string) {
	w.open(address)
	w.do("$('#licences summary').click()")
	w.until("$('#licences pre').textContent")
	text := valueIn[string](w, "$('#licences pre').textContent")
	for _, want := range []string{"Go: LICENSE", "github.com/xuri/excelize/v2", "SIL OPEN FONT LICENSE", "Bigelow & Holmes", "Apache License"} {
		if !strings.Contains(text, want) {
			t.Errorf("the licences lack %q", want)
		}
	}
	if strings.Contains(text, "chromedp") {
		t.Error("the licences name a module that the file does not hold")
	}
}

// before returns the file with a script that runs first, and without the policy that would bar it.
func before(t *testing.T, script string) string {
	page := bytes.Replace(oneFile(t), []byte("Content-Security-Policy"), nil, 1)
	return onDisk(t, bytes.Replace(page, []byte("<title>"), []byte("<script>"+script+"</script><title>"), 1))
}

func TestOneFileInOddBrowsers(t *testing.T) {
	browser := startBrowser(t)
	t.Run("on a phone, with no exception and no breach of its policy", func(t *testing.T) {
		p := openTab(browser, t, onDisk(t, oneFile(t)))
		p.do(chromedp.EmulateViewport(360, 740))
		p.click("#licences summary")
		p.until("document.querySelector('#licences pre').textContent && document.documentElement.scrollWidth <= 360")
	})
	t.Run("with storage switched off", func(t *testing.T) {
		p := openTab(browser, t, before(t, "Object.defineProperty(window, 'localStorage', {get() { throw new DOMException('', 'SecurityError'); }})")+"?view=house")
		p.until("document.querySelector('.answer:not(.failed) .report')")
	})
	t.Run("at an address that may not change", func(t *testing.T) {
		p := openTab(browser, t, before(t, "history.pushState = history.replaceState = () => { throw new DOMException('', 'SecurityError'); }"))
		p.open("Dice")
		p.shows("#dice .report", "3d6")
	})
	t.Run("too old", func(t *testing.T) {
		w := window{t, chromium{t, browser}}
		w.navigate(before(t, "delete window.DecompressionStream"))
		w.until("document.body.innerText.includes('This browser cannot run Oddsmith') && !$('.answer')")
	})
}
