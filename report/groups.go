package report

// names is a set that keeps its order.
type names struct {
	list  []string
	index map[string]int
}

func (n *names) add(name string) int {
	i, known := n.index[name]
	if !known {
		if n.index == nil {
			n.index = map[string]int{}
		}
		i, n.list = len(n.list), append(n.list, name)
		n.index[name] = i
	}
	return i
}

// groups parts things by a key, and keeps the order in which each key first comes.
func groups[T any, K comparable](all []T, key func(T) K) (parts [][]T) {
	index := map[K]int{}
	for _, one := range all {
		k := key(one)
		if _, known := index[k]; !known {
			index[k], parts = len(parts), append(parts, nil)
		}
		parts[index[k]] = append(parts[index[k]], one)
	}
	return parts
}

func keepWhere[T any](all []T, keep func(i int) bool) (kept []T) {
	for i := range all {
		if keep(i) {
			kept = append(kept, all[i])
		}
	}
	return kept
}
