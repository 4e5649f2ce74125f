// Command standalone builds Oddsmith's web page as one file, with the engine inside it.
//
//	go run ./cmd/standalone -o oddsmith.html
package main

import (
	"cmp"
	"context"
	"errors"
	"flag"
	"fmt"
	"io/fs"
	"os"
	"os/signal"
	"path/filepath"
	"strings"

	"github.com/oddsmith/oddsmith/cmd/standalone/onefile"
)

func main() {
	output := flag.String("o", "oddsmith.html", "write the page to this `FILE`")
	flag.Parse()
	if flag.NArg() > 0 {
		fmt.Fprintf(os.Stderr, "standalone: %q is no flag; name the file with -o, as in -o oddsmith.html\n", flag.Arg(0))
		os.Exit(2)
	}
	ctx, stop := signal.NotifyContext(context.Background(), os.Interrupt)
	size, err := write(*output, func() ([]byte, error) { return onefile.Build(ctx) })
	stop()
	if err != nil {
		fmt.Fprintln(os.Stderr, "standalone:", err)
		os.Exit(1)
	}
	fmt.Printf("Wrote %s (%.1f MB). Open it in a browser.\n", *output, float64(size)/1e6)
}

// write replaces a file whole or not at all. It refuses a place that cannot be written before it builds.
func write(name string, build func() ([]byte, error)) (size int, err error) {
	if ending := strings.ToLower(filepath.Ext(name)); ending != ".html" && ending != ".htm" {
		return 0, fmt.Errorf("a browser would not open %q as a page; give -o a name that ends in .html", name)
	}
	if info, err := os.Stat(name); err == nil && info.IsDir() {
		return 0, fmt.Errorf("cannot write %s: it is a folder", name)
	}
	staged, err := os.CreateTemp(filepath.Dir(name), ".oddsmith-*")
	if failed, ok := errors.AsType[*fs.PathError](err); ok {
		return 0, fmt.Errorf("cannot write in the folder %s: %w", filepath.Dir(name), failed.Err)
	}
	defer os.Remove(staged.Name())
	defer staged.Close()

	page, err := build()
	if err != nil {
		return 0, err
	}
	_ = staged.Chmod(0o644) // a memory stick has no permissions to set
	_, err = staged.Write(page)
	if err = cmp.Or(err, staged.Sync(), staged.Close()); err == nil {
		err = os.Rename(staged.Name(), name)
	}
	if err != nil {
		return 0, fmt.Errorf("cannot write %s: %w", name, err)
	}
	return len(page), nil
}
