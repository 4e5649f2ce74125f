package rules

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"github.com/oddsmith/oddsmith/rules/lint"
	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// Load returns a built-in ruleset by its id, or else reads the file or folder of that name, and
// checks it whole. With nil for files, only the built-in rulesets exist. Faults in a file come
// as yamldoc.Faults.
func Load(files fs.FS, name string) (*Ruleset, error) {
	return loader{files: files}.load(strings.ReplaceAll(name, `\`, "/"), ".", yamldoc.Place{})
}

// Parse reads a ruleset from the text of a file with the given name.
func Parse(files fs.FS, name string, text []byte) (*Ruleset, error) {
	tree, err := yamldoc.Read(name, text)
	if err != nil {
		return nil, err
	}
	return loader{files: files, chain: []string{name}}.build(name, yamldoc.Folder(name), tree, nil)
}

// Extend returns the ruleset that results from laying changes over r, checked as Load checks a file.
func Extend(r *ruleset.Ruleset, changes *yamldoc.Node) (*ruleset.Ruleset, error) {
	var faults yamldoc.Faults
	extended := r.With(changes, &faults)
	if err := check(extended, r, faults); err != nil {
		return nil, err
	}
	return extended, nil
}

type loader struct {
	files   fs.FS
	builtin bool     // built-in rulesets are checked by the tests, and not again at every start
	chain   []string // the files that extend the one being read
}

// load reads the ruleset at a path, or the built-in one that this means in folder.
func (l loader) load(name, folder string, asked yamldoc.Place) (*Ruleset, error) {
	if MeansBuiltin(l.files, folder, name) {
		return loadBuiltin(strings.ToLower(name))
	}
	if l.files == nil {
		return nil, unknownRuleset(name, asked, "")
	}
	name = AsPath(name)
	if len(l.chain) >= MaxExtends {
		return nil, chainTooLong(asked)
	}
	if len(l.chain) == 1 { // most files extend no other, and are spared this
		if err := skimChain(l.files, l.chain[0], name); err != nil {
			return nil, err
		}
	}
	if slices.Contains(l.chain, name) {
		return nil, asked.Fault("these files extend each other without end: %s; let one of them extend a built-in ruleset, or nothing",
			strings.Join(append(l.chain, name), " -> "))
	}
	l.chain = append(slices.Clip(l.chain), name)
	return l.read(name, asked)
}

func (l loader) read(name string, asked yamldoc.Place) (*Ruleset, error) {
	info, err := fs.Stat(l.files, name)
	if err != nil {
		return nil, unknownRuleset(name, asked, " or file")
	}
	read, folder := yamldoc.Open, yamldoc.Folder(name)
	if info.IsDir() {
		read, folder = ruleset.ReadFolder, name
	}
	tree, err := read(l.files, name)
	if tree == nil {
		return nil, err
	}
	readFaults, _ := err.(yamldoc.Faults) //nolint:errorlint // Read returns them bare
	return l.build(name, folder, tree, readFaults)
}

func unknownRuleset(name string, asked yamldoc.Place, orFile string) error {
	return asked.Fault("there is no ruleset%s %q; %s", orFile, name, words.Advice(path.Base(name), Builtin().IDs(), ""))
}

// build lays a file's tree over what it extends, given the faults that reading it has found.
func (l loader) build(name, folder string, tree *yamldoc.Node, faults yamldoc.Faults) (*Ruleset, error) {
	file := ruleset.File{Identity: l.identity(name), Tree: tree}
	if isBase := l.builtin && file.ID == Builtin().Base; !isBase {
		base, err := loadBuiltin(Builtin().Base)
		if err != nil {
			return nil, err
		}
		file.Base = base.Ruleset
	}
	if extends := tree.Get("extends"); extends != nil {
		if !extends.Is(yamldoc.Scalar, &faults) {
			return nil, faults.Err()
		}
		parent, err := l.load(Locate(l.files, folder, extends.Text), folder, extends.Place)
		if err != nil {
			return nil, err
		}
		file.Extends = parent.Ruleset
	}
	r := file.Decode(&faults)
	var err error
	if l.builtin {
		err = faults.Err()
	} else {
		err = check(r, file.Extends, faults)
	}
	if err != nil {
		return nil, err
	}
	return &Ruleset{r}, nil
}

func (l loader) identity(name string) ruleset.Identity {
	id := strings.TrimSuffix(path.Base(name), path.Ext(name))
	identity := ruleset.Identity{ID: id, Origin: name, Builtin: l.builtin}
	if l.builtin {
		identity.Origin, identity.Example = id, slices.Contains(Builtin().Examples, id)
	}
	return identity
}

// Locate returns the name under which Load finds a ruleset that a file in folder mentions.
func Locate(files fs.FS, folder, name string) string {
	if MeansBuiltin(files, folder, name) {
		return name
	}
	return AsPath(yamldoc.Beside(folder, name))
}

// check returns the faults that decoding a ruleset has found, together with those that linting does.
func check(r, parent *ruleset.Ruleset, faults yamldoc.Faults) error {
	if !faults.Full() {
		faults = append(faults, lint.Faults(r, parent, len(faults) == 0)...)
	}
	for _, fault := range faults {
		if ruleset.IsBuiltin(fault.Place) {
			fault.Message = words.Say("%s (this inherited rule does not fit your changes: replace it in your file, or set it to null)", fault.Message)
		}
	}
	return faults.Err()
}
