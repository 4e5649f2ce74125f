package ruleset

import (
	"bytes"
	"encoding/json"
	"flag"
	"io/fs"
	"os"
	"path"
	"reflect"
	"regexp"
	"strings"
	"testing"

	"github.com/santhosh-tekuri/jsonschema/v6"

	"github.com/oddsmith/oddsmith/rules/yamldoc"
)

var update = flag.Bool("update", false, "write the schema anew")

const schemaFile = "../../docs/ruleset.schema.json"

type object = map[string]any

// schemaWriter derives the schema from the types that files are read into, and takes the
// descriptions from the tables of the manual.
type schemaWriter struct {
	defs         object
	descriptions map[string]map[string]string // by section of the manual, then by key
}

// sections says where in the manual the keys of each type are described, the likeliest first.
var sections = map[string][]string{
	"Ruleset": {"The file", "Rules"}, "Kind": {"Rules"}, "Skill": {"Rules"}, "Task": {"Skills and tasks", "Rules"},
	"Condition": {"Conditions"}, "Setting": {"Settings and values"}, "Procedure": {"Procedures"}, "Step": {"Procedures"},
}

func newSchemaWriter(manual string) *schemaWriter {
	w := &schemaWriter{defs: object{}, descriptions: map[string]map[string]string{}}
	link, quoted := regexp.MustCompile(`\[([^\]]+)\]\([^)]*\)`), regexp.MustCompile("`(\\w+)`")
	for _, section := range strings.Split(manual, "\n## ")[1:] {
		title, _, _ := strings.Cut(section, "\n")
		w.descriptions[title] = map[string]string{}
		for line := range strings.Lines(section) {
			if cells := strings.Split(line, "|"); len(cells) > 3 {
				for _, key := range quoted.FindAllStringSubmatch(cells[1], -1) {
					w.descriptions[title][key[1]] = link.ReplaceAllString(strings.TrimSpace(cells[2]), "$1")
				}
			}
		}
	}
	return w
}

func oneOf(choices ...any) object   { return object{"anyOf": choices} }
func ofType(types ...string) object { return object{"type": types} }
func ref(name string) object        { return object{"$ref": "#/$defs/" + name} }
func mapOf(value any) object {
	return object{"type": "object", "additionalProperties": oneOf(value, ofType("null"))}
}

func (w *schemaWriter) of(t reflect.Type) any {
	scalar := ofType("string", "number", "boolean")
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	switch t {
	case reflect.TypeFor[Formula]():
		w.defs["Formula"] = oneOf(scalar, object{"type": "object", "additionalProperties": ref("Formula"), "propertyNames": object{"pattern": `^(by|[-+]?\d+)$`}})
		return ref("Formula")
	case reflect.TypeFor[Outcomes](), reflect.TypeFor[Naturals]():
		return mapOf(scalar)
	case reflect.TypeFor[Setting](), reflect.TypeFor[Aid]():
		return oneOf(scalar, w.record(t))
	case reflect.TypeFor[Levels]():
		return ofType("string")
	case reflect.TypeFor[Intended]():
		finding := object{"enum": Findings}
		return oneOf(finding, object{"type": "array", "items": finding})
	case reflect.TypeFor[Standing]():
		return object{"enum": []Standing{Stated, Inherited, Assumed}}
	case reflect.TypeFor[yamldoc.Words](), reflect.TypeFor[Shared]():
		return oneOf(scalar, object{"type": "array", "items": scalar})
	}
	switch {
	case t.Kind() == reflect.Struct:
		return w.record(t)
	case strings.HasPrefix(t.Name(), "Map["):
		value, _ := t.Elem().FieldByName("Value")
		return mapOf(w.of(value.Type))
	case t.Kind() == reflect.Slice:
		return object{"type": "array", "items": w.of(t.Elem())}
	case t.Kind() == reflect.Int:
		return ofType("integer")
	}
	return scalar
}

func (w *schemaWriter) record(t reflect.Type) any {
	if w.defs[t.Name()] != nil {
		return ref(t.Name())
	}
	properties := object{}
	w.defs[t.Name()] = object{"type": "object", "additionalProperties": false, "properties": properties}
	add := func(key string, t reflect.Type, in string) {
		property := oneOf(w.of(t), ofType("null"))
		for _, section := range sections[in] {
			if text := w.descriptions[section][key]; text != "" && property["description"] == nil {
				property["description"] = text
			}
		}
		properties[key] = property
	}
	for _, field := range reflect.VisibleFields(t) {
		if key := field.Tag.Get("yaml"); key != "" {
			add(key, field.Type, t.Name())
		}
	}
	if t == reflect.TypeFor[Ruleset]() { // these two are used up while a file is loaded
		add("extends", reflect.TypeFor[string](), t.Name())
		add("standing", reflect.TypeFor[Standing](), t.Name())
	}
	return ref(t.Name())
}

func TestSchemaIsTrue(t *testing.T) {
	manual, err := os.ReadFile("../../docs/reference/rulesets.md")
	if err != nil {
		t.Fatal(err)
	}
	w := newSchemaWriter(strings.ReplaceAll(string(manual), "\r", ""))
	top := w.of(reflect.TypeFor[Ruleset]()).(object)
	top["$schema"], top["title"], top["$defs"] = "https://json-schema.org/draft/2020-12/schema", "Oddsmith ruleset", w.defs
	var want bytes.Buffer
	encoder := json.NewEncoder(&want)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(top); err != nil {
		t.Fatal(err)
	}
	if *update {
		if err := os.WriteFile(schemaFile, want.Bytes(), 0o666); err != nil {
			t.Fatal(err)
		}
	}
	if got, _ := os.ReadFile(schemaFile); !bytes.Equal(got, want.Bytes()) {
		t.Error("the schema is out of date; run: go test ./rules/ruleset -run Schema -update")
	}
}

func TestSchemaAcceptsRulesetsOnly(t *testing.T) {
	schema, err := jsonschema.NewCompiler().Compile(schemaFile)
	if err != nil {
		t.Fatal(err)
	}
	validate := func(text []byte) error {
		node, err := yamldoc.Read("file", text)
		if err != nil {
			t.Fatal(err)
		}
		return schema.Validate(asJSON(node))
	}
	files := os.DirFS("../builtin")
	_ = fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() && path.Base(name) != "index.yaml" {
			text, _ := fs.ReadFile(files, name)
			if err := validate(text); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		return nil
	})
	for _, wrong := range []string{"dise: 2d10", "skills: {a: {tasks: {b: {dc: [1]}}}}", "standing: guessed", "bonus: {low: 1}"} {
		if validate([]byte(wrong)) == nil {
			t.Errorf("the schema accepts %q", wrong)
		}
	}
}

// asJSON is a document as an editor sees it.
func asJSON(n *yamldoc.Node) any {
	switch n.Kind {
	case yamldoc.Null:
		return nil
	case yamldoc.Mapping:
		members := object{}
		for key, value := range n.Pairs() {
			members[key.Text] = asJSON(value)
		}
		return members
	case yamldoc.List:
		items := []any{}
		for _, item := range n.Items {
			items = append(items, asJSON(item))
		}
		return items
	}
	if number, err := yamldoc.ParseInt(n.Text); err == nil && !n.Quoted {
		return number
	}
	return n.Text
}
