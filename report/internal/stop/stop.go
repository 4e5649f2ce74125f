// Package stop lets a context end any work that writes as it goes.
package stop

import (
	"context"
	"io"
)

// Writer passes writes on to w until ctx is done, and fails from then on.
func Writer(ctx context.Context, w io.Writer) io.Writer { return writer{ctx, w} }

type writer struct {
	ctx context.Context
	out io.Writer
}

func (w writer) Write(data []byte) (int, error) {
	if err := w.ctx.Err(); err != nil {
		return 0, err
	}
	return w.out.Write(data)
}
