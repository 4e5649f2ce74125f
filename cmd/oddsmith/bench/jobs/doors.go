package main

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"time"
)

// doorJob is one study, as the command line has it and as the other doors do.
type doorJob struct {
	line string
	// keys are the path of the web API, and then each key with its value.
	keys string
}

// doorJobs are each at a usual size, and then at ten times that.
var doorJobs = slices.Concat(
	sizes("spend --level %s", "spend level=%s", "1..2", "1..20"),
	sizes("spend --points 20 --party party-%s.yaml", "spend points=20 party=party-%s.yaml", "4", "40"),
	sizes("scene scene-%s.yaml", "scene scene=scene-%s.yaml", "6", "60"),
	sizes("rules diff book-%[1]s.yaml errata-%[1]s.yaml", "rules/diff rules=book-%[1]s.yaml rules=errata-%[1]s.yaml", "500", "5000"),
	sizes("audit -r book-%s.yaml -o new.yaml", "audit rules=book-%s.yaml format=yaml", "500", "5000"),
	sizes("balance -r book-%s.yaml --fit 1..10", "balance rules=book-%s.yaml fit=1..10", "500", "5000"),
)

func sizes(line, keys string, each ...string) (all []doorJob) {
	for _, size := range each {
		all = append(all, doorJob{fmt.Sprintf(line, size), fmt.Sprintf(keys, size)})
	}
	return all
}

// errRefused is a request past the limits of the web API.
var errRefused = errors.New("refused")

// doors are the ways to ask for a job.
type doors struct{ oddsmith, caller, folder string }

// timeDoors prints a table of each job's cost through each door.
func timeDoors(ctx context.Context, d doors, o options) error {
	fmt.Print("| Command | Command line | Scenario file | Web API | Go API |\n|---|--:|--:|--:|--:|\n")
	for _, job := range doorJobs {
		if !strings.Contains(job.line, o.only) {
			continue
		}
		cells := []string{"`" + job.line + "`"}
		for _, door := range []func(context.Context, doorJob) (cost, error){d.commandLine, d.scenario, d.web, d.goAPI} {
			cell, err := doorCell(o.runs, func() (cost, error) { return door(ctx, job) })
			if err != nil {
				return err
			}
			cells = append(cells, cell)
		}
		fmt.Println("|", strings.Join(cells, " | "), "|")
	}
	return nil
}

func doorCell(times int, run func() (cost, error)) (string, error) {
	var runs []cost
	for range times {
		switch c, err := run(); {
		case errors.Is(err, errRefused):
			return "refused", nil
		case errors.Is(err, errors.ErrUnsupported):
			return "–", nil
		case err != nil:
			return "", err
		default:
			runs = append(runs, c)
		}
	}
	c := medianOf(runs)
	return fmt.Sprintf("%.2f s, %.0f MB", c.seconds, c.megabytes), nil
}

func (d doors) commandLine(ctx context.Context, job doorJob) (cost, error) {
	return runOnce(ctx, d.oddsmith, job.line, d.folder)
}

// scenario runs the file that the command saves. That holds the study, and does not write its ruleset.
func (d doors) scenario(ctx context.Context, job doorJob) (cost, error) {
	if strings.HasPrefix(job.line, "rules") {
		return cost{}, errors.ErrUnsupported
	}
	if _, err := runOnce(ctx, d.oddsmith, job.line+" --save saved.yaml --force", d.folder); err != nil {
		return cost{}, err
	}
	return runOnce(ctx, d.oddsmith, "run saved.yaml -o out", d.folder)
}

func (d doors) goAPI(ctx context.Context, job doorJob) (cost, error) {
	return runOnce(ctx, d.caller, job.keys, d.folder)
}

// web is the cost of a server that starts, and answers one request.
func (d doors) web(ctx context.Context, job doorJob) (cost, error) {
	path, body, err := d.request(job)
	if err != nil {
		return cost{}, err
	}
	server := exec.CommandContext(ctx, d.oddsmith, "serve", "--port", "0")
	printed, err := server.StdoutPipe()
	if err != nil {
		return cost{}, err
	}
	start := time.Now()
	if err := server.Start(); err != nil {
		return cost{}, err
	}
	first, _ := bufio.NewReader(printed).ReadString('\n') // with no address, the request fails
	err = post(ctx, regexp.MustCompile(`http://[\d.:]+`).FindString(first)+"/api/"+path, body)
	_ = server.Process.Kill()
	_ = server.Wait() // it was killed
	return costOf(server.ProcessState, start), err
}

// request makes the path and the body of a job, with the files that it names.
func (d doors) request(job doorJob) (path string, body []byte, err error) {
	fields := strings.Fields(job.keys)
	values, files := map[string][]string{"format": {"text"}}, map[string]string{}
	for _, field := range fields[1:] {
		key, value, _ := strings.Cut(field, "=")
		if key == "format" {
			values[key] = nil
		}
		values[key] = append(values[key], value)
		if strings.HasSuffix(value, ".yaml") {
			text, err := os.ReadFile(filepath.Join(d.folder, value))
			if err != nil {
				return "", nil, err
			}
			files[value] = string(text)
		}
	}
	whole := map[string]any{"files": files}
	for key, list := range values {
		whole[key] = list
	}
	body, err = json.Marshal(whole)
	return fields[0], body, err
}

func post(ctx context.Context, address string, body []byte) error {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, address, bytes.NewReader(body))
	if err != nil {
		return err
	}
	response, err := http.DefaultClient.Do(request)
	if err != nil {
		return err
	}
	defer response.Body.Close()
	reply, err := io.ReadAll(response.Body)
	switch {
	case err != nil || response.StatusCode == http.StatusOK:
		return err
	case bytes.Contains(reply, []byte("limit")):
		return errRefused
	}
	return fmt.Errorf("%s: %s", address, reply)
}
