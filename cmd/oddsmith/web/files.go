package web

import (
	"path"

	"github.com/oddsmith/oddsmith/report"
)

// reportStyles is the one file of the page that is not in its folder.
const reportStyles = "report.css"

// File returns a file of the page, by the name under which it is served.
func File(name string) ([]byte, error) {
	if name == reportStyles {
		return []byte(report.Stylesheet()), nil
	}
	return embedded.ReadFile(path.Join("page", name))
}
