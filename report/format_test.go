package report

import (
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"github.com/oddsmith/oddsmith/report/internal/reporttest"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios"
)

func TestFormatNames(t *testing.T) {
	for name, want := range map[string]Format{"odds.CSV": CSV, "a.b/odds.txt": Text, "odds.md": Markdown, "odds": "", "odds.doc": ""} {
		if got, ok := FormatOf(name); got != want || ok != (want != "") {
			t.Errorf("FormatOf(%q) = %q, %v", name, got, ok)
		}
	}
	if _, err := ParseFormat("doc"); err == nil || !strings.Contains(err.Error(), "xlsx") {
		t.Errorf("the error does not list the formats: %v", err)
	}
}

func TestEveryFormatIsDescribedInFull(t *testing.T) {
	for _, row := range formats {
		if got, _ := FormatOf("odds." + row.ending); got != row.name || row.mediaType == "" || row.write == nil {
			t.Errorf("%s lacks an ending of its own, a media type or a writer", row.name)
		}
		var study scenarios.Study
		for _, key := range row.looks {
			if err := study.Set(string(key), map[words.Key]string{"title": "T", "font": "a.ttf", "paper": "a5", "grey": "yes", "note": "N", "show": "table"}[key]); err != nil {
				t.Errorf("%s: %v", row.name, err)
			}
		}
		out := rendered(t, reporttest.Studied(t, "check bonus=7 dc=15"), row.name, Options{})
		if utf8.ValidString(out) == row.binary {
			t.Errorf("%s is said to be binary: %v", row.name, row.binary)
		}
		if err := CheckLook(study, row.name); err != nil {
			t.Error(err)
		}
	}
}

func TestFormatsFollowFromTheResult(t *testing.T) {
	for command, want := range map[string][]Format{
		"dice":   {Text, Markdown, CSV, JSON, HTML, XLSX, SVG, PNG, PDF},
		"verify": {Text, Markdown, CSV, JSON, HTML, XLSX, PDF},
		"chart":  {PDF},
	} {
		c, err := scenarios.Commands().Named(command)
		if err != nil {
			t.Fatal(err)
		}
		if got := FormatsFor(c.Result); !slices.Equal(got, want) {
			t.Errorf("%s has %v, want %v", command, got, want)
		}
	}
}

// A result must have both a view and data, and be of the type that its command is said to give.
func TestNoCommandIsHalfAdded(t *testing.T) {
	keys := map[string]string{
		"check": "bonus=7 dc=15", "compare": "task=tree level=1", "balance": "bonus=7 target=50", "dice": "dice=d6", "scene": "scene=example", "verify": "rules=pbta method= trials=1000",
	}
	for _, c := range scenarios.Commands() {
		command := c.Name
		result := reporttest.Studied(t, command+" "+keys[command])
		if reflect.TypeOf(result) != reflect.TypeOf(c.Result) {
			t.Errorf("%s gives a %T, not a %T", command, result, c.Result)
		}
		for _, format := range []Format{Text, CSV, JSON} {
			rendered(t, result, format, Options{})
		}
		if err := Write(io.Discard, result, SVG, Options{}); (err == nil) != slices.Contains(FormatsFor(c.Result), SVG) {
			t.Errorf("%s offers %v, and its picture gives the error %v", command, FormatsFor(c.Result), err)
		}
	}
}

func TestALookWithNoEffectNamesItsKey(t *testing.T) {
	door := words.Door{Key: func(g words.Given) string { return "<" + string(g.Key) + ">" }}
	if err := CheckLook(scenarios.Study{Paper: "a5"}, HTML); err == nil || !strings.HasPrefix(words.Of(err).In(door), "<paper> would have no effect") {
		t.Errorf("got %v", err)
	}
}

func TestNotesAreSpelledByTheDoor(t *testing.T) {
	door := words.Door{Key: func(g words.Given) string { return "[" + string(g.Key) + "]" }}
	result := reporttest.Studied(t, "table rules=kirthfinder skill=all build=trained level=1")
	for _, format := range []Format{Text, JSON} {
		if out := rendered(t, result, format, Options{Door: door}); !strings.Contains(out, "([set])") {
			t.Errorf("no assumption in %s names the key that changes it", format)
		}
	}
}
