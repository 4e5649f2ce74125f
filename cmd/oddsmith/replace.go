package main

import (
	"cmp"
	"context"
	"crypto/rand"
	"io/fs"
	"os"
	"path"
	"strconv"
	"sync"

	"golang.org/x/sync/errgroup"

	"github.com/oddsmith/oddsmith/report"
)

// replacing is held while files are staged, so that Ctrl-C can wait for them to be tidied away.
var replacing sync.RWMutex

// replaceAll puts all the files in a hidden folder before it moves the first into place.
func replaceAll(ctx context.Context, folder *os.Root, files []report.File) error {
	replacing.RLock()
	defer replacing.RUnlock()

	// The name shows what the hidden folder is for, so that the next try can clear away what a kill left.
	prefix := stagingPrefix(files[0].Name)
	leftovers, _ := fs.Glob(folder.FS(), prefix+"*") // the pattern is sound
	for _, leftover := range leftovers {
		_ = folder.RemoveAll(leftover) // another user's is no obstacle
	}
	staging := prefix + rand.Text()[:8]
	if err := folder.Mkdir(staging, 0o777); err != nil {
		return err
	}
	defer func() { _ = folder.RemoveAll(staging) }() // or else the next try does
	staged := func(i int) string { return path.Join(staging, strconv.Itoa(i)) }

	group, ctx := errgroup.WithContext(ctx)
	group.SetLimit(16) // they wait for the disk, not for a core
	for i, file := range files {
		group.Go(func() error {
			if err := ctx.Err(); err != nil {
				return err
			}
			return stage(folder, staged(i), file)
		})
	}
	if err := group.Wait(); err != nil {
		return err
	}
	for i, file := range files {
		if err := folder.Rename(staged(i), file.Name); err != nil {
			return err
		}
	}
	return nil
}

func stagingPrefix(name string) string { return ".oddsmith-" + fingerprint([]byte(name))[:8] + "-" }

// stage writes a file under a temporary name, with the permissions of the one that it is to replace.
func stage(folder *os.Root, temporary string, file report.File) error {
	if err := folder.MkdirAll(path.Dir(file.Name), 0o777); err != nil {
		return err
	}
	out, err := folder.Create(temporary)
	if err != nil {
		return err
	}
	if old, statErr := folder.Stat(file.Name); statErr == nil {
		_ = out.Chmod(old.Mode().Perm()) // a memory stick has no permissions to keep
	}
	_, err = out.Write(file.Data)
	return cmp.Or(err, out.Sync(), out.Close())
}
