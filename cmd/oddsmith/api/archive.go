package api

import (
	"archive/zip"
	"bytes"
	"cmp"
	"context"
	"time"

	"github.com/oddsmith/oddsmith/rules/words"
)

// archive answers with the files of a request in one zip file, side by side, as they name each other.
func (*Service) archive(_ context.Context, q *parsedRequest) (Reply, error) {
	if len(q.files) == 0 {
		return Reply{}, words.Errorf("the request carries no files; send them with %s", filesKey)
	}
	for _, file := range q.files {
		file.Mode, file.ModTime = 0o644, time.Now()
	}
	var body bytes.Buffer
	writer := zip.NewWriter(&body)
	err := cmp.Or(writer.AddFS(q.files), writer.Close())
	return Reply{MediaType: "application/zip", Body: body.Bytes()}, err
}
