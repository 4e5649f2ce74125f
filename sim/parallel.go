package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// parallel calls do for 0 to n-1, begun in that order, on some threads. It begins no more after an error,
// and returns the error of the lowest number, which does not depend on the threads.
func parallel(ctx context.Context, threads, n int, do func(i int) error) error {
	if threads <= 0 {
		threads = runtime.GOMAXPROCS(0)
	}
	var (
		next     atomic.Int64
		workers  sync.WaitGroup
		mu       sync.Mutex
		failedAt = n
		failure  error
	)
	for range min(threads, n) {
		workers.Go(func() {
			for ctx.Err() == nil {
				i := int(next.Add(1) - 1)
				if i >= n {
					return
				}
				if err := do(i); err != nil {
					next.Store(int64(n))
					mu.Lock()
					if i < failedAt {
						failedAt, failure = i, err
					}
					mu.Unlock()
				}
			}
		})
	}
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	return failure
}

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
