package main

import (
	"cmp"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/oddsmith/oddsmith/scenarios"
)

// studyFlags keeps the flags as typed, for Study.Set to read and to word the errors.
type studyFlags []typedFlag

type typedFlag struct{ key, value string }

// keyFlag is the flag of one key.
type keyFlag struct {
	scenarios.Key
	given *studyFlags
}

func (f keyFlag) String() string { return "" }
func (f keyFlag) Type() string   { return cmp.Or(f.Value, "bool") }

func (f keyFlag) Set(value string) error {
	*f.given = append(*f.given, typedFlag{f.Name, value})
	return nil
}

// add gives a command the flag of a key.
func (given *studyFlags) add(a *app, cmd *cobra.Command, key scenarios.Key, hidden bool) {
	flag := cmd.Flags().VarPF(keyFlag{key, given}, key.Name, key.Short, key.Help)
	flag.Hidden = hidden
	if key.Value == "" {
		flag.NoOptDefVal = "true"
	}
	if !hidden {
		_ = cmd.RegisterFlagCompletionFunc(key.Name, a.completer(key, given)) // the flag exists
	}
}

func (given *studyFlags) study(command string) (scenarios.Study, error) {
	study := scenarios.Study{Command: command}
	for _, flag := range *given {
		if err := study.Set(flag.key, flag.value); err != nil {
			return study, err
		}
	}
	return study, nil
}

// singleFlag takes one value, where a plain string flag would let a second replace the first.
type singleFlag struct{ value *string }

func (f singleFlag) String() string { return *f.value }
func (f singleFlag) Type() string   { return "string" }

func (f singleFlag) Set(value string) error {
	switch {
	case value == "":
		return errors.New("the value is empty; give one, or leave the flag out")
	case *f.value != "" && *f.value != value:
		return fmt.Errorf("given twice, as %q and as %q; keep one", *f.value, value)
	}
	*f.value = value
	return nil
}
