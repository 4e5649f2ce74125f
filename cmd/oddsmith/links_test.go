package main

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
)

var (
	project     = os.DirFS("../..")
	linkTarget  = regexp.MustCompile(`(?:\]\(|<img src=")([^)"\s]+)`)
	headingLine = regexp.MustCompile(`(?m)^#+ (.+)$`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN _-]`)
)

// manualPages gives the text of the README, the changelog and every page below docs, by its path in the project.
func manualPages(t *testing.T) map[string]string {
	t.Helper()
	names := []string{"README.md", "CHANGELOG.md"}
	err := fs.WalkDir(project, "docs", func(name string, _ fs.DirEntry, err error) error {
		if path.Ext(name) == ".md" {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	pages := map[string]string{}
	for _, name := range names {
		text, err := fs.ReadFile(project, name)
		if err != nil {
			t.Fatal(err)
		}
		pages[name] = strings.ReplaceAll(string(text), "\r", "")
	}
	return pages
}

// anchors names the headings of a page as GitHub does.
func anchors(text string) []string {
	var names []string
	for _, heading := range headingLine.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
		words := notInAnchor.ReplaceAllString(strings.ToLower(heading[1]), "")
		names = append(names, strings.ReplaceAll(words, " ", "-"))
	}
	return names
}

func TestLinksOfTheManualLeadSomewhere(t *testing.T) {
	pages := manualPages(t)
	linked := map[string]bool{"README.md": true}
	for page, text := range pages {
		for _, link := range linkTarget.FindAllStringSubmatch(text, -1) {
			if strings.Contains(link[1], "://") {
				continue
			}
			file, anchor, _ := strings.Cut(link[1], "#")
			target := page
			if file != "" {
				target = path.Join(path.Dir(page), file)
				linked[target] = true
			}
			if _, err := fs.Stat(project, target); err != nil {
				t.Errorf("%s links to %s, which does not exist", page, link[1])
			} else if anchor != "" && !slices.Contains(anchors(pages[target]), anchor) {
				t.Errorf("%s links to %s, which has no such heading", page, link[1])
			}
		}
	}
	pictures, _ := fs.Glob(project, "docs/images/*")
	for _, picture := range pictures {
		if !linked[picture] {
			t.Errorf("no page shows %s", picture)
		}
	}
	for page := range pages {
		if !linked[page] {
			t.Errorf("no page links to %s", page)
		}
	}
}
