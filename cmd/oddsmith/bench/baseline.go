package main

import (
	"cmp"
	"context"
	_ "embed"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"strings"
)

//go:embed c/baseline.c
var ownBaseline []byte

// loop is what the baseline made of a workload. Its rates are in million trials a second.
type loop struct{ plain, tuned, chance float64 }

// runBaseline compiles and runs a C file, or our own if none is named. With no compiler it returns nil.
func runBaseline(ctx context.Context, folder, source string, avx2 bool) (map[string]loop, error) {
	compiler := cmp.Or(os.Getenv("CC"), "cc")
	if _, missing := exec.LookPath(compiler); missing != nil {
		log.Printf("there is no C compiler %q, so the baseline is left out; set CC to name one", compiler)
		return nil, nil //nolint:nilerr // the rest is still worth timing
	}
	if source == "" {
		source = filepath.Join(folder, "baseline.c")
		if err := os.WriteFile(source, ownBaseline, 0o600); err != nil {
			return nil, err
		}
	}
	binary := filepath.Join(folder, "baseline.exe")
	if _, _, err := execute(ctx, compiler, append(processorFlags(avx2), "-O3", "-o", binary, source)...); err != nil {
		return nil, err
	}
	log.Print("timing the baseline")
	output, _, err := execute(ctx, binary)
	if err != nil {
		return nil, err
	}
	return parseLoops(string(output))
}

// processorFlags are those that give the fastest C. Without -mtune, the AVX2 loops lose about 30% on a Zen 5.
func processorFlags(avx2 bool) []string {
	switch {
	case avx2:
		return []string{"-march=x86-64-v3", "-mtune=native"}
	case runtime.GOARCH == "amd64":
		return []string{"-march=native", "-mprefer-vector-width=512"}
	}
	return []string{"-mcpu=native"}
}

func parseLoops(output string) (map[string]loop, error) {
	loops := map[string]loop{}
	for line := range strings.Lines(output) {
		var name string
		var l loop
		if _, err := fmt.Sscan(line, &name, &l.plain, &l.tuned, &l.chance); err != nil {
			return nil, fmt.Errorf("the baseline prints %q, where a name, two rates and a chance belong", line)
		}
		loops[name] = l
	}
	for _, w := range workloads {
		if _, found := loops[w.name]; !found {
			return nil, fmt.Errorf("the baseline prints no line for %s", w.name)
		}
	}
	return loops, nil
}
