package yamldoc

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/oddsmith/oddsmith/rules/dice"
)

// Map is named entries, in the order of the file.
type Map[T any] []Entry[T]

// Entry is a key and its value.
type Entry[T any] struct {
	Key   string
	Place Place
	Value T
}

// Named is a value that wants to know the key that it stands under. It returns the key's proper form.
type Named interface {
	NameAs(key string, at Place) string
}

// DecodeYAML reads a mapping.
func (m *Map[T]) DecodeYAML(n *Node, faults *Faults) {
	if !n.Is(Mapping, faults) || len(n.Keys) == 0 {
		return
	}
	*m = make(Map[T], len(n.Keys))
	for i, key := range n.Keys {
		entry := &(*m)[i]
		entry.Key, entry.Place = key.Text, key.Place
		if value := n.Items[i]; value.Blank && key.Inline && !key.Quoted && strings.Contains(key.Text, ":") {
			faults.Add(key.Place, "%q is read as a name with no value; put a space after the colon", key.Text)
		}
		Decode(n.Items[i], &entry.Value, faults)
		if named, ok := any(entry.Value).(Named); ok {
			entry.Key = named.NameAs(key.Text, key.Place)
		}
	}
}

// Get returns the value under a key, or the zero value.
func (m Map[T]) Get(key string) (value T) {
	for i := range m {
		if m[i].Key == key {
			return m[i].Value
		}
	}
	return value
}

// Keys lists the keys.
func (m Map[T]) Keys() []string {
	keys := make([]string, len(m))
	for i := range m {
		keys[i] = m[i].Key
	}
	return keys
}

// Words is a list of words, which may also be written as one word, or as several with commas.
type Words []Word

// Word is a word and its place.
type Word struct {
	Text  string
	Place Place
}

// DecodeYAML reads one word or a list.
func (w *Words) DecodeYAML(n *Node, faults *Faults) {
	*w = Words{}
	for _, item := range n.AsList() {
		if item.Is(Scalar, faults) {
			for word := range strings.SplitSeq(item.Text, ",") {
				*w = append(*w, Word{strings.TrimSpace(word), item.Place})
			}
		}
	}
}

// Texts lists the words without their places.
func (w Words) Texts() []string {
	texts := make([]string, len(w))
	for i, word := range w {
		texts[i] = word.Text
	}
	return texts
}

// Percent is a chance from 0 to 100.
type Percent float64

// DecodeYAML reads 65 or 65%.
func (p *Percent) DecodeYAML(n *Node, faults *Faults) {
	if !n.Is(Scalar, faults) {
		return
	}
	var err error
	if *p, err = ParsePercent(n.Text); err != nil {
		faults.Add(n.Place, "%v", err)
	}
}

// ParsePercent reads 65 or 65%. It refuses 0.65, which is more likely a fraction than a tiny percentage.
func ParsePercent(text string) (Percent, error) {
	digits, marked := strings.CutSuffix(strings.TrimSpace(dice.Plain(text)), "%")
	value, err := strconv.ParseFloat(strings.TrimSpace(digits), 64)
	switch inRange := value >= 0 && value <= 100; {
	case err != nil || !inRange:
		return 0, fmt.Errorf("%q is not a percentage; write a number from 0 to 100, such as 65", text)
	case value > 0 && value < 1 && !marked:
		return 0, fmt.Errorf("%s looks like a fraction, but this is in percent; write %.10g, or %s%% if you mean so little", digits, value*100, digits)
	}
	return Percent(value), nil
}

// MaxInt bounds the whole numbers that users give.
const MaxInt = 1_000_000_000

// ParseInt reads a whole number, with a sign as typed or as pasted from a rulebook.
func ParseInt(text string) (int, error) {
	value, err := strconv.ParseFloat(strings.TrimSpace(dice.Plain(text)), 64)
	switch {
	case value < -MaxInt || value > MaxInt:
		return 0, fmt.Errorf("%s is too large; numbers go up to 1,000,000,000", text)
	case err != nil || value != float64(int(value)):
		return 0, fmt.Errorf("%q is not a whole number", text)
	}
	return int(value), nil
}

// YesOrNo reads those words, in any of their usual spellings.
func YesOrNo(text string) (yes, ok bool) {
	switch strings.ToLower(strings.TrimSpace(text)) {
	case "yes", "true", "on", "1":
		return true, true
	case "no", "false", "off", "0":
		return false, true
	}
	return false, false
}

// ParseBool is YesOrNo, with an error for any other text.
func ParseBool(text string) (bool, error) {
	yes, ok := YesOrNo(text)
	if !ok {
		return false, fmt.Errorf("%q is neither yes nor no", text)
	}
	return yes, nil
}
