version: 2

project_name: oddsmith

builds:
  - main: ./cmd/oddsmith
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{.Version}}"]

archives:
  - files: [README.md, docs]
    format_overrides:
      - goos: windows
        formats: [zip]
