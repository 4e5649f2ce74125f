package main

import (
	"context"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/oddsmith/oddsmith/report"
)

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

	if err := replaceAll(t.Context(), folder, []report.File{{Name: "a.csv", Data: []byte("first")}}); err != nil {
		t.Fatal(err)
	}
	interrupted, interrupt := context.WithCancel(t.Context())
	interrupt()
	if err := replaceAll(interrupted, folder, []report.File{{Name: "a.csv", Data: []byte("second")}}); !errors.Is(err, context.Canceled) {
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
