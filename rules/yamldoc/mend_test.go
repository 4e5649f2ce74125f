package yamldoc

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const sound = `# Our rules
extends: pathfinder
name: "Our table"
dice: 2d10

natural: {20: success, 2: failure} # it's rare
wins: [critical, success]
skills:
  athletics:
    name: 'Athletics'
    note: >
      Running, and
      the climber's art.
    tasks:
      wall: {name: "A wall", dc: 22}
      rope: {dc: 15, with: [wet, dark]}
      pit:
        dc: 12
        note: Don't look down
  stealth:
    ability: dex
characters:
  - name: "Ann"
    level: 3
  - name: Bo
    level: 4
take10: no
`

// Each slip is made on every line that can have it. Where YAML still reads the file, there is nothing to place.
func TestASlipIsPlacedOnItsLine(t *testing.T) {
	lines := strings.Split(sound, "\n")
	for _, slip := range []struct{ pattern, instead, want string }{
		{`^([ -]*\w+):`, "$1", "put a colon after"},
		{`^([ -]*\w+): `, "$1 = ", "put a colon after"},
		{`^([ -]*\w+): `, "$1:", "put a space after the colon"},
		{`(["'][A-Z][^"']*)["']`, "$1", "quote that opens here is not closed"},
		{`("[A-Z][^"]*)"`, "$1”", "straight"},
		{`"([A-Z][^"]*)"`, "“$1”", "curly quotes"},
		{`}`, "", "the { that opens here is not closed; add }"},
		{`]$`, "", "the [ that opens here is not closed; add ]"},
		{`^  ( *[\w-]+:)`, "\t$1", "a tab"},
		{`^( *(\w+:|- ))`, " $1", "does not line up"},
		{`^ ( *(\w+:|- ))`, "$1", "does not line up"},
	} {
		pattern, made := regexp.MustCompile(slip.pattern), 0
		for i, line := range lines {
			slipped := slices.Clone(lines)
			slipped[i] = pattern.ReplaceAllString(line, slip.instead)
			for _, newline := range []string{"\n", "\r\n"} {
				_, err := Read("f", []byte(strings.Join(slipped, newline)))
				faults, failed := errors.AsType[Faults](err)
				if !failed {
					continue
				}
				made++
				if faults[0].Line != i+1 || !strings.Contains(faults[0].Error(), slip.want) {
					t.Errorf("line %d as %q: got %v, want %q", i+1, slipped[i], err, slip.want)
				}
			}
		}
		if made == 0 {
			t.Errorf("no line has the slip %s", slip.pattern)
		}
	}
}

func TestSlipsSayWhatToType(t *testing.T) {
	for text, want := range map[string]string{
		"a: 1\n\n# more\n b: 2\n c: 3":      "f:4:2: this line does not line up with the others; remove the space before it",
		"a:\n  b: 1\n c: 2":                 "f:3:2: this line does not line up with the others; start it with 0 or 2 spaces, not 1",
		"a: 1\nb 2\nc: 3\nd 4\ne: 5":        `f:2:2: put a colon after "b"`,
		"a: {b: {c: [1\nd: 2":               "f:1:4: the { that opens here is not closed; add ]}}",
		"a: {\n  b: 1,\n  c: 2\nd: 2\ne: 3": "f:1:4: the bracket that opens here is not closed",
		"dice 2d10":                         "a name needs a colon",
	} {
		if _, err := Read("f", []byte(text)); !strings.Contains(fmt.Sprint(err), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
