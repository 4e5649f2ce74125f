package sim

import (
	"context"
	"runtime"
	"sync"
	"sync/atomic"
)

// Each calls do for 0 to n-1, begun in that order, on some threads; 0 is every core.
// It begins no more after an error, and returns the error of the lowest number, which does not depend on the threads.
func Each(ctx context.Context, threads, n int, do func(i int) error) error {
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
	work := func() {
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
	}
	for range min(threads, n) - 1 {
		workers.Go(work)
	}
	work() // searches ask for one thing at a time, which is not worth a goroutine
	workers.Wait()
	if err := ctx.Err(); err != nil {
		return err
	}
	return failure
}
