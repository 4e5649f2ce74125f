package sim

import (
	"reflect"
	"testing"
)

func TestTraceFollowsTheRules(t *testing.T) {
	q, wins := extended("d20", 11, 3, 3), 0
	for seed := range uint64(200) {
		turns := must(Trace(q, seed))
		state := []int{0, 0}
		for i, turn := range turns {
			if !reflect.DeepEqual(turn.Before, state) || turn.Added[0] != 1 {
				t.Fatalf("seed %d: turn %+v from %v", seed, turn, state)
			}
			if turn.Values[0] >= 11 {
				state[0]++
			} else {
				state[1]++
			}
			if ends := max(state[0], state[1]) == 3; ends != turn.Next.Ends || ends != (i == len(turns)-1) {
				t.Fatalf("seed %d: turn %+v to %v", seed, turn, state)
			}
		}
		if turns[len(turns)-1].Next.Index == 0 {
			wins++
		}
		if !reflect.DeepEqual(turns, must(Trace(q, seed))) {
			t.Fatalf("seed %d gives two traces", seed)
		}
	}
	if wins < 70 || wins > 130 {
		t.Errorf("an even contest was won %d times in 200", wins)
	}
}

func TestTraceStopsShort(t *testing.T) {
	for needs, want := range map[int]int{21: 1, 20: MaxTurns} {
		if turns := must(Trace(climb("d20", needs, 30, restart), 1)); len(turns) != want || turns[want-1].Next.Ends {
			t.Errorf("needing %d: %d turns, want %d", needs, len(turns), want)
		}
	}
}
