package rules

import (
	"bytes"
	"embed"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

//go:embed builtin
var embedded embed.FS

// Index names the built-in rulesets by their use.
type Index struct {
	Base      string   `yaml:"base"`      // the default, and what every file builds on
	Rulebooks []string `yaml:"rulebooks"` // what "all" means
	Compared  []string `yaml:"compared"`  // what compare uses unless told otherwise
	Examples  []string `yaml:"examples"`
	Reserved  []string `yaml:"reserved"` // the other ids give way to a user's ruleset of that name
	Builds    Roles    `yaml:"builds"`
}

// Roles names the builds of the base ruleset by the parts that they play in audits, charts and contests.
type Roles struct {
	Weakest    string `yaml:"weakest"`
	Occasional string `yaml:"occasional"`
	Typical    string `yaml:"typical"`
	Strongest  string `yaml:"strongest"`
}

// Builtin returns the index of the built-in rulesets.
var Builtin = sync.OnceValue(func() (index Index) {
	node, err := yamldoc.Open(embedded, ruleset.BuiltinFolder+"index.yaml")
	if err != nil {
		panic(err) // the file is part of the program
	}
	yamldoc.Decode(node, &index, new(yamldoc.Faults))
	return index
})

// IDs lists every built-in ruleset.
func (x Index) IDs() []string { return slices.Concat([]string{x.Base}, x.Rulebooks, x.Examples) }

// Has reports whether a name is the id of a built-in ruleset, in any letter case.
func (x Index) Has(name string) bool { return slices.Contains(x.IDs(), strings.ToLower(name)) }

// Name returns the name of a built-in ruleset, at a hundredth of the cost of loading it.
func (Index) Name(id string) string {
	file := builtinPath(id)
	if path.Ext(file) == "" {
		file += "/ruleset.yaml"
	}
	text, _ := embedded.ReadFile(file) // an unknown id has no name
	for line := range bytes.Lines(text) {
		if name, ok := bytes.CutPrefix(line, []byte("name:")); ok {
			return string(bytes.TrimSpace(name))
		}
	}
	return ""
}

// Reserves reports whether a name means a built-in ruleset even where a user's own is called so too.
func (x Index) Reserves(name string) bool { return slices.Contains(x.Reserved, strings.ToLower(name)) }

// MeansBuiltin reports whether a name, written in a file in folder, means a built-in ruleset.
func MeansBuiltin(files fs.FS, folder, name string) bool {
	if !Builtin().Has(name) {
		return false
	}
	return files == nil || Builtin().Reserves(name) || !ruleset.Exists(files, yamldoc.Beside(folder, name))
}

// loaded holds a func() (*Ruleset, error) for each built-in ruleset that was asked for.
var loaded sync.Map

// loadBuiltin reads a built-in ruleset the first time that it is asked for.
func loadBuiltin(id string) (*Ruleset, error) {
	once, _ := loaded.LoadOrStore(id, sync.OnceValues(func() (*Ruleset, error) {
		return loader{files: embedded, builtin: true}.read(builtinPath(id), yamldoc.Place{})
	}))
	return once.(func() (*Ruleset, error))()
}

func builtinPath(id string) string {
	if slices.Contains(Builtin().Examples, id) {
		return ruleset.BuiltinFolder + "examples/" + id + ".yaml"
	}
	folder := ruleset.BuiltinFolder + id
	if _, err := fs.Stat(embedded, folder); err == nil {
		return folder
	}
	return folder + ".yaml"
}

// AsPath returns a path in a form that cannot be taken for the id of a built-in ruleset.
func AsPath(path string) string {
	if Builtin().Has(path) {
		return "./" + path
	}
	return path
}
