package sim

import "sync"

// meter reports progress, in order and at most a thousand times.
type meter struct {
	report func(share float64) // may be nil
	total  float64

	mu          sync.Mutex
	done, shown float64
}

func (m *meter) advance(work float64) {
	if m.report == nil || work == 0 {
		return
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	m.done += work
	if share := min(1, m.done/m.total); share >= m.shown+0.001 {
		m.shown = share
		m.report(share)
	}
}
