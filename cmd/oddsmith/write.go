package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/oddsmith/oddsmith/report/doc"
)

// mayWrite refuses, before any work, a file that cannot or must not be written.
func (a *app) mayWrite(file string, force bool) error {
	if file == "" || isDevice(file) {
		return nil
	}
	info, err := os.Stat(file)
	switch {
	case err != nil:
		return mayCreate(file)
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name a file in it", file)
	case a.disk.isInput(info):
		return fmt.Errorf("%s is also read by this command, and would be lost; choose another name", file)
	case isYAML(file) && !force:
		return existsError(file)
	case info.Mode().Perm()&0o222 == 0: // a rename would replace it all the same
		return cannotWrite(file, errors.New("it is read-only; choose another name"))
	}
	return nil
}

func existsError(file string) error {
	return fmt.Errorf("%s exists; choose another name, or add --force to replace it", file)
}

func mayCreate(file string) error {
	if folder, err := os.Stat(filepath.Dir(file)); err != nil || !folder.IsDir() {
		return cannotWrite(file, fmt.Errorf("there is no folder %s; make it first", filepath.Dir(file)))
	}
	if target, err := os.Readlink(file); err == nil {
		return cannotWrite(file, fmt.Errorf("it is a link to %s, which does not exist; remove the link", target))
	}
	return nil
}

// deliver writes to a file or, with none, to standard output.
func (a *app) deliver(ctx context.Context, file string, write func(io.Writer) error) error {
	switch {
	case file == "":
		return cannotWrite("the result", write(a.stdout))
	case isDevice(file):
		return cannotWrite(file, appendTo(file, write))
	}
	if err := a.writeFile(ctx, file, write); err != nil {
		return cannotWrite(file, err)
	}
	fmt.Fprintln(a.stderr, "Wrote", doc.CleanLines(file))
	return nil
}

func appendTo(device string, write func(io.Writer) error) error {
	file, err := os.OpenFile(device, os.O_WRONLY|os.O_APPEND, 0)
	if err != nil {
		return err
	}
	return cmp.Or(write(file), file.Close())
}

// writeFile writes a file whole or not at all.
func (a *app) writeFile(ctx context.Context, file string, write func(io.Writer) error) error {
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		file = resolved // a link stays a link
	}
	folder, err := os.OpenRoot(filepath.Dir(file))
	if err != nil {
		return err
	}
	defer folder.Close()
	replacing.RLock()
	defer replacing.RUnlock()
	r, err := beginReplacement(folder, filepath.Base(file))
	if err != nil {
		return err
	}
	defer r.close()
	staged, err := r.stage(filepath.Base(file), write)
	if err != nil {
		return err
	}
	return r.finish(ctx, []stagedFile{staged}, nil)
}

func cannotWrite(what string, err error) error {
	if err == nil {
		return nil
	}
	if errors.As(err, new(*stuckFileError)) {
		return failure{err} // it names the file itself
	}
	return failure{fmt.Errorf("cannot write %s: %w", what, cause(err))}
}
