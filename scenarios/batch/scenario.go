// Package batch reads scenario files, which list studies, and runs all their studies as one job.
package batch

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// MaxStudies bounds the studies of one run.
const MaxStudies = 500

// Scenario is a list of studies, as a file keeps them.
type Scenario struct {
	Name, About string
	Shared      study.Study // the keys that hold for every study that can use them
	Entries     []Entry
	Warnings    []*yamldoc.Fault // what may not have been read as it was meant

	places places // of the shared keys
}

// Entry is one study of a scenario.
type Entry struct {
	Place      yamldoc.Place
	Name, Note string
	Print      bool // whether odds.pdf shows it
	Split      bool // whether it is made once for each of its rulesets
	Study      study.Study

	command study.Command
	places  places // of its own keys, also those that it turns off
}

// places says where in a file each key stands.
type places map[words.Key]yamldoc.Place

// Parse reads the text of a scenario file. The paths in it are taken as relative to its name.
func Parse(files fs.FS, name string, text []byte, commands study.Commands) (*Scenario, error) {
	top, err := yamldoc.Read(name, text)
	if err != nil {
		return nil, err
	}
	studies := top.Get("studies")
	if studies == nil {
		return nil, top.Place.Fault("a scenario needs a list of studies, as in: studies: [{name: walls, command: table, skill: athletics}]; "+
			"to use a ruleset, give it to %s", words.Command{Words: "run", Keys: []words.Given{words.Key("rules").With("FILE")}})
	}
	s := &Scenario{Name: strings.TrimSuffix(path.Base(name), path.Ext(name)), Warnings: top.Warnings(), places: places{}}
	r := reader{files: files, folder: yamldoc.Folder(name), commands: commands}
	r.read(top, &s.Shared, s.places, ownKeys{"name": &s.Name, "about": &s.About, "command": &s.Shared.Command, "studies": nil})
	r.command(top, &s.Shared)
	if at, has := s.places["note"]; has {
		r.faults.Add(at, "a note belongs to one study; for words under the folder's title, write about")
	}
	if studies.Is(yamldoc.List, &r.faults) {
		s.Entries = r.entries(studies, &s.Shared)
	}
	return s, r.faults.Err()
}

// reader reads one scenario file, and gathers its faults.
type reader struct {
	files    fs.FS
	folder   string
	commands study.Commands
	faults   yamldoc.Faults
}

func (r *reader) isBuiltin(name string) bool { return rules.MeansBuiltin(r.files, r.folder, name) }

func (r *reader) beside(name string) string { return yamldoc.Beside(r.folder, name) }

func (r *reader) entries(studies *yamldoc.Node, shared *study.Study) (entries []Entry) {
	if n := len(studies.Items); n == 0 || n > MaxStudies {
		r.faults.Add(studies.Place, "a scenario has from 1 to %d studies, not %d", MaxStudies, n)
		return nil
	}
	var total study.Size
	for _, node := range studies.Items {
		entry := r.entry(node, shared.Command)
		total = total.Plus(entry.Study.LeastSize(shared))
		if err := total.Within(study.MaxCells, study.StudiesSoFar); err != nil {
			r.faults.Add(node.Place, "%v", err)
			break
		}
		entries = append(entries, entry)
	}
	return entries
}

// command checks the command that a mapping names, if it names one.
func (r *reader) command(node *yamldoc.Node, s *study.Study) {
	s.Command = strings.ToLower(s.Command)
	if _, err := r.commands.Named(s.Command); err != nil && s.Command != "" {
		r.faults.Add(cmp.Or(node.Get("command"), node).Place, "%v", err)
	}
}

func (r *reader) entry(node *yamldoc.Node, sharedCommand string) Entry {
	e := Entry{Place: node.Place, Print: true, places: places{}}
	if !node.Is(yamldoc.Mapping, &r.faults) {
		return e
	}
	r.read(node, &e.Study, e.places, ownKeys{"name": &e.Name, "note": &e.Note, "command": &e.Study.Command, "print": &e.Print, "split": &e.Split})
	r.command(node, &e.Study)
	e.Study.Command = cmp.Or(e.Study.Command, sharedCommand)
	command, err := r.commands.Named(e.Study.Command)
	switch {
	case e.Study.Command == "":
		r.faults.Add(e.Place, "this study needs a command: %s", words.List(r.commands.Names(), "or"))
	case err == nil && e.Split && !command.Takes("rules"):
		r.faults.Add(e.Place, "split makes a study once for each ruleset, and %s has none; leave it out", command.Name)
	}
	e.command = command
	if problem := badFileName(e.Name); problem != "" {
		r.faults.Add(cmp.Or(node.Get("name"), node).Place, "a study's files are named after it, so %s", problem)
	}
	return e
}

// ownKeys are the keys of a mapping that are not those of a study, each with where its value goes.
// One that goes nowhere is read by the caller.
type ownKeys map[string]any

// outputKeys say where a result goes, which is the same for all the studies of a scenario.
var outputKeys = []string{"format", "output", "o", "save", "force", "watch"}

// read fills a study from a mapping.
func (r *reader) read(node *yamldoc.Node, s *study.Study, at places, own ownKeys) {
	for keyNode, value := range node.Pairs() {
		name := yamldoc.Fold(keyNode.Text)
		into, isOwn := own[name]
		key, err := study.KeyNamed(name)
		switch {
		case isOwn && (into == nil || value.Kind == yamldoc.Null):
		case isOwn:
			yamldoc.Decode(value, into, &r.faults)
		case slices.Contains(outputKeys, name):
			r.faults.Add(keyNode.Place, "%s has no place in a scenario: run writes a page, a PDF, tables and plots into one folder, as in %s; leave it out",
				keyNode.Text, words.Command{Words: "run", Keys: []words.Given{words.Key("output").With("FOLDER")}})
		case err != nil:
			known := slices.AppendSeq(study.KeyNames(), maps.Keys(own))
			r.faults.Add(keyNode.Place, "unknown key %q; %s", keyNode.Text, yamldoc.KeyAdvice(keyNode, value, known, "the keys of a study are the long names of the flags"))
		default:
			at[key.Name] = keyNode.Place
			r.set(s, key, value)
		}
	}
}

func (r *reader) set(s *study.Study, key study.Key, value *yamldoc.Node) {
	set := func(at yamldoc.Place, text string) {
		if s.LeastSize().Within(study.MaxCells, study.ThisGrid) != nil {
			return // that has been told, and more numbers would only fill the memory
		}
		if err := s.Set(string(key.Name), text); err != nil {
			r.faults.Add(at, "%v", err)
		}
	}
	for _, item := range value.AsList() {
		if named := key.Name == "set" || key.Name == "with"; named && item.Kind == yamldoc.Mapping {
			for name, values := range item.Pairs() {
				var listed yamldoc.Words
				yamldoc.Decode(values, &listed, &r.faults)
				set(name.Place, name.Text+"="+strings.Join(listed.Texts(), ","))
			}
		} else if item.Is(yamldoc.Scalar, &r.faults) {
			set(item.Place, withPaths(key, item.Text, r.isBuiltin, r.beside))
		}
	}
}
