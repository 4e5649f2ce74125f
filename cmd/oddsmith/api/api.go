// Package api answers the requests of the page and of scripts: a request in, bytes out. It knows no
// HTTP, so that it can also run inside the page, and it opens no file. All that a study can read is
// held in memory: the files that its request carries, and the rulesets that the service was given.
package api

import (
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/words"
)

// The limits of one request. The command line has higher ones, or none.
const (
	MaxValues = 1000 // of all its keys, and its files
	MaxTrials = 1_000_000_000
	MaxCells  = 100_000
)

// Request is what a client asks.
type Request struct {
	Path  string // such as "/api/rules/show" or "/view/check"
	Query string // keys, written as in an address
	Body  []byte // more keys, and files, as a JSON object; may be empty
}

// Service answers requests, from any number of goroutines.
type Service struct{ rulesets *rulesetStore }

// New returns a service that offers some rulesets beside the built-in ones.
func New(sources []Source) *Service { return &Service{newRulesetStore(sources)} }

// OnProgress has the service tell what share of a study's work is done. It is for one that is asked a
// request at a time, and must be called before the first.
func (s *Service) OnProgress(tell func(share float64)) { s.rulesets.progress = tell }

// route answers the paths that start with one word. The rest of the path is a command.
type route struct {
	answer func(*Service, context.Context, *parsedRequest) (Reply, error)
	door   func(*Service, *parsedRequest) words.Door // words its errors
}

var routes = map[string]route{
	"api":      {(*Service).print, (*Service).keysDoor},
	"download": {(*Service).download, (*Service).pageDoor},
	"view":     {(*Service).view, (*Service).pageDoor},
	"describe": {(*Service).describe, (*Service).pageDoor},
	"sheet":    {(*Service).sheet, (*Service).pageDoor},
	"kind":     {(*Service).kind, (*Service).pageDoor},
	"archive":  {(*Service).archive, (*Service).pageDoor},
	"read":     {(*Service).read, (*Service).pageDoor},
	"edit":     {(*Service).edit, (*Service).pageDoor},
	"party":    {(*Service).party, (*Service).pageDoor},
	"traits":   {(*Service).traits, (*Service).pageDoor},
	"example":  {(*Service).example, (*Service).pageDoor},
	"original": {(*Service).original, (*Service).pageDoor},
	"chances":  {(*Service).chances, (*Service).pageDoor},
	"keep":     {(*Service).keep, (*Service).pageDoor},
	"fit":      {(*Service).fit, (*Service).pageDoor},
	"rulesets": {(*Service).list, (*Service).pageDoor},
}

// Routes lists the first words of the paths that a service answers.
func Routes() []string { return slices.Sorted(maps.Keys(routes)) }

// Answer answers a request, or says what is wrong with it. Its work ends with the context.
func (s *Service) Answer(ctx context.Context, r Request) Reply {
	name, command, _ := strings.Cut(strings.TrimPrefix(r.Path, "/"), "/")
	route, known := routes[name]
	if !known {
		return errorReply(notFound("there is nothing at %q; a command is at /api/COMMAND", r.Path), words.Door{})
	}
	q, err := parseRequest(strings.ReplaceAll(command, "/", " "), r.Query, r.Body)
	if err != nil {
		return errorReply(err, route.door(s, q))
	}
	reply, err := route.answer(s, ctx, q)
	if err != nil {
		return errorReply(err, route.door(s, q))
	}
	return reply
}
