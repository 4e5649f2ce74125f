package dist

// supply is dice of one kind, or cards of one deck, that a faceWalk places on their faces.
type supply struct {
	Dist               // for a deck, the weights are numbers of cards
	isDeck   bool      // drawn without replacement
	lower    []float64 // the weight below each face
	unplaced int       // the slot that counts the dice that have no face yet

	at    int               // the index of the face that the walk has come to, or of the next above
	shown int               // how many dice show that face, in the move being made
	known map[int][]float64 // chances at that face, by the number of dice unplaced
}

func (w *faceWalk) newSupply(faces Dist) *supply {
	s := &supply{Dist: faces, unplaced: w.slot(), at: faces.Len(), known: map[int][]float64{}}
	s.lower, _ = RunningSums(faces.Weights)
	w.supplies = append(w.supplies, s)
	w.Spend(lookupWork * faces.Len())
	return s
}

// turnTo moves down to a face, and reports whether the supply has it.
func (s *supply) turnTo(face int) bool {
	s.shown = 0
	if s.at == 0 || s.Values[s.at-1] != face {
		return false
	}
	s.at--
	clear(s.known)
	return true
}

// ways is how many different numbers of dice can show the face.
func (s *supply) ways(in state) int {
	switch {
	case s.at == 0:
		return 1
	case s.isDeck:
		return min(in[s.unplaced], int(s.Weights[s.at])) + 1
	}
	return in[s.unplaced] + 1
}

// chances returns the chance that 0, 1 and so on of n unplaced dice show the face.
func (s *supply) chances(n int) []float64 {
	terms, known := s.known[n]
	if known {
		return terms
	}
	if s.isDeck {
		terms = hypergeometric(n, int(s.Weights[s.at]), int(s.lower[s.at]))
	} else {
		terms = binomial(nil, n, s.Weights[s.at], s.lower[s.at])
	}
	s.known[n] = terms
	return terms
}

// hypergeometric returns the chances that 0, 1 and so on of n cards hit, in a deck of so many hits and
// misses. As binomial does, it works outwards from the likeliest count.
func hypergeometric(n, hits, misses int) []float64 {
	least, most := max(0, n-misses), min(n, hits)
	terms := make([]float64, most+1)
	rise := func(k int) float64 { return float64((n-k)*(hits-k)) / float64((k+1)*(misses-n+k+1)) }
	peak := min(max((n+1)*(hits+1)/(hits+misses+2), least), most)
	terms[peak] = 1
	for k := peak; k < most; k++ {
		terms[k+1] = times(terms[k], rise(k))
	}
	for k := peak; k > least; k-- {
		terms[k-1] = times(terms[k], 1/rise(k-1))
	}
	scale := 1 / Sum(terms)
	for k := least; k <= most; k++ {
		terms[k] = times(terms[k], scale)
	}
	return terms
}
