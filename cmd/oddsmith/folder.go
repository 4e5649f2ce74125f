package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"hash"
	"io"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// manifestFile lists what run has written in a folder, so that it never replaces or removes anything else.
const manifestFile = ".oddsmith.json"

const maxManifestBytes = 32 << 20

// manifest holds the fingerprints that each file may have and still be run's own.
type manifest map[string][]string

func fingerprint(h hash.Hash) string { return fmt.Sprintf("%x", h.Sum(nil)) }

// fingerprintOf is empty for what run cannot have written, such as a link.
func fingerprintOf(folder *os.Root, name string, info fs.FileInfo) string {
	if !info.Mode().IsRegular() {
		return ""
	}
	file, err := folder.Open(name)
	if err != nil {
		return ""
	}
	defer file.Close()
	h := sha256.New()
	if _, err := io.Copy(h, file); err != nil {
		return ""
	}
	return fingerprint(h)
}

// writeFolder has fill create the files of a folder, and returns their names. If that fails, or one of them
// is the user's own or cannot be written, it changes nothing.
func (a *app) writeFolder(ctx context.Context, name string, force bool, fill func(report.Create) ([]string, error)) ([]string, error) {
	replacing.RLock()
	defer replacing.RUnlock()
	defer removeIfEmpty(missingFolders(name))
	if err := os.MkdirAll(name, 0o777); err != nil {
		return nil, cannotWrite(name, err)
	}
	folder, err := os.OpenRoot(name)
	if err != nil {
		return nil, cannotWrite(name, err)
	}
	defer folder.Close()
	r, err := beginReplacement(folder, manifestFile)
	if err != nil {
		return nil, cannotWrite(name, err)
	}
	defer r.close()

	var mutex sync.Mutex
	staged := map[string]stagedFile{}
	names, err := fill(func(file string, write func(io.Writer) error) error {
		written, err := r.stage(file, write)
		if errors.As(err, new(*fs.PathError)) {
			return cannotWrite(name, err)
		}
		mutex.Lock()
		defer mutex.Unlock()
		staged[file] = written
		return err
	})
	if err != nil {
		return nil, err
	}
	files := make([]stagedFile, len(names))
	for i, file := range names {
		files[i] = staged[file]
	}
	return names, a.updateFolder(ctx, r, files, force)
}

// missingFolders lists those of a folder and the ones above it that do not exist, the innermost first.
func missingFolders(name string) (missing []string) {
	for name = filepath.Clean(name); name != filepath.Dir(name); name = filepath.Dir(name) {
		if _, err := os.Lstat(name); !errors.Is(err, fs.ErrNotExist) {
			break
		}
		missing = append(missing, name)
	}
	return missing
}

func removeIfEmpty(folders []string) {
	for _, folder := range folders {
		_ = os.Remove(folder) // it fails on a folder that holds anything
	}
}

// updateFolder puts staged files in place, and removes those of earlier runs that are not among them.
func (a *app) updateFolder(ctx context.Context, r *replacement, files []stagedFile, force bool) error {
	folder := r.folder
	written := readManifest(folder)
	obsolete, edited := a.findObsolete(folder, files, written)
	changed, err := a.findChanged(folder, files, written, force)
	if err != nil {
		return err
	}
	// The manifest goes first and knows the old and the new version of each file, so that a kill
	// between two renames leaves nothing that looks like the user's.
	text, _ := json.MarshalIndent(written, "", " ") // strings always encode
	list, err := r.stage(manifestFile, holding(text))
	if err == nil {
		err = r.finish(ctx, slices.Insert(changed, 0, list), obsolete)
	}
	if err != nil {
		return cannotWrite(folder.Name(), err)
	}
	if obsolete != nil {
		fmt.Fprintf(a.stderr, "Removed what only an earlier run made: %s.\n", doc.CleanLines(listFew(obsolete)))
	}
	if edited != nil {
		a.warn("these files of an earlier run may hold old odds, and are kept because you changed them: %s.", listFew(edited))
	}
	return nil
}

// readManifest is empty where there is no manifest to go by, so that no file counts as ours.
func readManifest(folder *os.Root) (written manifest) {
	text, err := yamldoc.ReadFile(folder.FS(), manifestFile, maxManifestBytes)
	if err != nil || json.Unmarshal(text, &written) != nil || written == nil {
		return manifest{}
	}
	return written
}

// findObsolete takes out of the manifest the files that this run does not make. Those that are as
// they were written are obsolete; the edited ones are the user's from now on.
func (a *app) findObsolete(folder *os.Root, files []stagedFile, written manifest) (obsolete, edited []string) {
	made := map[string]bool{}
	present := make([]fs.FileInfo, len(files))
	for i, file := range files {
		made[file.name] = true
		present[i], _ = folder.Lstat(file.name) // nil is the same file as no other
	}
	for _, name := range slices.Sorted(maps.Keys(written)) {
		if made[name] {
			continue
		}
		fingerprints := written[name]
		delete(written, name)
		info, err := folder.Lstat(name)
		if err != nil {
			continue
		}
		// Windows and macOS take Walls.csv and walls.csv for one file.
		twin := slices.IndexFunc(present, func(other fs.FileInfo) bool { return os.SameFile(info, other) })
		switch {
		case twin >= 0:
			written[files[twin].name] = append(written[files[twin].name], fingerprints...)
		case a.disk.isInput(info):
		case isAmong(fingerprintOf(folder, name, info), fingerprints):
			obsolete = append(obsolete, name)
		default:
			edited = append(edited, name)
		}
	}
	return obsolete, edited
}

func isAmong(fingerprint string, known []string) bool {
	return fingerprint != "" && slices.Contains(known, fingerprint)
}

// findChanged returns the files that differ from those in the folder, and enters them in the manifest.
func (a *app) findChanged(folder *os.Root, files []stagedFile, written manifest, force bool) (changed []stagedFile, err error) {
	var foreign []string
	for _, file := range files {
		fresh, shown := file.fingerprint, filepath.Join(folder.Name(), file.name)
		info, err := folder.Lstat(file.name)
		if errors.Is(err, fs.ErrNotExist) {
			changed = append(changed, file)
			written[file.name] = []string{fresh}
			continue
		}
		if err != nil || info.IsDir() {
			return nil, cannotWrite(shown, cmp.Or(err, errIsFolder))
		}
		if a.disk.isInput(info) {
			return nil, fmt.Errorf("%s is also read by the scenario, and would be lost; rename the study, or choose another folder with -o", shown)
		}
		old := fingerprintOf(folder, file.name, info)
		switch {
		case old == fresh:
			written[file.name] = []string{fresh}
		case isAmong(old, written[file.name]):
			changed = append(changed, file)
			written[file.name] = []string{old, fresh}
		case force:
			changed = append(changed, file)
			written[file.name] = []string{fresh}
		default:
			foreign = append(foreign, shown)
		}
	}
	if foreign != nil {
		return nil, failure{fmt.Errorf("nothing was written, as it would replace work of yours: %s. Move that away, choose another folder with -o, or add --force", listFew(foreign))}
	}
	return changed, nil
}
