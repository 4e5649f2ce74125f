package main

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"time"
)

// disk is the user's files, by any path that the system takes. It remembers which were asked for, so
// that none of them is written over, and so that --watch knows what to watch.
type disk struct {
	mutex sync.Mutex
	asked map[string]stamp
}

// stamp tells one version of a file from another. It is zero for a file that does not exist.
type stamp struct {
	modified time.Time
	size     int64
}

func stampOf(name string) stamp {
	if info, err := os.Stat(name); err == nil {
		return stamp{info.ModTime(), info.Size()}
	}
	return stamp{}
}

func (d *disk) note(name string) string {
	d.mutex.Lock()
	defer d.mutex.Unlock()
	if d.asked == nil {
		d.asked = map[string]stamp{}
	}
	if _, known := d.asked[name]; !known {
		d.asked[name] = stampOf(name)
	}
	return name
}

func (d *disk) Open(name string) (fs.File, error)     { return os.Open(d.note(name)) }
func (d *disk) Stat(name string) (fs.FileInfo, error) { return os.Stat(d.note(name)) }

// isInput reports whether a file is one that was read, by whatever path.
func (d *disk) isInput(file fs.FileInfo) bool {
	return slices.ContainsFunc(slices.Collect(maps.Keys(d.asked)), func(name string) bool {
		input, err := os.Stat(name)
		return err == nil && os.SameFile(input, file)
	})
}

// changed reports whether a file has been saved since it was read.
func (d *disk) changed() bool {
	for name, then := range d.asked {
		if stampOf(name) != then {
			return true
		}
	}
	return false
}

func isYAML(file string) bool {
	ending := strings.ToLower(filepath.Ext(file))
	return ending == ".yaml" || ending == ".yml"
}

// isDevice reports whether a path leads to something like a pipe or /dev/null, which cannot be replaced.
// /dev/stdout is one even where the shell has led it to a file.
func isDevice(file string) bool {
	info, err := os.Stat(file)
	return err == nil && !info.IsDir() && (!info.Mode().IsRegular() || slices.Contains([]string{"/dev", "/dev/fd"}, filepath.Dir(file)))
}

// relativeTo returns the path by which a file mentions another.
func relativeTo(file, other string) string {
	folder, errFolder := filepath.Abs(filepath.Dir(file))
	target, errTarget := filepath.Abs(other)
	relative, err := filepath.Rel(folder, target)
	if errors.Join(errFolder, errTarget, err) != nil {
		return filepath.ToSlash(target) // on another drive
	}
	return filepath.ToSlash(relative)
}

// cause is an error of the system without its call and path, which the message around it puts better.
func cause(err error) error {
	if inner, ok := errors.AsType[*fs.PathError](err); ok {
		return inner.Err
	}
	if inner, ok := errors.AsType[*os.LinkError](err); ok {
		return inner.Err
	}
	return err
}
