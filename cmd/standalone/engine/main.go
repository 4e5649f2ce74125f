//go:build js

// Command engine is package api as WebAssembly. It runs in a worker of the page in one file, and
// answers one request at a time. The worker's side of it is onefile/page/worker.js.
package main

import (
	"context"
	"runtime/debug"
	"strings"
	"sync"
	"syscall/js"
	"time"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/api"
)

var host = js.Global().Get("host")

func main() {
	// Collecting has no other core to run on, so it is done less often while the heap is small.
	debug.SetGCPercent(400)
	debug.SetMemoryLimit(400 << 20)

	service := api.New(nil)
	var current *task
	service.OnProgress(func(share float64) { current.share = share })
	for {
		request := await("nextRequest")
		path, query, _ := strings.Cut(request.Get("path").String(), "?")
		body := make([]byte, request.Get("body").Length())
		js.CopyBytesToGo(body, request.Get("body"))

		current = newTask()
		reply := service.Answer(current, api.Request{Path: path, Query: query, Body: body})
		current.cancel()

		answer := js.Global().Get("Uint8Array").New(len(reply.Body))
		js.CopyBytesToJS(answer, reply.Body)
		host.Call("reply", reply.Status == api.Answered, reply.MediaType, answer)
	}
}

// await calls a method of the host with a callback, and returns what that is given. Meanwhile the
// worker handles its messages.
func await(method string, args ...any) js.Value {
	result := make(chan js.Value, 1)
	callback := js.FuncOf(func(_ js.Value, given []js.Value) any {
		result <- given[0]
		return nil
	})
	defer callback.Release()
	host.Call(method, append(args, callback)...)
	return <-result
}

// pauseEvery is how long a task works before it looks whether it is still wanted.
const pauseEvery = 8 * time.Millisecond

// task is the context of one request. A worker has one thread, and hears nothing while Go runs on
// it. So the task pauses when the work asks whether to go on.
type task struct {
	context.Context
	cancel  context.CancelFunc
	share   float64    // of the work that is done
	mutex   sync.Mutex // holds up the other goroutines, as the worker is free only when all of them wait
	resumed time.Time
}

func newTask() *task {
	ctx, cancel := context.WithCancel(context.Background())
	return &task{Context: ctx, cancel: cancel, resumed: time.Now()}
}

func (t *task) Err() error {
	t.mutex.Lock()
	defer t.mutex.Unlock()
	if t.Context.Err() == nil && time.Since(t.resumed) > pauseEvery {
		if wanted := await("pause", t.share).Bool(); !wanted {
			t.cancel()
		}
		t.resumed = time.Now()
	}
	return t.Context.Err()
}
