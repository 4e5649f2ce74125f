package report

import (
	"fmt"
	"slices"

	"github.com/oddsmith/oddsmith/scenarios"
)

// CheckLook refuses the keys of a study that would not change how a format looks.
func CheckLook(study scenarios.Study, format Format) error {
	for _, key := range []struct {
		name, suits string
		formats     []Format
	}{
		{"paper", "a PDF", []Format{PDF}},
		{"font", "a PDF", []Format{PDF}},
		{"grey", "pictures, pages and PDFs", []Format{SVG, PNG, HTML, PDF}},
		{"title", "what people read", []Format{Text, Markdown, HTML, XLSX, SVG, PNG, PDF}},
	} {
		if study.Has(key.name) && !slices.Contains(key.formats, format) {
			return fmt.Errorf("--%s would have no effect: it is for %s, not for %s; leave it out, or choose another format", key.name, key.suits, format)
		}
	}
	return nil
}
