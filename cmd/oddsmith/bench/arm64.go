package main

import (
	"bufio"
	"cmp"
	"context"
	"debug/elf"
	"errors"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"strconv"
	"strings"
)

// QEMU cannot time arm64 code, but it can count its instructions. A workload is run twice, and what the second
// run adds is divided by the trials that it adds. Procedures do extra work in their first million.
const countedTrials = 1 << 20

// rollsDice matches the functions whose instructions are counted.
var rollsDice = regexp.MustCompile(`/sim/internal/(kernel|column|throw|walk)\.|^runtime\.(memmove|memclrNoHeapPointers)`)

// runArm64 prints the instructions for a trial of each workload, with and without the NEON twins.
func runArm64(ctx context.Context, folder string) error {
	if _, err := exec.LookPath("qemu-aarch64"); err != nil {
		return errors.New("-arm64 needs qemu-aarch64, which Debian has in the package qemu-user")
	}
	if err := errors.Join(os.Setenv("GOOS", "linux"), os.Setenv("GOARCH", "arm64")); err != nil {
		return err
	}
	vector, purego, err := build(ctx, folder)
	if err != nil {
		return err
	}
	lines := []string{"Instructions for each trial, on arm64.", "", "| Workload | `purego` | NEON | `purego` ÷ NEON |", "|---|--:|--:|--:|"}
	for _, w := range workloads {
		log.Print("counting ", w.name)
		plain, err := w.instructions(ctx, purego)
		if err != nil {
			return err
		}
		neon, err := w.instructions(ctx, vector)
		if err != nil {
			return err
		}
		lines = append(lines, fmt.Sprintf("| %s | %.1f | %.1f | %.1f |", w.name, plain, neon, plain/neon))
	}
	_, err = fmt.Println(strings.Join(lines, "\n"))
	return err
}

// instructions returns how many a trial takes.
func (w workload) instructions(ctx context.Context, binary string) (float64, error) {
	ranges, err := addressRanges(binary)
	if err != nil {
		return 0, err
	}
	var counts [2]int64
	for i := range counts {
		qemu := []string{"-d", "in_asm,exec,nochain", "-dfilter", strings.Join(ranges, ","), binary}
		cmd := exec.CommandContext(ctx, "qemu-aarch64", append(qemu, arguments("check "+w.flags, int64(i+1)*countedTrials, 1)...)...)
		trace, err := cmd.StderrPipe()
		if err != nil {
			return 0, err
		}
		if err := cmd.Start(); err != nil {
			return 0, err
		}
		counts[i], err = countInstructions(trace)
		if err != nil {
			_ = cmd.Process.Kill() // or it would wait for its log to be read
		}
		if err := errors.Join(err, cmd.Wait()); err != nil {
			return 0, fmt.Errorf("%s under qemu-aarch64: %w", w.name, err)
		}
	}
	return float64(counts[1]-counts[0]) / countedTrials, nil
}

// addressRanges returns where the functions that roll dice lie, as QEMU takes it.
func addressRanges(binary string) (ranges []string, err error) {
	file, err := elf.Open(binary)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	symbols, err := file.Symbols()
	symbols = slices.DeleteFunc(symbols, func(s elf.Symbol) bool { return elf.ST_TYPE(s.Info) != elf.STT_FUNC || s.Size == 0 })
	slices.SortFunc(symbols, func(a, b elf.Symbol) int { return cmp.Compare(a.Value, b.Value) })
	for i := 0; i < len(symbols); i++ {
		first := i
		for i < len(symbols) && rollsDice.MatchString(symbols[i].Name) {
			i++
		}
		if i > first {
			ranges = append(ranges, fmt.Sprintf("%#x..%#x", symbols[first].Value, symbols[i-1].Value+symbols[i-1].Size-1))
		}
	}
	return ranges, err
}

// countInstructions reads QEMU's log. That lists the instructions of a block once, and has a line for each time that it runs.
func countInstructions(trace io.Reader) (count int64, err error) {
	sizes, block, starts := map[uint64]int64{}, uint64(0), false
	lines := bufio.NewScanner(trace)
	for lines.Scan() {
		switch line := lines.Text(); {
		case strings.HasPrefix(line, "IN:"):
			starts = true
		case strings.HasPrefix(line, "0x"):
			if starts {
				address, _, _ := strings.Cut(line, ":")
				block, _ = strconv.ParseUint(address, 0, 64)
				sizes[block], starts = 0, false
			}
			sizes[block]++
		case strings.HasPrefix(line, "Trace"):
			_, rest, _ := strings.Cut(line, "/")
			address, _, _ := strings.Cut(rest, "/")
			run, _ := strconv.ParseUint(address, 16, 64)
			if sizes[run] == 0 {
				return 0, fmt.Errorf("QEMU's log lists no instructions for %q; it needs a build with a disassembler", line)
			}
			count += sizes[run]
		}
	}
	return count, lines.Err()
}
