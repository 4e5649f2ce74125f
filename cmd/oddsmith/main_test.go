package main

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"os/exec"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"oddsmith": main})
}

// TestScripts runs the commands as a user types them. Beside testscript's own commands, scripts have:
//
//	near PATH VALUE [TOLERANCE]   the last output, as JSON, has this value at a path such as cells.0.dc
//	exits CODE ARGS...            oddsmith, given these arguments, exits with this code
//	hasline FILE OTHER N          FILE holds line N of OTHER
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/script",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"near": scriptNear, "exits": scriptExits, "hasline": scriptHasLine},
	})
}

func scriptNear(ts *testscript.TestScript, negated bool, args []string) {
	tolerance := 1e-9
	if len(args) == 3 {
		var err error
		tolerance, err = strconv.ParseFloat(args[2], 64)
		ts.Check(err)
	}
	if err := near([]byte(ts.ReadFile("stdout")), args[0], args[1], tolerance); (err != nil) != negated {
		ts.Fatalf("near %v: %v", args, err)
	}
}

func scriptExits(ts *testscript.TestScript, _ bool, args []string) {
	code := 0
	if err := ts.Exec("oddsmith", args[1:]...); err != nil {
		exit, ok := errors.AsType[*exec.ExitError](err)
		if !ok {
			ts.Fatalf("%v", err)
		}
		code = exit.ExitCode()
	}
	if strconv.Itoa(code) != args[0] {
		ts.Fatalf("exit code %d, want %s", code, args[0])
	}
}

func scriptHasLine(ts *testscript.TestScript, _ bool, args []string) {
	n, err := strconv.Atoi(args[2])
	ts.Check(err)
	if line := strings.Split(ts.ReadFile(args[1]), "\n")[n-1]; line == "" || !strings.Contains(ts.ReadFile(args[0]), "\n"+line+"\n") {
		ts.Fatalf("%s lacks the line %q", args[0], line)
	}
}

// near checks a value in JSON. The key "length" is the length of a list, and "absent" is a key left out.
func near(document []byte, path, want string, tolerance float64) error {
	var value any
	if err := json.Unmarshal(document, &value); err != nil {
		return err
	}
	for key := range strings.SplitSeq(path, ".") {
		object, _ := value.(map[string]any)
		list, isList := value.([]any)
		found := false
		if i, err := strconv.Atoi(key); err == nil && i < len(list) {
			value, found = list[i], true
		} else if key == "length" && isList {
			value, found = float64(len(list)), true
		} else {
			value, found = object[key]
		}
		if !found {
			value = "absent"
		}
	}
	got := strings.Replace(fmt.Sprint(value), "<nil>", "null", 1)
	number, isNumber := value.(float64)
	wanted, err := strconv.ParseFloat(want, 64)
	if got == want || isNumber && err == nil && math.Abs(number-wanted) <= tolerance {
		return nil
	}
	return fmt.Errorf("%s is %s, want %s", path, got, want)
}

// oddsmith runs the command within the test.
func oddsmith(t *testing.T, args ...string) (stdout, stderr string, code int) {
	t.Helper()
	var out, errs bytes.Buffer
	code = run(t.Context(), args, &out, &errs)
	return out.String(), errs.String(), code
}
