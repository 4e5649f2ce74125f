package main

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/oddsmith/oddsmith/rules"
)

const watchInterval = 200 * time.Millisecond

// watch runs again whenever an input is saved, until it is interrupted.
func (a *app) watch(ctx context.Context, r folderRun) error {
	if len(r.files) == 0 && !slices.ContainsFunc(r.overrides.Rules, isFileName) {
		return errors.New("--watch has no file to watch; name a scenario, or a ruleset's file with -r")
	}
	for ctx.Err() == nil {
		a.disk = &disk{}
		err := a.runFolder(ctx, r)
		if ctx.Err() != nil {
			break
		}
		if err != nil {
			printError(a.stderr, err)
		}
		fmt.Fprintln(a.stderr, "Watching for changes; Ctrl-C stops.")
		// It looks at the files instead of listening for events, as editors save by replacing a file.
		for !a.disk.changed() && ctx.Err() == nil {
			pause(ctx)
		}
		pause(ctx) // for the editor to finish saving
	}
	return nil //nolint:nilerr // Ctrl-C is how watching ends
}

func pause(ctx context.Context) {
	select {
	case <-ctx.Done():
	case <-time.After(watchInterval):
	}
}

func isFileName(ruleset string) bool {
	return !strings.EqualFold(ruleset, "all") && !rules.Builtin().Has(ruleset)
}
