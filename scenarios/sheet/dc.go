package sheet

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/internal/tabular"
)

var (
	numberCell = words.Pattern(`(?i)^'?(?:(?:dc|level|lvl)[ :]*)?([-+]?\d{1,9})(?:[.,]00?)? ?\+?$`)
	// brokenNumber matches what was meant as one number, and is no whole one.
	brokenNumber = words.Pattern(`(?i)^(?:(?:dc ?)?[-+]?[.,]?\d[\d.,]*(?:e[-+]?\d+)? ?%?|true|false|#[a-z/0]+[!?]?|err:\d+)$`)
	bracketed    = words.Pattern(`^([^()]+?) ?\(([^()]+)\)$`)
	nameFirst    = words.Pattern(`(?i)^(\pL[\pL ]*?)(?: ?[:,] ?| - | )((?:dc ?)?\d+\+?)$`)
	nameLast     = words.Pattern(`(?i)^((?:dc ?)?\d+\+?)(?: ?[:,-] ?| )(\pL[\pL ]*)$`)
	onlyWords    = words.Pattern(`^\pL[\pL -]*$`)
)

var (
	// grades name difficulties. With no brackets, no other word beside a number is taken for its name.
	grades = strings.Fields(`very extremely incredibly nearly near almost super automatic effortless trivial routine simple easy basic standard normal
		average ordinary medium moderate tricky tough challenging demanding difficult hard daunting formidable severe extreme heroic epic legendary
		superhuman impossible untrained trained expert master`)
	// qualifiers make the number beside them a part of a sum, a choice or a bound.
	qualifiers = strings.Fields(`plus minus add less more times x per each every or and to than if unless vs versus against opposed check varies
		variable min minimum max maximum least most higher lower base see`)
)

// wholeNumber reads 15, DC 15, 15+ or 15.0. An empty cell stays empty.
func wholeNumber(cell string) (digits string, ok bool) {
	if match := numberCell().FindStringSubmatch(dice.Plain(cell)); match != nil {
		return match[1], true
	}
	if n, err := yamldoc.ParseInt(cell); err == nil && strings.ContainsAny(cell, "eE") { // Excel's scientific format
		return strconv.Itoa(n), true
	}
	// A program that exports 1.1 * 50 may write 55.000000000000007.
	if x, err := strconv.ParseFloat(cell, 64); err == nil && len(cell) > 15 && math.Abs(x) <= yamldoc.MaxInt && math.Abs(x-math.Round(x)) < 1e-9 {
		return strconv.Itoa(int(math.Round(x))), true
	}
	return "", cell == ""
}

// dcIn returns the one number that a cell gives, with or without a name or a footnote's mark beside
// it. It is empty for a dash, a choice, a sum or words.
func dcIn(cell string) string {
	cell = dice.Plain(tabular.Unmarked(cell))
	if digits, ok := wholeNumber(cell); ok {
		return digits
	}
	if match := bracketed().FindStringSubmatch(cell); match != nil {
		for _, pair := range [][2]string{{match[1], match[2]}, {match[2], match[1]}} {
			if digits, ok := wholeNumber(pair[0]); ok && isName(pair[1]) && !strings.HasPrefix(digits, "+") {
				return digits
			}
		}
	}
	number := ""
	if match := nameFirst().FindStringSubmatch(cell); match != nil && isGrade(match[1]) {
		number = match[2]
	} else if match := nameLast().FindStringSubmatch(cell); match != nil && isGrade(match[2]) {
		number = match[1]
	}
	digits, _ := wholeNumber(number)
	return digits
}

func wordsOf(text string) []string { return strings.Split(words.ID(text), "-") }

func hasAny(all, wanted []string) bool {
	return slices.ContainsFunc(all, func(word string) bool { return slices.Contains(wanted, word) })
}

func isName(text string) bool {
	const longest = 3
	all := wordsOf(text)
	return onlyWords().MatchString(text) && len(all) <= longest && !hasAny(all, qualifiers)
}

func isGrade(text string) bool {
	return !slices.ContainsFunc(wordsOf(text), func(word string) bool { return !slices.Contains(grades, word) })
}
