// Package onefile builds the page of oddsmith serve as one HTML file, which answers its own requests.
// It runs the go command, in the module that holds the current folder.
package onefile

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/oddsmith/oddsmith/cmd/standalone/pack"
)

const (
	module        = "github.com/oddsmith/oddsmith"
	enginePackage = module + "/cmd/standalone/engine"
)

// Build returns the file. The same source and the same Go give the same bytes.
func Build(ctx context.Context) ([]byte, error) {
	root, err := runGo(ctx, "env", "GOROOT")
	if err != nil {
		return nil, err
	}
	engine, err := compileEngine(ctx)
	if err != nil {
		return nil, err
	}
	packed, errPack := pack.Pack(engine)
	licences, errLicences := gatherLicences(ctx, root)
	glue, errGlue := os.ReadFile(filepath.Join(root, "lib", "wasm", "wasm_exec.js"))
	if err := cmp.Or(errPack, errLicences, errGlue, ctx.Err()); err != nil {
		return nil, err
	}
	return assemble(packed, licences, string(glue))
}

// notInlined are the packages in which little time is spent. Without inlining they are a fifth smaller.
var notInlined = []string{
	module + "/cmd/...", module + "/report/...", module + "/scenarios/...",
	module + "/rules/describe", module + "/rules/lint", module + "/rules/ruleset", module + "/rules/words", module + "/rules/yamldoc",
	"codeberg.org/...", "github.com/go-json-experiment/json", "github.com/xuri/...", "github.com/yuin/...",
	"go.yaml.in/...", "golang.org/x/image/...", "golang.org/x/text/...",
	"crypto/...", "encoding/json", "encoding/xml", "image/gif", "image/jpeg", "math/big", "net/...", "regexp/...",
}

func compileEngine(ctx context.Context) ([]byte, error) {
	folder, err := os.MkdirTemp("", "oddsmith-engine-")
	if err != nil {
		return nil, err
	}
	defer os.RemoveAll(folder)
	file := filepath.Join(folder, "engine.wasm")
	args := []string{"build", "-trimpath", "-buildvcs=false", "-o", file}
	for _, pattern := range notInlined {
		args = append(args, "-gcflags="+pattern+"=-l")
	}
	if _, err := runGo(ctx, append(args, enginePackage)...); err != nil {
		return nil, fmt.Errorf("cannot compile the engine, which needs Go and Oddsmith's source; run this in the source's folder.\n%w", err)
	}
	return os.ReadFile(file)
}

// runGo runs the go command for WebAssembly, and returns what it prints.
func runGo(ctx context.Context, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm")
	out, err := cmd.Output()
	if failed, ok := errors.AsType[*exec.ExitError](err); ok {
		err = fmt.Errorf("go %s: %s", args[0], bytes.TrimSpace(failed.Stderr))
	}
	return strings.TrimSpace(string(out)), cmp.Or(ctx.Err(), err)
}
