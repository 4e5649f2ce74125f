package web

import (
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/scenarios"
)

// commandLine is what to type in a POSIX shell to run a study.
func commandLine(study scenarios.Study) string {
	words := []string{"oddsmith", study.Command}
	for _, key := range scenarios.Keys {
		flag, texts := "--"+key.Name, key.Texts(&study)
		if key.Short != "" {
			flag = "-" + key.Short
		}
		if len(texts) > 1 && slices.Contains([]string{"rules", "skill", "task", "build", "target"}, key.Name) {
			texts = []string{strings.Join(texts, ",")}
		}
		for _, text := range texts {
			switch {
			case key.Value == "":
				words = append(words, flag)
			case key.Name == study.Command && !strings.HasPrefix(text, "-"):
				words = append(words, quoted(text))
			default:
				words = append(words, flag, quoted(text))
			}
		}
	}
	return strings.Join(words, " ")
}

// quoted makes a text one word, in which a shell finds nothing to expand.
func quoted(text string) string {
	const plain = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.,:=/+-"
	if strings.Trim(text, plain) == "" && strings.IndexByte(text, '=') != 0 { // zsh expands =word
		return text
	}
	return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
}
