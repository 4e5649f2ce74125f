package report

import "github.com/oddsmith/oddsmith/scenarios"

func solutionFields(b *scenarios.Balance) []field {
	of := func(get func(s *scenarios.Solution) fact) func(int, *scenarios.Cell) fact {
		return func(i int, _ *scenarios.Cell) fact { return get(&b.Solutions[i]) }
	}
	type solution = *scenarios.Solution
	return []field{
		{"target", true, of(func(s solution) fact {
			if s.Target == nil {
				return fact{}
			}
			return fact{literal: numberText(s.Target.Value)}
		})},
		{"solved", true, of(func(s solution) fact { return fact{text: string(s.For)} })},
		{"with_modifiers", false, of(func(s solution) fact { return numberFact(s.Total) })},
		{"was", false, of(func(s solution) fact { return numberFact(s.Was) })},
		{"was_success", false, of(func(s solution) fact {
			if s.WasChance == nil {
				return fact{}
			}
			return fact{literal: numberText(shortOfOne(s.WasChance.Success).Value)}
		})},
		{"unreachable", false, of(func(s solution) fact { return flagFact(s.Missed) })},
		{"unbounded", false, of(func(s solution) fact { return flagFact(s.Unbounded) })},
		{"lapses", false, of(func(s solution) fact { return numberFact(s.Lapses) })},
		{"take20", false, of(func(s solution) fact { return flagFact(s.Take20Wins) })},
	}
}
