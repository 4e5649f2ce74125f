package main

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/coder/websocket"
	"github.com/coder/websocket/wsjson"
)

// firefoxSettings keep Firefox off the network: all but loopback goes to a proxy that is not there.
const firefoxSettings = `
user_pref("network.proxy.type", 1);
user_pref("network.proxy.http", "127.0.0.1");
user_pref("network.proxy.http_port", 1);
user_pref("network.proxy.ssl", "127.0.0.1");
user_pref("network.proxy.ssl_port", 1);
user_pref("network.proxy.allow_bypass", false);
user_pref("network.proxy.failover_direct", false);
user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
`

// firefox is the one tab of a Firefox, driven by WebDriver BiDi.
type firefox struct {
	testing.TB
	socket  *websocket.Conn
	context string
}

// startFirefox starts Firefox for the length of a test, or skips the test.
func startFirefox(t testing.TB) *firefox {
	t.Helper()
	profile := t.TempDir()
	if err := os.WriteFile(filepath.Join(profile, "user.js"), []byte(firefoxSettings), 0o666); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(findBrowser(t, "firefox-esr", "firefox"), "--headless", "--no-remote", "--profile", profile, "--remote-debugging-port", "0", "about:blank")
	log, _ := cmd.StderrPipe()
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _, _ = cmd.Process.Kill(), cmd.Wait() })
	var address string
	for lines := bufio.NewScanner(log); address == "" && lines.Scan(); {
		_, address, _ = strings.Cut(lines.Text(), "WebDriver BiDi listening on ")
	}
	go func() { _, _ = io.Copy(io.Discard, log) }()

	socket, _, err := websocket.Dial(t.Context(), address+"/session", nil) //nolint:bodyclose // the socket owns it
	if err != nil {
		t.Fatal(err)
	}
	socket.SetReadLimit(-1)
	f := &firefox{TB: t, socket: socket}
	f.call("session.new", map[string]any{"capabilities": struct{}{}}, nil)
	t.Cleanup(func() { f.call("browser.close", struct{}{}, nil); _ = cmd.Wait() }) // so that nothing writes to the profile as it is removed
	var created struct{ Context string }
	f.call("browsingContext.create", map[string]any{"type": "tab"}, &created)
	f.context = created.Context
	return f
}

// call sends a command, and reads its result. No events are subscribed to, so the next message is that.
func (f *firefox) call(method string, params, result any) {
	f.Helper()
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	reply := struct {
		Error, Message string
		Result         any
	}{Result: result}
	err := wsjson.Write(ctx, f.socket, map[string]any{"id": 1, "method": method, "params": params})
	if err == nil {
		err = wsjson.Read(ctx, f.socket, &reply)
	}
	if err != nil || reply.Error != "" {
		f.Fatalf("%s: %v %s %s", method, err, reply.Error, reply.Message)
	}
}

func (f *firefox) navigate(address string) {
	f.Helper()
	f.call("browsingContext.navigate", map[string]any{"context": f.context, "url": address, "wait": "complete"}, nil)
}

// text evaluates a script that gives a string, or the promise of one.
func (f *firefox) text(script string) (string, error) {
	f.Helper()
	var evaluated struct {
		Result           struct{ Value string }
		ExceptionDetails json.RawMessage
	}
	f.call("script.evaluate", map[string]any{"expression": script, "awaitPromise": true, "target": map[string]string{"context": f.context}}, &evaluated)
	if evaluated.ExceptionDetails != nil {
		return "", fmt.Errorf("%.500s", evaluated.ExceptionDetails)
	}
	return evaluated.Result.Value, nil
}
