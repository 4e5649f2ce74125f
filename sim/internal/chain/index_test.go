package chain

import (
	"fmt"
	"math/rand/v2"
	"testing"
)

func TestIndexNumbersListsAsAMapWould(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var x index
	for _, size := range []int{5000, 3, 300} {
		x.reset()
		numbers := map[string]int{}
		for range size {
			list := make([]int, random.IntN(4))
			for i := range list {
				list[i] = random.IntN(21) - 10
			}
			want, known := numbers[fmt.Sprint(list)]
			if got, found := x.find(list); got != want || found != known {
				t.Fatalf("find(%v) = %d, %v; want %d, %v", list, got, found, want, known)
			}
			if !known {
				want = len(numbers)
				numbers[fmt.Sprint(list)] = want
			}
			if got, isNew := x.add(list); got != want || isNew == known {
				t.Fatalf("add(%v) = %d, %v; want %d, %v", list, got, isNew, want, !known)
			}
		}
	}
}
