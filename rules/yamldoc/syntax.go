package yamldoc

import (
	"bytes"
	"errors"
	"regexp"
	"strings"

	"go.yaml.in/yaml/v4"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// parserInput is a file as UTF-8. The parser reads YAML 1.2, but refuses a file that says so.
func parserInput(data []byte) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(transform.Nop), data) // the parser reports what is not text
	if !bytes.Contains(text, []byte("%YAML")) {
		return text
	}
	return regexp.MustCompile(`(?m)^(%YAML[ \t]+1\.)2\b`).ReplaceAll(text, []byte("${1}1"))
}

// slips are the mistakes that show in how the offending line looks.
var slips = []struct{ pattern, message string }{
	{`^ *\t`, "this line is indented with a tab; YAML needs spaces"},
	{"^```", "this line belongs to the page that the file was copied from; remove it, and the one at the end"},
	{`\x{a0}`, "this line holds a no-break space, as text copied from a page may; retype its spaces"},
	{`[:,\[{-] *[“‘„]`, `curly quotes do not quote in YAML; retype them as straight ones (")`},
	{`: +\{[^{}:]*\} *[^\s,}#]|\{[^"']*: +[^"',{}\s][^"',{}]*\{`, `dice with { } need quotes in YAML, as in "{1d8,1d6}kh1"`},
	{`^[^"'{\[#]*: +[^"'{\[#]*: `, "a value that holds a colon and a space needs quotes around it"},
	{`[{\[][^}\]"']* #.*[}\]]`, "a # after a space starts a comment; put quotes around a value that holds one"},
	{`"[^"]*\\[^"]*"`, `inside double quotes a \ is a sign of YAML's own; write a path with /, or in single quotes`},
	{`: +[*&!%@>|]\S`, "a value that starts with this sign needs quotes around it"},
}

// syntaxFault tells a YAML syntax error by its likely cause.
func syntaxFault(name string, data []byte, err error) *Fault {
	loadError, ok := errors.AsType[*yaml.LoadError](err)
	if !ok {
		return Place{File: name}.Fault("this is not YAML: %v", err)
	}
	at := Place{name, loadError.Mark.Line, loadError.Mark.Column}
	if loadError.Stage == yaml.ReaderStage {
		return at.Fault("this is not readable text (%s); save it as plain text in UTF-8", loadError.Message)
	}
	lines := strings.Split(strings.ReplaceAll(string(data), "\r\n", "\n"), "\n")
	if fault := findSlip(name, lines, at.Line); fault != nil {
		return fault
	}
	// A key that is not read as one shows only on the next line.
	for _, mark := range []yaml.Mark{loadError.Mark, loadError.ContextMark, {Line: loadError.Mark.Line - 1}} {
		if mark.Line < 1 || mark.Line > len(lines) {
			continue
		}
		for _, slip := range slips {
			if regexp.MustCompile(slip.pattern).MatchString(lines[mark.Line-1]) {
				return Place{name, mark.Line, mark.Column}.Fault("%s", slip.message)
			}
		}
	}
	if opened := loadError.ContextMark; strings.HasPrefix(loadError.Message, "did not find expected ','") {
		return Place{name, opened.Line, opened.Column}.Fault("the bracket that opens here is not closed, or a comma is missing between two of its entries")
	}
	return at.Fault(`this line cannot be read; check that it has the form "name: value", that it lines up with the others, and that its quotes and brackets come in pairs (%s)`, loadError.Message)
}
