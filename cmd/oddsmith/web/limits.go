package web

import (
	"context"
	"errors"
	"io"
	"net/http"
	"time"
)

// The limits of a server. The command line has higher ones, or none.
const (
	MaxHeaderBytes = 64 << 10 // of a request's address and headers
	MaxBodyBytes   = 4 << 20
	MaxValues      = 1000 // of all the keys of a request, and its files
	MaxTrials      = 1_000_000_000
	MaxCells       = 100_000
	MaxWorkTime    = 30 * time.Second
	MaxWorking     = 4   // requests at work at once
	MaxRequests    = 100 // at work or waiting their turn

	maxTransferTime = 30 * time.Second // for a client to send its body, or to take a reply
)

// door answers a request.
type door func(ctx context.Context, q *request) (reply, error)

// limited puts a door behind the limits.
func (s *Server) limited(answer door) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		select {
		case s.admitted <- struct{}{}:
			defer func() { <-s.admitted }()
		default:
			w.Header().Set("Retry-After", "1")
			errorReply(refuse(http.StatusTooManyRequests, "the server is at its limit of %d requests at once; ask again in a moment", MaxRequests)).send(w)
			return
		}
		var out reply
		body, err := readBody(w, r)
		if err == nil {
			out, err = s.work(r, body, answer)
		}
		if err != nil {
			out = errorReply(err)
		}
		out.send(w)
	}
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	// The deadline is lifted again, or it would also end the wait for the client to hang up.
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(maxTransferTime))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, MaxBodyBytes))
	if err == nil {
		_ = connection.SetReadDeadline(time.Time{})
	} else if errors.As(err, new(*http.MaxBytesError)) {
		err = refuse(http.StatusRequestEntityTooLarge, "the request is over the limit of %d MB; send smaller files, or use the command line", MaxBodyBytes>>20)
	}
	return body, err
}

// work waits for its turn, and answers. Both end when the client hangs up.
func (s *Server) work(r *http.Request, body []byte, answer door) (reply, error) {
	select {
	case s.working <- struct{}{}:
		defer func() { <-s.working }()
	case <-r.Context().Done():
		return reply{}, r.Context().Err()
	}
	ctx, cancel := context.WithTimeout(r.Context(), s.workTime)
	defer cancel()
	q, err := readRequest(r, body)
	if err != nil {
		return reply{}, err
	}
	out, err := answer(ctx, q)
	if err != nil && errors.Is(ctx.Err(), context.DeadlineExceeded) {
		err = refuse(http.StatusUnprocessableEntity, "this is over the limit of %s of work for one request; ask for less, or use the command line", s.workTime)
	}
	return out, err
}
