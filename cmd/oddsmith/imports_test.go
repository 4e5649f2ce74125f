package main

import (
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

// layers are the parts of the module. Imports run down this list, never up.
var layers = []string{"cmd", "report", "scenarios", "sim", "rules"}

func TestImportsRunDown(t *testing.T) {
	const module = "github.com/oddsmith/oddsmith/"
	layerOf := func(name string) int {
		top, _, _ := strings.Cut(name, "/")
		return slices.Index(layers, top)
	}
	files, seen := os.DirFS("../.."), 0
	err := fs.WalkDir(files, ".", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || path.Ext(name) != ".go" || name[0] == '.' {
			return err
		}
		parsed, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.ImportsOnly)
		if err != nil {
			return err
		}
		for _, spec := range parsed.Imports {
			imported, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module)
			isTest := strings.HasSuffix(name, "_test.go")
			if ours {
				seen++
			}
			switch {
			case ours && (layerOf(name) < 0 || layerOf(imported) < layerOf(name)):
				t.Errorf("%s imports %s, which stands above it", name, imported)
			case imported == "os" && layerOf(name) > 0 && !isTest:
				t.Errorf("%s imports os, but only the command touches the system", name)
			case strings.Contains(imported, "rand") && strings.HasPrefix(name, "rules/") && !isTest:
				t.Errorf("%s imports %s, but the rules roll no dice", name, imported)
			}
		}
		return nil
	})
	if err != nil || seen == 0 {
		t.Fatalf("%d imports seen: %v", seen, err)
	}
}
