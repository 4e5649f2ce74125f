package main

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/spelling"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

// ledgerFile lists what run has written in a folder, so that it never replaces anything else.
const ledgerFile = ".oddsmith.json"

const maxLedgerBytes = 32 << 20

// ledger holds the fingerprints that each file may have and still be run's own.
type ledger map[string][]string

func fingerprint(data []byte) string { return fmt.Sprintf("%x", sha256.Sum256(data)) }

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
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return fmt.Sprintf("%x", hash.Sum(nil))
}

// writeFolder writes all the files or, if one is the user's own or the disk is full, none.
func (a *app) writeFolder(ctx context.Context, name string, files []report.File, force bool) error {
	if err := os.MkdirAll(name, 0o777); err != nil {
		return cannotWrite(name, err)
	}
	folder, err := os.OpenRoot(name)
	if err != nil {
		return cannotWrite(name, err)
	}
	defer folder.Close()

	written := ledger{}
	if text, err := yamldoc.ReadFile(folder.FS(), ledgerFile, maxLedgerBytes); err == nil && (json.Unmarshal(text, &written) != nil || written == nil) {
		written = ledger{} // with no ledger to go by, no file counts as ours
	}
	changed, err := a.sortOut(folder, files, written, force)
	if err != nil {
		return err
	}
	// The ledger goes first and knows the old and the new version of each file, so that a kill
	// between two renames leaves nothing that looks like the user's.
	text, _ := json.MarshalIndent(written, "", " ") // strings always encode
	return cannotWrite(name, replaceAll(ctx, folder, slices.Insert(changed, 0, report.File{Name: ledgerFile, Data: text})))
}

// sortOut returns the files that differ from those in the folder, and enters them in the ledger.
func (a *app) sortOut(folder *os.Root, files []report.File, written ledger, force bool) (changed []report.File, err error) {
	var foreign []string
	for _, file := range files {
		fresh, shown := fingerprint(file.Data), filepath.Join(folder.Name(), file.Name)
		info, err := folder.Lstat(file.Name)
		if errors.Is(err, fs.ErrNotExist) {
			changed, written[file.Name] = append(changed, file), []string{fresh}
			continue
		}
		if err != nil || info.IsDir() {
			return nil, cannotWrite(shown, cmp.Or(err, errors.New("it is a folder")))
		}
		if a.disk.isInput(info) {
			return nil, fmt.Errorf("%s is also read by the scenario, and would be lost; rename the study, or choose another folder with -o", shown)
		}
		old := fingerprintOf(folder, file.Name, info)
		switch {
		case old == fresh:
			written[file.Name] = []string{fresh}
		case slices.Contains(written[file.Name], old):
			changed, written[file.Name] = append(changed, file), []string{old, fresh}
		case force:
			changed, written[file.Name] = append(changed, file), []string{fresh}
		default:
			foreign = append(foreign, shown)
		}
	}
	if n := len(foreign); n > 3 {
		foreign = append(foreign[:3], fmt.Sprint(n-3, " more"))
	}
	if foreign != nil {
		return nil, failure{fmt.Errorf("nothing was written, as it would replace work of yours: %s. Move that away, choose another folder with -o, or add --force", spelling.List(foreign, "and"))}
	}
	return changed, nil
}
