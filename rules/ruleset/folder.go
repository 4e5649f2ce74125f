package ruleset

import (
	"cmp"
	"io/fs"
	"path"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// MaxFolderFiles bounds the files in a ruleset's folder.
const MaxFolderFiles = 500

// MainFile is the file that makes a folder a ruleset.
const MainFile = "ruleset.yaml"

// Exists reports whether a name is that of a file, or of a folder that holds a ruleset.
func Exists(files fs.FS, name string) bool {
	info, err := fs.Stat(files, name)
	if err == nil && info.IsDir() {
		_, err = fs.Stat(files, yamldoc.Beside(name, MainFile))
	}
	return err == nil
}

// ReadFolder joins the files of a folder, its ruleset.yaml first. Where two of them give the same
// thing, it returns the tree and yamldoc.Faults.
func ReadFolder(files fs.FS, folder string) (*yamldoc.Node, error) {
	names := []string{MainFile}
	entries, err := fs.ReadDir(files, folder)
	var size int64
	for _, entry := range entries {
		name := entry.Name()
		if ext := path.Ext(name); name[0] == '.' || ext != ".yaml" && ext != ".yml" {
			continue
		}
		if info, err := fs.Stat(files, yamldoc.Beside(folder, name)); err == nil {
			size += info.Size()
		}
		if name != MainFile {
			names = append(names, name)
		}
	}
	switch at := (yamldoc.Place{File: folder}); {
	case err != nil:
		return nil, at.Fault("cannot read this folder")
	case !slices.ContainsFunc(entries, func(entry fs.DirEntry) bool { return entry.Name() == MainFile }):
		return nil, at.Fault("this folder holds no %s, and so is no ruleset; name a .yaml file in it instead", MainFile)
	case len(names) > MaxFolderFiles || size > yamldoc.MaxBytes:
		return nil, at.Fault("this folder is over the limit for a ruleset: %d files, of %d MB in all", MaxFolderFiles, yamldoc.MaxBytes>>20)
	}
	parts := make([]*yamldoc.Node, len(names))
	errs := make([]error, len(names))
	var group errgroup.Group
	group.SetLimit(8)
	for i, name := range names {
		group.Go(func() error {
			parts[i], errs[i] = yamldoc.Open(files, yamldoc.Beside(folder, name))
			if errs[i] == nil && name != MainFile {
				parts[i] = spreadStanding(parts[i]) // the standing of a part holds for that part alone
			}
			return errs[i]
		})
	}
	if group.Wait() != nil {
		return nil, cmp.Or(errs...)
	}
	var faults yamldoc.Faults
	return join(parts, &faults), faults.Err()
}

// join puts the files of a folder together. No two may give the same thing.
func join(parts []*yamldoc.Node, faults *yamldoc.Faults) *yamldoc.Node {
	joined := &yamldoc.Node{Kind: yamldoc.Mapping, Place: parts[0].Place}
	var order []*yamldoc.Node
	given := map[string][]*yamldoc.Node{}
	for _, part := range parts {
		for key, value := range part.Pairs() {
			name := yamldoc.Fold(key.Text)
			switch earlier := given[name]; {
			case earlier == nil:
				order = append(order, key)
			case earlier[0].Kind != yamldoc.Mapping || value.Kind != yamldoc.Mapping:
				faults.Add(key.Place, "%q is given twice, first at %s; remove one", key.Text, earlier[0].Place)
				continue
			}
			given[name] = append(given[name], value)
		}
	}
	for _, key := range order {
		if values := given[yamldoc.Fold(key.Text)]; len(values) == 1 {
			joined.Append(key, values[0])
		} else {
			joined.Append(key, join(values, faults))
		}
	}
	return joined
}
