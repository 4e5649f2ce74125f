package doc

// Caveat is a sentence on how a result was reached, or on what it rests.
type Caveat struct {
	// Label goes before the text, with a colon: "Assumed". Where caveats are run together, those in
	// a row that share a label need it only once. It may be empty.
	Label string
	Text  string
	// Brief, if set, stands for the text on paper: it leaves out how to change what is assumed.
	Brief string
	// OfMethod says that it tells how the figures were found, which holds for no others.
	OfMethod bool
}

func (c Caveat) String() string {
	if c.Label == "" {
		return c.Text
	}
	return c.Label + ": " + c.Text
}

// Sentences writes out each of some caveats.
func Sentences(caveats []Caveat) []string {
	sentences := make([]string, len(caveats))
	for i, caveat := range caveats {
		sentences[i] = caveat.String()
	}
	return sentences
}
