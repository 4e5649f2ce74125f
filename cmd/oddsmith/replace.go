package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"sync"
	"sync/atomic"

	"golang.org/x/sync/errgroup"
)

// replacing is held while files are staged, so that Ctrl-C can wait for them to be tidied away.
var replacing sync.RWMutex

var errIsFolder = errors.New("it is a folder")

// stuckFileError is a file that could not be replaced or removed, as when Excel holds it open.
type stuckFileError struct {
	file    string
	err     error
	backups string // the folder with the old files that could not be put back, if any
}

func (e *stuckFileError) Error() string {
	outcome := "Nothing was changed"
	if e.backups != "" {
		outcome = "Some files could not be put back, and lie in " + e.backups + " until the next run"
	}
	return fmt.Sprintf("cannot write %s: %v. %s; if another program has the file open, close it there and try again", e.file, cause(e.err), outcome)
}

// replacement is a change to a folder that can be taken back until it is complete.
type replacement struct {
	folder      *os.Root
	staging     string         // a hidden folder in it, for the new files and the old
	count       atomic.Int64   // of the files staged
	undo        []func() error // one for each step taken
	keepStaging bool           // it holds old files that could not be put back
}

// stagedFile is a new file, written under a temporary name.
type stagedFile struct{ name, temporary, fingerprint string }

// beginReplacement makes a hidden folder that is named after the first file to be replaced, so that
// the next try can clear away what a kill left. The caller holds the lock called replacing.
func beginReplacement(folder *os.Root, first string) (*replacement, error) {
	prefix := stagingPrefix(first)
	leftovers, _ := fs.Glob(folder.FS(), prefix+"*") // the pattern is sound
	for _, leftover := range leftovers {
		_ = folder.RemoveAll(leftover) // another user's is no obstacle
	}
	r := &replacement{folder: folder, staging: prefix + rand.Text()[:8]}
	return r, folder.Mkdir(r.staging, 0o700) // its files get their permissions only at the end
}

func stagingPrefix(name string) string {
	return fmt.Sprintf(".oddsmith-%.4x-", sha256.Sum256([]byte(name)))
}

// close clears the hidden folder away, and with it whatever was not put in place.
func (r *replacement) close() {
	if !r.keepStaging {
		_ = r.folder.RemoveAll(r.staging) // or else the next try does
	}
}

func (r *replacement) shown(name string) string { return filepath.Join(r.folder.Name(), name) }

// stage writes a file under a temporary name. It may be called from several goroutines.
func (r *replacement) stage(name string, write func(io.Writer) error) (stagedFile, error) {
	temporary := path.Join(r.staging, fmt.Sprint(r.count.Add(1)))
	file, err := r.folder.Create(temporary)
	if err != nil {
		return stagedFile{}, err
	}
	hash := sha256.New()
	err = cmp.Or(write(io.MultiWriter(file, hash)), file.Close())
	return stagedFile{name, temporary, fingerprint(hash)}, err
}

// holding writes bytes that are at hand.
func holding(data []byte) func(io.Writer) error {
	return func(w io.Writer) error {
		_, err := w.Write(data)
		return err
	}
}

// finish removes the obsolete files and then puts the new ones in place, in their order.
// If any step fails, the folder stays as it was.
func (r *replacement) finish(ctx context.Context, files []stagedFile, obsolete []string) error {
	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16) // they wait for the disk, not for a core
	for _, file := range files {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return r.settle(file)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	stuck := r.commit(files, obsolete)
	if stuck == nil {
		return nil
	}
	if r.rollBack() != nil {
		stuck.backups, r.keepStaging = r.shown(r.staging), true
	}
	return stuck
}

// settle gets a staged file onto the disk, with the permissions of the one that it is to replace.
func (r *replacement) settle(file stagedFile) error {
	out, err := r.folder.OpenFile(file.temporary, os.O_WRONLY, 0)
	if err != nil {
		return err
	}
	if old, statErr := r.folder.Stat(file.name); statErr == nil {
		_ = out.Chmod(old.Mode().Perm()) // a memory stick has no permissions to keep
	}
	return cmp.Or(out.Sync(), out.Close())
}

// commit changes the folder, and stops at the first file that it cannot change.
func (r *replacement) commit(files []stagedFile, obsolete []string) *stuckFileError {
	for _, name := range obsolete {
		if err := r.backUp(name, r.folder.Rename); err != nil {
			return &stuckFileError{file: r.shown(name), err: err}
		}
	}
	for i, file := range files {
		if err := r.put(file.temporary, file.name, i == len(files)-1); err != nil {
			return &stuckFileError{file: r.shown(file.name), err: err}
		}
	}
	for _, name := range obsolete {
		if inner := path.Dir(name); inner != "." {
			r.removeIfEmpty(inner)
		}
	}
	return nil
}

// put moves a staged file into place. The last needs no backup, as nothing can fail after it.
func (r *replacement) put(staged, name string, last bool) error {
	old, err := r.folder.Lstat(name)
	switch {
	case err != nil:
		return r.create(staged, name)
	case old.IsDir():
		return errIsFolder
	case last:
	case r.backUp(name, r.folder.Link) == nil: // with a link, the file is never missing, even after a kill
	default:
		if err := r.backUp(name, r.folder.Rename); err != nil {
			return err
		}
	}
	return r.folder.Rename(staged, name)
}

func (r *replacement) create(staged, name string) error {
	if inner := path.Dir(name); r.folder.Mkdir(inner, 0o777) == nil {
		r.undo = append(r.undo, func() error { return r.folder.Remove(inner) })
	}
	if err := r.folder.Rename(staged, name); err != nil {
		return err
	}
	r.undo = append(r.undo, func() error { return r.folder.Remove(name) })
	return nil
}

// backUp links or moves a file into the hidden folder.
func (r *replacement) backUp(name string, keep func(from, to string) error) error {
	backup := path.Join(r.staging, fmt.Sprint("old-", len(r.undo), "-", path.Base(name)))
	if err := keep(name, backup); err != nil {
		return err
	}
	r.undo = append(r.undo, func() error {
		current, _ := r.folder.Lstat(name)
		if old, _ := r.folder.Lstat(backup); os.SameFile(current, old) {
			return nil // it is the one that could not be replaced
		}
		return r.folder.Rename(backup, name)
	})
	return nil
}

func (r *replacement) removeIfEmpty(name string) {
	if info, err := r.folder.Lstat(name); err == nil && info.IsDir() {
		_ = r.folder.Remove(name) // it fails on a folder that holds anything
	}
}

func (r *replacement) rollBack() (err error) {
	for _, undo := range slices.Backward(r.undo) {
		err = errors.Join(err, undo())
	}
	return err
}
