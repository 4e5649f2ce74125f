package main

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
)

// mayWrite refuses, before any work, a file that cannot or must not be written.
func (a *app) mayWrite(file string, force bool) error {
	if file == "" || isDevice(file) {
		return nil
	}
	info, err := os.Stat(file)
	if err != nil {
		if folder, err := os.Stat(filepath.Dir(file)); err != nil || !folder.IsDir() {
			return failure{fmt.Errorf("cannot write %s: there is no folder %s; make it first", file, filepath.Dir(file))}
		}
		return nil
	}
	switch {
	case info.IsDir():
		return fmt.Errorf("%s is a folder; name a file in it", file)
	case a.disk.isInput(info):
		return fmt.Errorf("%s is also read by this command, and would be lost; choose another name", file)
	case isYAML(file) && !force:
		return fmt.Errorf("%s exists; choose another name, or add --force to replace it", file)
	}
	return nil
}

// writeFile writes a file whole or not at all.
func (a *app) writeFile(file string, data []byte) error {
	if isDevice(file) {
		return cannotWrite(file, os.WriteFile(file, data, 0o666))
	}
	target := file
	if resolved, err := filepath.EvalSymlinks(file); err == nil {
		target = resolved // a link stays a link
	}
	folder, err := os.OpenRoot(filepath.Dir(target))
	if err != nil {
		return cannotWrite(file, err)
	}
	defer folder.Close()
	name := filepath.Base(target)
	temporary, err := stage(folder, name, data)
	if err == nil {
		err = folder.Rename(temporary, name)
	}
	if err != nil {
		_ = folder.Remove(temporary) // it may not have been made
		return cannotWrite(file, err)
	}
	fmt.Fprintln(a.stderr, "Wrote", printable(file))
	return nil
}

// stage writes what is to replace a file beside it, with the same permissions, and returns its name.
func stage(folder *os.Root, name string, data []byte) (temporary string, err error) {
	temporary = filepath.Join(filepath.Dir(name), ".oddsmith-"+rand.Text()[:12]+".tmp")
	file, err := folder.OpenFile(temporary, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return temporary, err
	}
	if old, statErr := folder.Stat(name); statErr == nil {
		err = file.Chmod(old.Mode() & fs.ModePerm)
	}
	_, writeErr := file.Write(data)
	return temporary, cmp.Or(err, writeErr, file.Sync(), file.Close())
}

func cannotWrite(file string, err error) error {
	if err == nil {
		return nil
	}
	return failure{fmt.Errorf("cannot write %s: %w", file, cause(err))}
}
