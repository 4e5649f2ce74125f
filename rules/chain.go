package rules

import (
	"bytes"
	"io/fs"

	"github.com/oddsmith/oddsmith/rules/ruleset"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// MaxExtends bounds the files in a chain of extends.
const MaxExtends = 20

func chainTooLong(at yamldoc.Place) error {
	return at.Fault("more than the limit of %d files extend one another; join some with %s", MaxExtends, words.Command{Words: "rules export"})
}

// skimChain refuses a chain of extends that is too long from one line of each file, as reading them whole
// could take seconds. Wherever that line does not tell, it leaves the chain to the loader.
// The chain starts with a first file, which extends the one that is named.
func skimChain(files fs.FS, first, name string) error {
	seen := map[string]bool{first: true}
	for !seen[name] {
		seen[name] = true
		file, folder := name, yamldoc.Folder(name)
		switch info, _ := fs.Stat(files, name); { // the loader tells the error
		case info == nil || info.Mode()&fs.ModeNamedPipe != 0: // a pipe can be read only once
			return nil
		case info.IsDir():
			file, folder = yamldoc.Beside(name, ruleset.MainFile), name
		}
		extends := skimExtends(files, file)
		if extends == nil || MeansBuiltin(files, folder, extends.Text) {
			return nil
		}
		if len(seen) == MaxExtends {
			return chainTooLong(extends.Place)
		}
		name = Locate(files, folder, extends.Text)
	}
	return nil
}

// skimExtends returns the value in the line of a file that starts with its key extends, or nil.
func skimExtends(files fs.FS, name string) *yamldoc.Node {
	text, _ := yamldoc.ReadFile(files, name, yamldoc.MaxBytes) // the loader tells the error
	above := 0
	for line := range bytes.Lines(bytes.TrimPrefix(text, []byte("\ufeff"))) {
		if bytes.HasPrefix(line, []byte("extends:")) {
			tree, _ := yamldoc.Read(name, append(bytes.Repeat([]byte("\n"), above), line...))
			if extends := tree.Get("extends"); extends != nil && extends.Kind == yamldoc.Scalar {
				return extends
			}
			break
		}
		above++
	}
	return nil
}
