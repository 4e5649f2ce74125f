package sim

import (
	"strings"
	"testing"

	"github.com/oddsmith/oddsmith/rules/question"
)

// One trial in 10,000 enters a maze of 29,791 states, which is too large to solve, and from whose far corner
// every step leads away twice as often as towards it. The few trials that count the work never come there.
func TestARareEndlessWayIsRefused(t *testing.T) {
	maze := ask("d10000 | a > 1 -> win | -> 1 : x; y; z",
		"d9 | x + y + z >= 90 -> lose | a <= 2 -> 1 : max(0, x - 1); y; z | a <= 4 -> 1 : x; max(0, y - 1); z | a <= 6 -> 1 : x; y; max(0, z - 1)"+
			" | a == 7 -> 1 : min(30, x + 1); y; z | a == 8 -> 1 : x; min(30, y + 1); z | -> 1 : x; y; min(30, z + 1)")
	_, _, err := Answer(t.Context(), []*question.Question{maze}, Options{Threads: 1})
	if err == nil || !strings.Contains(err.Error(), "too many rolls to count") {
		t.Errorf("got %v", err)
	}
}
