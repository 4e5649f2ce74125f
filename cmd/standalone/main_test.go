package main

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestWriteReplacesAFileWholeOrNotAtAll(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "odds.HTML")
	for _, build := range []struct {
		page, want string
		err        error
	}{{"first", "first", nil}, {"half", "first", errors.New("no compiler")}, {"second", "second", nil}} {
		if _, err := write(name, func() ([]byte, error) { return []byte(build.page), build.err }); !errors.Is(err, build.err) {
			t.Errorf("%s: %v", build.page, err)
		}
		page, _ := os.ReadFile(name)
		if files, _ := os.ReadDir(folder); string(page) != build.want || len(files) != 1 {
			t.Errorf("after %s the file holds %q, and the folder %v", build.page, page, files)
		}
	}
}

func TestWriteRefusesABadNameBeforeItBuilds(t *testing.T) {
	t.Chdir(t.TempDir())
	if err := os.Mkdir("folder.html", 0o777); err != nil {
		t.Fatal(err)
	}
	for name, want := range map[string]string{"": "ends in .html", "go.mod": "ends in .html", "folder.html": "it is a folder", "no/odds.html": "in the folder no"} {
		_, err := write(name, func() ([]byte, error) { return nil, errors.New("it built") })
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %v", name, err)
		}
	}
}
