// Oddsmith tells a tabletop game designer how often a character passes a skill check.
package main

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/signal"
	"runtime/debug"
	"syscall"
	"time"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/internal/cmdline"
	"github.com/oddsmith/oddsmith/report/doc"
	"github.com/oddsmith/oddsmith/rules/words"
)

// Exit codes.
const (
	exitDone        = 0
	exitFailed      = 1 // a requested test failed, or output could not be written
	exitBadInput    = 2
	exitInterrupted = 130
)

// ballast is never touched, so it takes no memory. It puts off the first garbage collections, which would
// cost a short command a fifth of its time.
var ballast []byte //nolint:unused // only its size matters

// tuneCollector lets garbage grow to 32 MB and half of what is in use. By default it grows to all of that,
// which would double the memory of a large study.
func tuneCollector() {
	ballast = make([]byte, 64<<20)
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(50)
	}
}

func main() {
	tuneCollector()
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt, syscall.SIGTERM)
	context.AfterFunc(ctx, func() {
		stop()
		// Laying out a result does not watch the context, and has nothing to tidy up.
		time.Sleep(300 * time.Millisecond)
		replacing.Lock()
		os.Exit(exitInterrupted)
	})
	os.Exit(run(ctx, os.Args[1:], os.Stdout, os.Stderr))
}

// failure is an error that is not the input's fault.
type failure struct{ error }

func (f failure) Unwrap() error          { return f.error }
func (f failure) In(d words.Door) string { return words.Of(f.error).In(d) }

// run is the whole command, as a function of its arguments and two writers.
func run(ctx context.Context, args []string, stdout, stderr io.Writer) int {
	root := (&app{stdout: stdout, stderr: stderr, disk: &disk{}}).rootCommand()
	root.SetArgs(args)
	err := root.ExecuteContext(ctx)
	switch {
	case err == nil, errors.Is(err, syscall.EPIPE):
		return exitDone
	case ctx.Err() != nil:
		return exitInterrupted
	}
	printError(stderr, err)
	if errors.As(err, new(failure)) {
		return exitFailed
	}
	return exitBadInput
}

// joinErrors is errors.Join for two errors whose keys are still to be spelled.
func joinErrors(first, second error) error {
	if first == nil || second == nil {
		return cmp.Or(first, second)
	}
	return words.Errorf("%v\n%v", first, second)
}

func printError(w io.Writer, err error) {
	fmt.Fprintln(w, "oddsmith:", doc.CleanLines(words.Of(err).In(cmdline.Door)))
}
