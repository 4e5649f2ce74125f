package cmdline

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// commaKeys are the keys whose values read best after one flag, with commas between them.
var commaKeys = []words.Key{"rules", "skill", "task", "build", "target"}

// Of is what to type in a POSIX shell to run a study.
func Of(s study.Study) string {
	line := []string{"oddsmith", s.Command}
	for _, key := range study.Keys {
		texts := key.Texts(&s)
		if len(texts) > 1 && slices.Contains(commaKeys, key.Name) && !IsArgument(key.Name, s.Command) {
			texts = []string{strings.Join(texts, ",")}
		}
		for _, text := range texts {
			switch {
			case key.Value == "":
				line = append(line, flag(key.Name))
			case IsArgument(key.Name, s.Command) && !strings.HasPrefix(text, "-"):
				line = append(line, quoted(text))
			default:
				line = append(line, flag(key.Name), quoted(text))
			}
		}
	}
	return strings.Join(line, " ")
}

// IsArgument reports whether a command takes a key's values with no flag before them, as in: oddsmith dice 3d6.
func IsArgument(key words.Key, command string) bool {
	return string(key) == command || key == "rules" && command == "rules diff"
}

// quoted makes a text one word, in which a shell finds nothing to expand.
func quoted(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,:=/+-"
	if strings.Trim(text, plain) == "" && strings.IndexByte(text, '=') != 0 { // zsh expands =word
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
