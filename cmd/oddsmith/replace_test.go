package main

import (
	"context"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

// replaceAll gives each of some files the same text.
func replaceAll(ctx context.Context, folder *os.Root, names []string, text string, obsolete []string) error {
	r, err := beginReplacement(folder, names[0])
	if err != nil {
		return err
	}
	defer r.close()
	files := make([]stagedFile, len(names))
	for i, name := range names {
		if files[i], err = r.stage(name, holding([]byte(text))); err != nil {
			return err
		}
	}
	return r.finish(ctx, files, obsolete)
}

func TestReplaceAllLeavesNothingBehind(t *testing.T) {
	dir := t.TempDir()
	killed, anothers := stagingPrefix("a.csv")+"KILLED", stagingPrefix("b.csv")+"AT-WORK"
	for _, staging := range []string{killed, anothers} {
		if err := os.MkdirAll(filepath.Join(dir, staging, "0"), 0o777); err != nil {
			t.Fatal(err)
		}
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()

	if err := replaceAll(t.Context(), folder, []string{"a.csv"}, "first", nil); err != nil {
		t.Fatal(err)
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := replaceAll(interrupted, folder, []string{"a.csv"}, "second", nil); !errors.Is(err, context.Canceled) {
		t.Errorf("after Ctrl-C: %v", err)
	}

	if data, _ := folder.ReadFile("a.csv"); string(data) != "first" {
		t.Errorf("a.csv holds %q", data)
	}
	left, _ := filepath.Glob(filepath.Join(dir, "*"))
	if want := []string{filepath.Join(dir, anothers), filepath.Join(dir, "a.csv")}; !slices.Equal(left, want) {
		t.Errorf("the folder holds %v, want %v", left, want)
	}
}

func TestReplaceAllPutsTheOldFilesBack(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"a.csv": {Data: []byte("old a")}, "gone/b.svg": {Data: []byte("old b")}, "stuck.csv/mine": {Data: []byte("mine")}, "z.csv": {Data: []byte("old z")},
	}); err != nil {
		t.Fatal(err)
	}
	folder, err := os.OpenRoot(dir)
	if err != nil {
		t.Fatal(err)
	}
	defer folder.Close()
	before := contents(t, dir)

	// No system lets a file take the place of a folder, so that stands for a file that is held open.
	err = replaceAll(t.Context(), folder, []string{"a.csv", "new.csv", "plots/c.svg", "stuck.csv", "z.csv"}, "new", []string{"gone/b.svg"})
	if err == nil || !strings.Contains(err.Error(), filepath.Join(dir, "stuck.csv")) {
		t.Errorf("the error is %v, and must name the file", err)
	}
	if after := contents(t, dir); !maps.Equal(after, before) {
		t.Errorf("the folder holds %q, want %q", after, before)
	}
}

// contents has the text of each file below dir, and an empty one for each folder.
func contents(t *testing.T, dir string) map[string]string {
	all := map[string]string{}
	if err := fs.WalkDir(os.DirFS(dir), ".", func(name string, _ fs.DirEntry, err error) error {
		data, _ := os.ReadFile(filepath.Join(dir, name))
		all[name] = string(data)
		return err
	}); err != nil {
		t.Fatal(err)
	}
	return all
}
