// Package web is oddsmith serve: it serves the page, and puts package api behind the guards and limits
// that HTTP needs.
package web

import (
	"cmp"
	"embed"
	"io"
	"io/fs"
	"net/http"
	"time"

	"github.com/oddsmith/oddsmith/cmd/oddsmith/api"
	"github.com/oddsmith/oddsmith/report"
)

//go:embed page
var embedded embed.FS

// Options say whom a server answers, and what it offers beside the built-in rulesets.
type Options struct {
	Hosts   []string // the names that it goes by, beside those of loopback
	Shared  bool     // it listens beyond loopback, and so also goes by any numeric address
	Sources []api.Source
}

// Server is the handler of the page and the API.
type Server struct {
	opts     Options
	routes   *http.ServeMux
	service  *api.Service
	admitted chan struct{} // holds a token for each request that is at work or waiting
	working  chan struct{}
	workTime time.Duration
}

// New returns a server.
func New(opts Options) *Server {
	s := &Server{
		opts: opts, routes: http.NewServeMux(), service: api.New(opts.Sources),
		admitted: make(chan struct{}, MaxRequests), working: make(chan struct{}, MaxWorking), workTime: MaxWorkTime,
	}
	page, _ := fs.Sub(embedded, "page") // the name is valid
	s.routes.Handle("/", http.FileServerFS(page))
	s.routes.HandleFunc("/"+reportStyles, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/css; charset=utf-8")
		_, _ = io.WriteString(w, report.Stylesheet()) // a client that has gone needs no word
	})
	for _, route := range api.Routes() {
		answer := s.answerWithinLimits
		if route == "rulesets" { // an open page asks again and again, and it is too little work to wait its turn
			answer = func(w http.ResponseWriter, r *http.Request) {
				send(w, s.service.Answer(r.Context(), api.Request{Path: r.URL.Path}))
			}
		}
		s.routes.HandleFunc("/"+route, answer)
		s.routes.HandleFunc("/"+route+"/", answer)
	}
	return s
}

// policy lets the page run its own files, and nothing else.
const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; connect-src 'self'; " +
	"base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	header := w.Header()
	header.Set("Content-Security-Policy", policy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Cross-Origin-Resource-Policy", "same-origin")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cache-Control", "no-cache")
	header.Set("Allow", "GET, HEAD, POST")
	if err := cmp.Or(s.checkHost(r), checkOrigin(r), checkMethod(r)); err != nil {
		refuse(w, err)
		return
	}
	s.routes.ServeHTTP(w, r)
}
