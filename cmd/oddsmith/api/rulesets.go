package api

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"maps"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/look"
	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// Source is a ruleset that a service is started with.
type Source struct {
	Path string // a file, a folder or a built-in id, as the command line takes it
	// Load returns the ruleset as it is now: the same one, for as long as its files stay the same.
	Load func() (*rules.Ruleset, error)
}

// rulesetStore holds the rulesets that requests can name.
type rulesetStore struct {
	first   []string // the ids of the sources
	sources map[string]*servedFile

	progress func(share float64) // of every runner; may be nil

	mutex sync.Mutex
	// The last drafts are kept, since a page sends the same ones at every move of a slider.
	drafts []keptDraft // the newest comes first
}

const maxKeptDrafts = 6

type keptDraft struct {
	sum  [sha256.Size]byte // of its name, and of all the files that it could read
	load func() (*rules.Ruleset, error)
}

// servedFile is a source that is not built in.
type servedFile struct {
	Source
	mutex sync.Mutex
	last  *rules.Ruleset
	text  []byte // of last
}

func newRulesetStore(sources []Source) *rulesetStore {
	s := &rulesetStore{sources: map[string]*servedFile{}}
	for _, source := range sources {
		id := strings.ToLower(source.Path)
		if !rules.Builtin().Has(id) {
			id = s.freeID(source.Path, sources)
			s.sources[id] = &servedFile{Source: source}
		}
		if !slices.Contains(s.first, id) {
			s.first = append(s.first, id)
		}
	}
	return s
}

// freeID names a file as the command line does, unless that name is taken.
func (s *rulesetStore) freeID(path string, served []Source) string {
	taken := func(id string) bool {
		isServed := func(source Source) bool { return rules.Builtin().Has(id) && strings.EqualFold(source.Path, id) }
		return s.sources[id] != nil || rules.Builtin().Reserves(id) || id == "all" || slices.ContainsFunc(served, isServed)
	}
	stem := words.ID(strings.TrimSuffix(filepath.Base(path), filepath.Ext(path)))
	if stem == "" {
		stem = "ruleset"
	}
	id := stem
	for n := 2; taken(id); n++ {
		id = fmt.Sprint(stem, "-", n)
	}
	return id
}

// export returns the ruleset as one file that needs no other.
func (s *servedFile) export() (*rules.Ruleset, []byte, error) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	ruleset, err := s.Load()
	if err != nil || ruleset == s.last {
		return ruleset, s.text, err
	}
	s.text, err = ruleset.Export()
	if err == nil {
		s.last = ruleset
	}
	return ruleset, s.text, err
}

// runner returns a runner that can read the files of a request, and no others.
func (s *rulesetStore) runner(files fstest.MapFS) *scenarios.Runner {
	load := func(_ fs.FS, name string) (*rules.Ruleset, error) {
		switch source := s.sources[cmp.Or(s.idOf(name), name)]; {
		case files[name] != nil:
			return s.draft(files, name)
		case source != nil:
			return source.Load()
		}
		return rules.Load(nil, name)
	}
	return &scenarios.Runner{Files: files, Papers: look.Papers(), MaxCells: MaxCells, Load: load, Progress: s.progress}
}

// draft loads a ruleset that a request carries. It may extend a source, by its id or by its file's name.
func (s *rulesetStore) draft(carried fstest.MapFS, name string) (*rules.Ruleset, error) {
	files := fstest.MapFS{}
	for _, id := range slices.Sorted(maps.Keys(s.sources)) {
		source := s.sources[id]
		if _, text, err := source.export(); err == nil {
			files[id] = &fstest.MapFile{Data: text}
			files[filepath.Base(source.Path)] = files[id]
		}
	}
	maps.Copy(files, carried)
	hash := sha256.New()
	for _, file := range append(slices.Sorted(maps.Keys(files)), name) {
		fmt.Fprintf(hash, "%q %d %s", file, len(files[file].Data), files[file].Data)
	}
	load := sync.OnceValues(func() (*rules.Ruleset, error) { return rules.Load(files, name) })
	return s.keep(keptDraft{[sha256.Size]byte(hash.Sum(nil)), load}).load()
}

// keep puts a draft first among those kept, and returns it or the same one as it was kept before.
func (s *rulesetStore) keep(draft keptDraft) keptDraft {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	if i := slices.IndexFunc(s.drafts, func(kept keptDraft) bool { return kept.sum == draft.sum }); i >= 0 {
		draft = s.drafts[i]
		s.drafts = slices.Delete(s.drafts, i, i+1)
	}
	s.drafts = slices.Insert(s.drafts[:min(len(s.drafts), maxKeptDrafts-1)], 0, draft)
	return draft
}

// idOf returns the id of the ruleset that a draft's extends names, or nothing if there is no such ruleset.
func (s *rulesetStore) idOf(name string) string {
	if rules.Builtin().Has(name) && s.sources[name] == nil {
		return strings.ToLower(name)
	}
	name = yamldoc.Beside(".", name)
	// Where two files have one name, a draft is given the last.
	for _, id := range slices.Backward(slices.Sorted(maps.Keys(s.sources))) {
		if name == id || name == filepath.Base(s.sources[id].Path) {
			return id
		}
	}
	return ""
}

// withPaths names a study's rulesets as the command line knows them.
func (s *rulesetStore) withPaths(asked study.Study) study.Study {
	asked.Rules = slices.Clone(asked.Rules)
	for i, name := range asked.Rules {
		if source := s.sources[name]; source != nil {
			asked.Rules[i] = source.Path
		}
	}
	if source := s.sources[string(asked.Match)]; source != nil {
		asked.Match = study.Word(source.Path)
	}
	return asked
}

// menuEntry is a ruleset in the page's menus.
type menuEntry struct {
	ID       string `json:"id"`
	Name     string `json:"name"`
	First    bool   `json:"first,omitempty"`    // the server was started with it
	Compared bool   `json:"compared,omitempty"` // compare uses it unless told otherwise
	Example  bool   `json:"example,omitempty"`
	File     string `json:"file,omitempty"`    // its name, with no folder
	Version  string `json:"version,omitempty"` // of a file; it changes with the file
}

// list answers with the rulesets that the page can choose from.
func (s *Service) list(context.Context, *parsedRequest) (Reply, error) {
	return jsonReply(s.rulesets.list()), nil
}

func (s *rulesetStore) list() (all []menuEntry) {
	index := rules.Builtin()
	others := slices.DeleteFunc(index.IDs(), func(id string) bool { return slices.Contains(s.first, id) })
	for i, id := range slices.Concat(s.first, others) {
		entry := menuEntry{ID: id, Name: id, First: i < len(s.first), Compared: slices.Contains(index.Compared, id)}
		if source := s.sources[id]; source != nil {
			ruleset, text, err := source.export()
			entry.File = filepath.Base(source.Path)
			entry.Version = fmt.Sprintf("%.8x", sha256.Sum256(fmt.Append(slices.Clip(text), err)))
			if ruleset != nil {
				entry.Name = ruleset.Name
			}
		} else {
			entry.Name, entry.Example = index.Name(id), slices.Contains(index.Examples, id)
		}
		all = append(all, entry)
	}
	return all
}
