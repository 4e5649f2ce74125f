// Package look reads the keys of a study that say how its result is to look. The command and the API
// both use it, and so write the same bytes.
package look

import (
	"io/fs"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/report"
	"github.com/oddsmith/oddsmith/rules/yamldoc"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// maxFontBytes bounds a font. The largest common ones, for Chinese and Japanese, are under half of it.
const maxFontBytes = 64 << 20

// Of returns the options of a study's report, whose notes spell keys as flags. Its font is read from files.
func Of(s study.Study, files fs.FS) (opts report.Options, err error) {
	opts = report.Options{Door: cmdline.Door, Grey: bool(s.Grey), Paper: string(s.Paper), Title: string(s.Title), Note: string(s.Note), Show: s.Show}
	if s.Font != "" {
		opts.Font, err = yamldoc.ReadFile(files, string(s.Font), maxFontBytes)
	}
	return opts, err
}

// Papers lists the values of the key "paper", the default first.
func Papers() (papers []study.Paper) {
	for _, paper := range report.Papers() {
		papers = append(papers, study.Paper{Name: paper.Name, Small: paper.Small})
	}
	return papers
}
