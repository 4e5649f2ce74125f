package main

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

const module = "github.com/oddsmith/oddsmith/"

// layers holds every package of the module. A package imports only those of the layers below its own,
// so the packages of one layer know nothing of each other.
var layers = []string{
	"cmd/standalone",
	"cmd/standalone/onefile",
	"cmd/standalone/engine cmd/standalone/pack",

	"cmd/oddsmith cmd/oddsmith/bench cmd/oddsmith/bench/jobs cmd/oddsmith/bench/jobs/call",
	"cmd/oddsmith/web",
	"cmd/oddsmith/api",
	"cmd/oddsmith/internal/look",
	"cmd/oddsmith/internal/cmdline",

	"report",
	"report/internal/reporttest report/internal/pdftest",
	"report/view/folderview",
	"report/view",
	"report/view/balanceview report/view/chartview report/view/compareview report/view/sceneview",
	"report/view/auditview report/view/diceview report/view/diffview report/view/gridview report/view/listingview report/view/spendview report/view/verifyview",
	"report/view/layout report/data",
	"report/internal/facts",
	"report/page",
	"report/markdown report/pdf report/png report/svg report/text report/xlsx",
	"report/plots",
	"report/doc report/internal/stop",

	"scenarios scenarios/browse scenarios/internal/studytest",
	"scenarios/chart",
	"scenarios/audit scenarios/balance scenarios/compare scenarios/diff scenarios/distribution scenarios/spend scenarios/table scenarios/verify",
	"scenarios/batch scenarios/scene",
	"scenarios/spend/internal/knapsack scenarios/search scenarios/tables",
	"scenarios/grid",
	"scenarios/edits scenarios/party scenarios/sheet",
	"scenarios/internal/tabular scenarios/study",

	"sim",
	"sim/exact sim/internal/walk sim/internal/drawrate",
	"sim/internal/throw sim/internal/dist",
	"sim/internal/rewrite",
	"sim/internal/chain sim/internal/column",
	"sim/odds sim/internal/kernel sim/internal/oracle",

	"rules/internal/rulestest",
	"rules",
	"rules/lint",
	"rules/describe",
	"rules/plan",
	"rules/compose",
	"rules/internal/slots",
	"rules/internal/prose",
	"rules/ruleset",
	"rules/question rules/yamldoc",
	"rules/dice",
	"rules/words",
	"rules/ordered",
}

const writers = `report/(markdown|page|pdf|png|svg|text|xlsx)`

// forbidden lists the imports that the layers alone would allow. Each pattern matches a whole path.
var forbidden = []struct{ from, to, why string }{
	{`cmd/oddsmith/(api|internal/.*)`, `net/http.*|os`, "the API also runs inside the page"},
	{`(report|scenarios|sim|rules).*`, `os|net/http`, "only the command touches the system"},
	{`report/(view.*|data)`, writers, "views and data meet the writers only in package report"},
	{`report/view.*`, `report/data`, "people and programs are written for apart"},
	{writers + `|report/doc|report/plots`, `scenarios.*`, "a writer knows only documents"},
	{`sim.*`, `rules(/(lint|describe|plan|ruleset|yamldoc))?`, "the engines know only questions and dice"},
	{`.*`, `gonum.org/v1/(plot|plot/plotter|gonum/stat/distuv)`, "it makes the page in one file a tenth larger"},
	{`rules.*`, `.*/rand(/v2)?`, "the rules roll no dice"},
}

func layerOf(pkg string) int {
	return slices.IndexFunc(layers, func(layer string) bool { return slices.Contains(strings.Fields(layer), pkg) })
}

func matchesWhole(pattern, text string) bool {
	return regexp.MustCompile("^(" + pattern + ")$").MatchString(text)
}

// sourceFiles parses the module's Go files but its tests, by their paths.
func sourceFiles(t *testing.T) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS("../.."), ".", func(name string, _ fs.DirEntry, err error) error {
		if _, errModule := os.Stat(path.Join("../..", name, "go.mod")); name != "." && errModule == nil {
			return fs.SkipDir // a tool with a module of its own
		}
		if err != nil || path.Ext(name) != ".go" || name[0] == '.' || strings.HasSuffix(name, "_test.go") {
			return err
		}
		file, err := parser.ParseFile(token.NewFileSet(), "../../"+name, nil, parser.SkipObjectResolution)
		files[name] = file
		return err
	})
	if err != nil || len(files) == 0 {
		t.Fatalf("%d files read: %v", len(files), err)
	}
	return files
}

func TestImportsRunDown(t *testing.T) {
	present := map[string]bool{}
	for name, file := range sourceFiles(t) {
		from := path.Dir(name)
		present[from] = true
		if layerOf(from) < 0 {
			t.Errorf("%s is in no layer; give it its place", from)
			continue
		}
		for _, to := range moduleImports(file) {
			if layerOf(to) <= layerOf(from) {
				t.Errorf("%s imports %s, which does not stand below it", name, to)
			}
		}
		for _, spec := range file.Imports {
			to := strings.TrimPrefix(strings.Trim(spec.Path.Value, `"`), module)
			for _, rule := range forbidden {
				if matchesWhole(rule.from, from) && matchesWhole(rule.to, to) {
					t.Errorf("%s imports %s, but %s", name, to, rule.why)
				}
			}
		}
	}
	for pkg := range strings.FieldsSeq(strings.Join(layers, " ")) {
		if !present[pkg] {
			t.Errorf("the layers name %s, which does not exist", pkg)
		}
	}
}

func moduleImports(file *ast.File) (packages []string) {
	for _, spec := range file.Imports {
		if pkg, ours := strings.CutPrefix(strings.Trim(spec.Path.Value, `"`), module); ours {
			packages = append(packages, pkg)
		}
	}
	return packages
}

// spelledFlag finds --dc, --%s, -r and -o, and a lone "--" to which a name is added.
var spelledFlag = regexp.MustCompile(`(^|[\s("'])(--[a-z%]|-[ro]\b)|(^|[\s(])--$`)

// cssVariable starts with two hyphens too.
var cssVariable = regexp.MustCompile(`var\(--[\w%-]*|[{;]\s*--[\w%-]+:`)

func TestOnlyTheCommandSpellsFlags(t *testing.T) {
	const speller = "cmd/oddsmith/internal/cmdline/"
	found := 0
	for name, file := range sourceFiles(t) {
		maySpell := strings.HasPrefix(name, "cmd/") && !strings.HasPrefix(name, "cmd/oddsmith/api/")
		ast.Inspect(file, func(node ast.Node) bool {
			literal, ok := node.(*ast.BasicLit)
			if !ok || literal.Kind != token.STRING {
				return true
			}
			text, _ := strconv.Unquote(literal.Value) // it has been parsed
			switch {
			case !spelledFlag.MatchString(cssVariable.ReplaceAllString(text, "")):
			case !maySpell:
				t.Errorf("%s spells a flag in %.100q; name a words.Key instead", name, text)
			case strings.HasPrefix(name, speller):
				found++
			}
			return true
		})
	}
	if found == 0 {
		t.Errorf("no flag was found even in %s", speller)
	}
}
