package scenarios

// The builds that every ruleset starts with, as far as a study gives them a part to play.
const (
	untrained  = "untrained"
	dabbler    = "dabbler"
	trained    = "trained"
	specialist = "specialist"
)
