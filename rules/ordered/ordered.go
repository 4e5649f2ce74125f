// Package ordered makes sets and groups that keep the order in which things first come, as every
// list that a user reads must.
package ordered

// Set is distinct things, in the order in which they were added. Its zero value is empty.
type Set[T comparable] struct {
	List  []T
	index map[T]int
}

// Add adds a thing unless it is there already, and returns its place.
func (s *Set[T]) Add(thing T) int {
	i, known := s.index[thing]
	if !known {
		if s.index == nil {
			s.index = map[T]int{}
		}
		i, s.List = len(s.List), append(s.List, thing)
		s.index[thing] = i
	}
	return i
}

// Distinct drops repeats.
func Distinct[S ~[]T, T comparable](all S) S {
	return DistinctBy(all, func(thing T) T { return thing })
}

// DistinctBy keeps the first of the things that have the same key.
func DistinctBy[S ~[]T, T any, K comparable](all S, key func(T) K) (kept S) {
	var keys Set[K]
	for _, thing := range all {
		if keys.Add(key(thing)) == len(kept) {
			kept = append(kept, thing)
		}
	}
	return kept
}

// Groups splits things by a key.
func Groups[S ~[]T, T any, K comparable](all S, key func(T) K) (groups []S) {
	var keys Set[K]
	var sizes []int // counted first, as groups that grow would take several times the memory
	groupOf := make([]int32, len(all))
	for i, thing := range all {
		group := keys.Add(key(thing))
		if group == len(sizes) {
			sizes = append(sizes, 0)
		}
		groupOf[i] = int32(group)
		sizes[group]++
	}
	for _, size := range sizes {
		groups = append(groups, make(S, 0, size))
	}
	for i, group := range groupOf {
		groups[group] = append(groups[group], all[i])
	}
	return groups
}

// Filter returns the things that are to be kept, in a new list.
func Filter[S ~[]T, T any](all S, keep func(T) bool) (kept S) {
	for _, thing := range all {
		if keep(thing) {
			kept = append(kept, thing)
		}
	}
	return kept
}

// Or returns the first list that is not empty.
func Or[S ~[]T, T any](given, otherwise S) S {
	if len(given) > 0 {
		return given
	}
	return otherwise
}
