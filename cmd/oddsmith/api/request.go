package api

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"net/url"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/look"
	"github.com/oddsmith/oddsmith/rules/words"
	"github.com/oddsmith/oddsmith/scenarios/study"
)

// parsedRequest holds the keys and files of a request, as they were typed.
type parsedRequest struct {
	command string // "check", "rules show"
	given   []pair
	files   fstest.MapFS
}

// pair is one value of one key.
type pair struct{ key, value string }

// parseRequest reads the keys in a request's address, and those in its body. With an error, it
// returns what it has read so far.
func parseRequest(command, rawQuery string, body []byte) (*parsedRequest, error) {
	q := &parsedRequest{command: command, files: fstest.MapFS{}}
	query, err := url.ParseQuery(rawQuery)
	if err != nil {
		return q, fmt.Errorf("the address cannot be read (%w); write %% as %%25, + as %%2B and ; as %%3B", err)
	}
	for _, key := range slices.Sorted(maps.Keys(query)) {
		for _, value := range query[key] {
			if err := q.add(key, value); err != nil {
				return q, err
			}
		}
	}
	body = bytes.TrimSpace(body)
	if len(body) == 0 {
		return q, nil
	}
	const example = `as in {"bonus": 7, "dc": 15}`
	if err := json.Unmarshal(body, new(json.RawMessage)); err != nil {
		return q, fmt.Errorf("the body is not JSON (%w); send an object of keys, %s", err, example)
	}
	if body[0] != '{' {
		return q, errors.New("the body must be an object of keys, " + example)
	}
	return q, eachMember(body, q.addJSON)
}

// filesKey holds the files of a request.
const filesKey words.Key = "files"

var errTooManyValues = fmt.Errorf("the request has over %d values; give numbers as a range, such as 1..20", MaxValues)

func (q *parsedRequest) add(key, value string) error {
	if len(q.given) >= MaxValues {
		return errTooManyValues
	}
	q.given = append(q.given, pair{key, value})
	return nil
}

// eachMember walks a valid JSON object in its order, which is that of a grid's axes.
func eachMember(object []byte, visit func(name string, value json.RawMessage) error) error {
	decoder := json.NewDecoder(bytes.NewReader(object))
	_, err := decoder.Token()
	for err == nil && decoder.More() {
		var value json.RawMessage
		name, _ := decoder.Token()
		if err = decoder.Decode(&value); err == nil {
			err = visit(fmt.Sprint(name), value)
		}
	}
	return err
}

func (q *parsedRequest) addJSON(key string, value json.RawMessage) error {
	switch {
	case words.Key(key) == filesKey && value[0] == '{':
		return eachMember(value, q.addFile)
	case words.Key(key) == filesKey:
		return errors.New(`files is an object of names and texts, as in {"house.yaml": "dice: 2d10"}`)
	case key == editsKey:
		return q.add(key, string(value))
	case key == "set" && value[0] == '{':
		return eachMember(value, func(name string, value json.RawMessage) error {
			texts, err := textsOf(key+" "+name, value)
			if err != nil {
				return err
			}
			return q.add(key, name+"="+strings.Join(texts, ","))
		})
	}
	texts, err := textsOf(key, value)
	for i := 0; err == nil && i < len(texts); i++ {
		err = q.add(key, texts[i])
	}
	return err
}

// textsOf returns a value, or each of a list of them, as a user would type it.
func textsOf(key string, value json.RawMessage) (texts []string, err error) {
	decoder := json.NewDecoder(bytes.NewReader(value))
	decoder.UseNumber()
	if value[0] == '[' {
		_, _ = decoder.Token()
	}
	for decoder.More() {
		token, _ := decoder.Token() // the body is valid
		if _, nested := token.(json.Delim); nested || token == nil {
			return nil, fmt.Errorf("%s takes a number, a text, true or false, or a list of those", key)
		}
		texts = append(texts, fmt.Sprint(token))
		if len(texts) > MaxValues {
			return nil, errTooManyValues
		}
	}
	if texts == nil {
		return nil, fmt.Errorf("%s is an empty list; give a value, or leave the key out", key)
	}
	return texts, nil
}

func (q *parsedRequest) addFile(name string, content json.RawMessage) error {
	if !fs.ValidPath(name) || name == "." || strings.ContainsAny(name, `/\,`) {
		return fmt.Errorf("a file cannot be called %q; give a plain name with no slash or comma, such as house.yaml", name)
	}
	if len(q.files) >= MaxValues {
		return fmt.Errorf("the request has over %d files; send fewer", MaxValues)
	}
	var text string
	var binary struct{ Base64 []byte }
	switch {
	case content[0] == '"' && json.Unmarshal(content, &text) == nil:
		q.files[name] = &fstest.MapFile{Data: []byte(text)}
	case json.Unmarshal(content, &binary) == nil && binary.Base64 != nil:
		q.files[name] = &fstest.MapFile{Data: binary.Base64}
	default:
		return fmt.Errorf(`the file %q must be a text, or {"base64": "..."}`, name)
	}
	return nil
}

// take removes a key that is no part of a study, and returns its value.
func (q *parsedRequest) take(key string) (value string, err error) {
	for _, p := range q.given {
		if p.key != key {
			continue
		}
		if value != "" && p.value != value {
			return "", words.Errorf("%s is given twice, as %q and as %q; keep one", words.Key(key), value, p.value)
		}
		value = p.value
	}
	q.given = slices.DeleteFunc(q.given, func(p pair) bool { return p.key == key })
	return value, nil
}

// study fills a study with the request's keys.
func (q *parsedRequest) study() (study.Study, error) {
	s := study.Study{Command: q.command}
	for _, p := range q.given {
		if key, err := study.KeyNamed(p.key); err == nil && key.Value == "" && p.value == "" {
			p.value = "yes" // a switch stands alone, as its flag does
		}
		if err := s.Set(p.key, p.value); err != nil {
			return s, err
		}
	}
	named := []study.Word{s.Tasks, s.Party, s.Font}
	if s.Scene != study.ExampleScene {
		named = append(named, s.Scene)
	}
	for _, name := range named {
		if name != "" && q.files[string(name)] == nil {
			return s, words.Errorf("the request carries no file %q, and can read no others; send it with %s", name, filesKey)
		}
	}
	if opts, _ := s.Options(); opts.Trials > MaxTrials { // its errors are for the runner to tell
		return s, words.Errorf("%s is over the limit of %.0e for one request; lower it, or use the command line", words.Key("trials").With(string(s.Trials)), float64(MaxTrials))
	}
	_, err := s.PaperAmong(look.Papers())
	return s, err
}
