// Drawrate prints how many million dice a second the generator draws when nothing reads them: it
// makes their bits and tests them for fairness, for two blocks at a time.
// The benchmark runs it, to show how near each workload comes to that limit.
package main

import (
	"flag"
	"fmt"
	"log"
	"time"

	"github.com/oddsmith/oddsmith/sim/internal/kernel"
)

func main() {
	sides := flag.Int("sides", 20, "of each die")
	flag.Parse()

	const words, draws, runTime = 1024, 100, time.Second / 4
	terms := []kernel.Term{kernel.Times(kernel.NewDie(*sides), 1)}
	if !kernel.Fits(terms) {
		log.Fatal("the die is too large to be drawn in bytes")
	}
	generators := make([]kernel.Generator, 2)
	generators[0].Seed(1)
	generators[1].Seed(2)
	die, rooms, least := kernel.NewSum(terms, words), new([2]kernel.Room), time.Hour
	for begun := time.Now(); time.Since(begun) < runTime; {
		start := time.Now()
		die.Count(generators, rooms, draws, nil, nil)
		least = min(least, time.Since(start))
	}
	fmt.Println(float64(len(generators)*die.Lanes()*draws) / least.Seconds() / 1e6)
}
