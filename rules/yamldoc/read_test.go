package yamldoc

import (
	"fmt"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

func TestAValueIsReadAsItWasTyped(t *testing.T) {
	wide, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("%YAML 1.2\r\n---\r\na: é\r\n")
	for text, want := range map[string]string{
		"a: ! stress":                             "! stress",
		"a: !stress":                              "!stress",
		"a: !stress and level > 2":                "!stress and level > 2",
		"{a: !Kung guide}":                        "!Kung guide",
		"a: !!str 15":                             "15",
		"a: !!int 15":                             "15",
		"b: &dice 2d10\na: *dice":                 "2d10",
		"a: 15 #2nd edition":                      "15",
		"a: wall # 3 of them":                     "wall",
		"a: 'Door #3'":                            "Door #3",
		"%YAML 1.2\n---\na: b":                    "b",
		"\ufeff# ours\n%YAML 1.2\n---\na: b\n...": "b",
		wide: "é",
	} {
		node, err := Read("f", []byte(text))
		if err != nil || node.Get("a").Text != want || node.Warnings() != nil {
			t.Errorf("%q: got %+v, %v; want %q", text, node.Get("a"), err, want)
			continue
		}
		written, _ := node.Bytes()
		if again, err := Read("f", written); err != nil || !again.Equal(node) {
			t.Errorf("%q is written as %q, which reads otherwise: %v", text, written, err)
		}
	}
}

func TestWordsThatYAMLDropsAreTold(t *testing.T) {
	for text, want := range map[string]string{
		"a:\n  - name: Door #3": `f:2:11: YAML leaves "#3" out`,
		"a: &Sons bakery":       `f:1:4: YAML leaves "&Sons" out`,
		"a: && stress":          `"&&"`,
	} {
		if node, err := Read("f", []byte(text)); err != nil || !strings.Contains(fmt.Sprint(node.Warnings()), want) {
			t.Errorf("%q: got %v, %v; want %q", text, node.Warnings(), err, want)
		}
	}
}

func TestSlipsAreToldByTheirCause(t *testing.T) {
	for text, want := range map[string]string{
		"a: {name: Door #3, dc: 5}": "starts a comment",
		`a: "C:\Users\me.yaml"`:     "write a path with /",
		"a: {stealth:12}":           "put a space after the colon",
	} {
		node, err := Read("f", []byte(text))
		if err == nil {
			var faults Faults
			Decode(node.Get("a"), new(Map[*struct{}]), &faults)
			err = faults.Err()
		}
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func TestPathsBesideAFile(t *testing.T) {
	for _, c := range [][3]string{
		{"a.yaml", "b.yaml", "b.yaml"},
		{"/games/a.yaml", `..\b.yaml`, "/b.yaml"},
		{"C:/games/a.yaml", `D:\b.yaml`, "D:/b.yaml"},
		{"//server/share/games/a.yaml", "../b.yaml", "//server/share/b.yaml"},
		{"a.yaml", `\\server\share\b.yaml`, "//server/share/b.yaml"},
	} {
		if got := Beside(Folder(c[0]), c[1]); got != c[2] {
			t.Errorf("%s in %s is %s, want %s", c[1], c[0], got, c[2])
		}
	}
}

func TestTooManyValuesAreRefusedBeforeAnyIsConverted(t *testing.T) {
	// The list is the third node, and each line has 40.
	text := "a:\n" + strings.Repeat("- "+strings.Repeat("[", 40)+strings.Repeat("]", 40)+"\n", 12_500)
	tree, err := Read("f.yaml", []byte(text))
	if want := "f.yaml:12501:40: the file holds more than"; tree != nil || !strings.HasPrefix(fmt.Sprint(err), want) {
		t.Errorf("got a tree (%t) and %v, want %q alone", tree != nil, err, want)
	}
}

func TestAnAliasRepeatsAMappingWithinOneThatWasRead(t *testing.T) {
	tree, err := Read("f.yaml", []byte("a: {b: &b {c: {d: 1}}}\ne: *b\nf: *b"))
	if got := tree.Get("f").Get("c").Get("d"); err != nil || got == nil || got.Text != "1" {
		t.Errorf("got %v and %v", got, err)
	}
}
