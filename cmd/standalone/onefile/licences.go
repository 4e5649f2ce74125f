package onefile

import (
	"context"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

// licenceName matches the name of a licence, or of a folder of them.
var licenceName = regexp.MustCompile(`(?i)^(third_party_)?(licen[cs]es?|copying|notice)(-\w+)?(\.txt|\.md)?$`)

// elsewhere holds the licences of modules that their names do not give away.
var elsewhere = map[string]string{"golang.org/x/image": "font/gofont/ttfs/README"}

// credits opens the licences.
const credits = `This file holds the Go runtime, and these libraries and fonts.
`

// gatherLicences returns the licences of Go and of each module that the engine links. Equal texts are given once.
func gatherLicences(ctx context.Context, goRoot string) (string, error) {
	const format = `{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}`
	listed, err := runGo(ctx, "list", "-deps", "-f", format, enginePackage)
	if err != nil {
		return "", err
	}
	folders := map[string]string{"Go": goRoot}
	if licenceFiles(goRoot) == nil {
		folders["Go"] = filepath.Dir(goRoot) // where Homebrew keeps the licence
	}
	for line := range strings.Lines(listed) {
		if module, folder, ok := strings.Cut(strings.TrimSpace(line), " "); ok {
			folders[module] = folder
		}
	}

	var texts []string
	holders := map[string][]string{}
	for _, module := range slices.Sorted(maps.Keys(folders)) {
		files := licenceFiles(folders[module])
		if files == nil {
			return "", fmt.Errorf("%s has no licence in %s, and the file may not hold it without one", module, folders[module])
		}
		if name, ok := elsewhere[module]; ok {
			files = append(files, filepath.Join(folders[module], name))
		}
		for _, file := range files {
			data, err := os.ReadFile(file)
			if err != nil {
				return "", err
			}
			text := strings.Trim(strings.ToValidUTF8(strings.ReplaceAll(string(data), "\r", ""), "?"), "\n")
			if holders[text] == nil {
				texts = append(texts, text)
			}
			name, _ := filepath.Rel(folders[module], file) // it lies in that folder
			holders[text] = append(holders[text], module+": "+filepath.ToSlash(name))
		}
	}
	var all strings.Builder
	all.WriteString(credits)
	for _, text := range texts {
		fmt.Fprintf(&all, "\n%s\n%s\n\n%s\n", strings.Repeat("_", 40), strings.Join(holders[text], "\n"), text)
	}
	return all.String(), nil
}

func licenceFiles(folder string) (files []string) {
	entries, _ := os.ReadDir(folder) // a folder that cannot be read has none
	for _, entry := range entries {
		name := filepath.Join(folder, entry.Name())
		switch {
		case !licenceName.MatchString(entry.Name()):
		case entry.IsDir():
			inner, _ := os.ReadDir(name)
			for _, file := range inner {
				files = append(files, filepath.Join(name, file.Name()))
			}
		default:
			files = append(files, name)
		}
	}
	return files
}
