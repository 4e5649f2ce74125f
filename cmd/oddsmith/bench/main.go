// Bench times Oddsmith's command line beside C loops that were each written for one question, and prints
// a Markdown table. Run it from the source folder, on a quiet machine:
//
//	go run ./cmd/oddsmith/bench
package main

import (
	"context"
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"runtime"
)

func main() {
	log.SetFlags(0)
	baseline := flag.String("baseline", "", "a C `file` to compare with, in place of our own. For each workload it prints a line of\n"+
		"its name, million trials a second for a plain and a tuned loop, and the chance found")
	avx2 := flag.Bool("avx2", false, "leave AVX-512 unused, in Oddsmith and in the baseline")
	arm64 := flag.Bool("arm64", false, "time nothing, but count the instructions of arm64 builds under QEMU; takes no other flag")
	flag.Parse()
	if flag.NArg() > 0 || *arm64 && flag.NFlag() > 1 {
		flag.Usage()
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	err := run(ctx, *baseline, *avx2, *arm64)
	if stop(); err != nil {
		log.Fatal("bench: ", err)
	}
}

func run(ctx context.Context, baseline string, avx2, arm64 bool) error {
	if avx2 {
		if runtime.GOARCH != "amd64" {
			return errors.New("-avx2 is for x86 processors; leave it out")
		}
		// Every program that is timed inherits it.
		if err := os.Setenv("GODEBUG", "cpu.avx512f=off"); err != nil {
			return err
		}
	}
	folder, err := os.MkdirTemp("", "oddsmith-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)

	if arm64 {
		return runArm64(ctx, folder)
	}
	vector, purego, err := build(ctx, folder)
	if err != nil {
		return err
	}
	loops, err := runBaseline(ctx, folder, baseline, avx2)
	if err != nil {
		return err
	}

	var rows []row
	for _, w := range workloads {
		log.Print("timing ", w.name)
		r, err := w.measure(ctx, vector, purego)
		if err != nil {
			return err
		}
		if loops != nil {
			r.c = loops[w.name]
			if !r.agrees() {
				return fmt.Errorf("%s: Oddsmith finds a chance of %.4f, and the baseline %.4f", w.name, r.chance, r.c.chance)
			}
		}
		rows = append(rows, r)
	}
	log.Print("timing a grid")
	one, two, err := race(ctx, vector, grid, gridTrials)
	if err != nil {
		return err
	}
	_, err = fmt.Print(table(rows), "\n", gridLine(one, two))
	return err
}

// build makes Oddsmith with and without its assembly.
func build(ctx context.Context, folder string) (vector, purego string, err error) {
	log.Print("building")
	vector, purego = filepath.Join(folder, "vector.exe"), filepath.Join(folder, "purego.exe")
	for binary, tags := range map[string]string{vector: "", purego: "purego"} {
		if _, _, err := execute(ctx, "go", "build", "-tags="+tags, "-o", binary, "github.com/oddsmith/oddsmith/cmd/oddsmith"); err != nil {
			return "", "", err
		}
	}
	return vector, purego, nil
}

// execute runs a program, and returns what it printed and how it ended.
func execute(ctx context.Context, program string, args ...string) ([]byte, *os.ProcessState, error) {
	cmd := exec.CommandContext(ctx, program, args...)
	cmd.Stderr = os.Stderr
	output, err := cmd.Output()
	if err != nil {
		err = fmt.Errorf("%s: %w", cmd, err)
	}
	return output, cmd.ProcessState, err
}
