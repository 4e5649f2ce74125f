package tables

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
)

// The number that a printed sum starts or ends with.
var firstNumber, lastNumber = words.Pattern(`^(\d+)( [-+] .+)$`), words.Pattern(`^(.+) ([-+]) (\d+)$`)

// shifted writes a DC that has moved. A sum takes the shift into its own number: 15 + damage becomes 13 + damage.
func shifted(dc *ruleset.Formula, shift int) string {
	if dc == nil {
		return strconv.Itoa(shift)
	}
	if n, constant := dc.Constant(); constant {
		return strconv.Itoa(n + shift)
	}
	text := "(" + dc.String() + ")"
	if parsed, err := dice.Parse(text + " + 1"); err == nil {
		text = strings.TrimSuffix(parsed.String(), " + 1") // with no more brackets than it needs
	}
	if match := firstNumber().FindStringSubmatch(text); match != nil {
		if n, _ := strconv.Atoi(match[1]); n+shift > 0 {
			return fmt.Sprint(n+shift, match[2])
		}
	}
	if match := lastNumber().FindStringSubmatch(text); match != nil {
		n, _ := strconv.Atoi(match[2] + match[3])
		text, shift = match[1], shift+n
	}
	switch {
	case shift < 0:
		return fmt.Sprint(text, " - ", -shift)
	case shift > 0:
		return fmt.Sprint(text, " + ", shift)
	}
	return text
}
