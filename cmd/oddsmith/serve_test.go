package main

import (
	"bufio"
	"context"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

// serving runs oddsmith serve until the test ends, and returns the address that it prints.
func serving(t *testing.T, args ...string) string {
	t.Helper()
	ctx, stop := context.WithCancel(t.Context())
	printed, stdout := io.Pipe()
	var stderr strings.Builder
	done := make(chan int, 1)
	go func() {
		done <- run(ctx, append([]string{"serve", "--port", "0"}, args...), stdout, &stderr)
		stdout.Close()
	}()
	t.Cleanup(func() {
		if stop(); <-done != exitDone {
			t.Errorf("serve failed: %s", &stderr)
		}
	})
	address, _ := bufio.NewReader(printed).ReadString('\n')
	if !regexp.MustCompile(`^http://127\.0\.0\.1:\d+/\n$`).MatchString(address) {
		t.Fatalf("serve printed %q", address)
	}
	return strings.TrimSpace(address)
}

// fetch gets an address, or posts to it if there is a body.
func fetch(t *testing.T, address string, body ...string) string {
	t.Helper()
	request, _ := http.NewRequestWithContext(t.Context(), []string{http.MethodGet, http.MethodPost}[len(body)], address, strings.NewReader(strings.Join(body, "")))
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		t.Fatal(err)
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	if err != nil {
		t.Fatal(err)
	}
	return string(reply)
}

func writeText(t *testing.T, name, text string) {
	t.Helper()
	if err := os.MkdirAll(filepath.Dir(name), 0o777); err != nil {
		t.Fatal(err)
	}
	if err := os.WriteFile(name, []byte(text), 0o666); err != nil {
		t.Fatal(err)
	}
}

func TestAPIGivesTheBytesOfTheCommandLine(t *testing.T) {
	address := serving(t)
	for query, line := range map[string]string{
		"check?rules=pathfinder&task=brick-wall&level=5&with=slippery": "check -r pathfinder --task brick-wall --level 5 --with slippery --format json",
		"table?level=1..20&dc=10..30:5":                                "table --level 1..20 --dc 10..30:5 --format json",
		"compare?task=brick-wall&level=5&build=trained":                "compare --task brick-wall --level 5 --build trained --format json",
		"balance?bonus=13&target=65":                                   "balance --bonus 13 --target 65 --format json",
		"audit?rules=theralis":                                         "audit -r theralis --format json",
		"dice?dice=3d6&dice=4d6kh3":                                    "dice 3d6 4d6kh3 --format json",
		"rules/list":                                                   "rules list --format json",
		"rules/show?rules=pathfinder&skill=athletics":                  "rules show pathfinder --skill athletics --format json",
		"dice?dice=3d6&format=csv":                                     "dice 3d6 --format csv",
		"dice?dice=3d6&format=xlsx":                                    "dice 3d6 --format xlsx",
		"dice?dice=3d6&format=png&grey":                                "dice 3d6 --format png --grey",
		"dice?dice=3d6&format=pdf&paper=a5":                            "dice 3d6 --format pdf --paper a5",
		"chart?rules=theralis&layout=card":                             "chart -r theralis --layout card -o -",
	} {
		want, stderr, code := oddsmith(t, strings.Fields(line)...)
		if got := fetch(t, address+"api/"+query); code != exitDone || got != want {
			t.Errorf("%s gives %.200q\nbut %s gives %.200q %s", query, got, line, want, stderr)
		}
	}
}

func TestServedFilesAreReadAgain(t *testing.T) {
	t.Chdir(t.TempDir())
	writeText(t, "base.yaml", "dice: d20\n")
	writeText(t, "my rules/house.yaml", "extends: ../base.yaml\n")
	writeText(t, "d20.yaml", "dice: d40\n")
	address := serving(t, "-r", "my rules/house.yaml,d20.yaml")
	check := address + "api/check?bonus=0&dc=11&method=exact&rules="
	wantChance := func(reply, chance string) {
		t.Helper()
		if err := near([]byte(reply), "cells.0.success.value", chance, 1e-9); err != nil {
			t.Errorf("%v in %s", err, reply)
		}
	}
	wantWords := func(reply, words string) {
		t.Helper()
		if !strings.Contains(reply, words) {
			t.Errorf("want %q in %s", words, reply)
		}
	}
	const draft = `{"files": {"a.yaml": "extends: house"}}`
	wantChance(fetch(t, check+"house"), "0.5")
	wantChance(fetch(t, check+"a.yaml", draft), "0.5")
	wantChance(fetch(t, check+"a.yaml", `{"files": {"a.yaml": "extends: house.yaml"}}`), "0.5")
	wantChance(fetch(t, check+"d20"), "0.5")
	wantChance(fetch(t, check+"d20-2"), "0.75")
	wantWords(fetch(t, address+"view/check?dc=9&rules=house"), `-r 'my rules/house.yaml'`)
	for _, path := range []string{"base", "base.yaml", "my+rules/house.yaml", "my+rules"} {
		wantWords(fetch(t, check+path), "there is no ruleset")
	}

	writeText(t, "base.yaml", "\ndice: 2d\n")
	wantWords(fetch(t, check+"house"), "base.yaml:2:")
	writeText(t, "base.yaml", "dice: d100 # mended\n")
	wantChance(fetch(t, check+"house"), "0.9")
	wantChance(fetch(t, check+"a.yaml", draft), "0.9")
}

func TestServeRefusesBadFlags(t *testing.T) {
	taken := regexp.MustCompile(`(\d+)/$`).FindStringSubmatch(serving(t))[1]
	for flag, words := range map[string]string{"--port=70000": "65535", "--port=" + taken: "free port", "--host=": "empty", "--rules=pathfnder": "pathfinder"} {
		if stdout, stderr, code := oddsmith(t, "serve", flag); code != exitBadInput || stdout != "" || !strings.Contains(stderr, words) {
			t.Errorf("serve %s exits %d: %s%s", flag, code, stdout, stderr)
		}
	}
}
