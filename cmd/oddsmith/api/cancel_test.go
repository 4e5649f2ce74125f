package api

import (
	"context"
	"math"
	"strings"
	"sync/atomic"
	"testing"
)

// patient is a context that is cancelled once it has been asked so many times whether it is.
type patient struct {
	context.Context
	asked atomic.Int64
	limit int64
}

func (p *patient) Err() error {
	if p.asked.Add(1) > p.limit {
		return context.Canceled
	}
	return nil
}

func TestARequestThatIsGivenUpWhileItIsWrittenStops(t *testing.T) {
	download := func(format string, limit int64) (Reply, int64) {
		ctx := &patient{Context: t.Context(), limit: limit}
		reply := New(nil).Answer(ctx, Request{Path: "/download/table", Query: "bonus=1..20&dc=1..100&method=exact&format=" + format})
		return reply, ctx.asked.Load()
	}
	_, untilAnswered := download("md", math.MaxInt64)
	for _, format := range []string{"png", "svg", "pdf", "xlsx"} {
		if reply, _ := download(format, untilAnswered); !strings.HasPrefix(string(reply.Body), `{"error"`) {
			t.Errorf("%s was written all the same: %.40q", format, reply.Body)
		}
	}
}
