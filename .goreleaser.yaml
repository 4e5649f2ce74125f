version: 2

project_name: oddsmith

before:
  hooks:
    - go run ./cmd/standalone -o oddsmith.html

builds:
  - main: ./cmd/oddsmith
    env: [CGO_ENABLED=0]
    goos: [linux, darwin, windows]
    goarch: [amd64, arm64]
    flags: [-trimpath]
    ldflags: ["-s -w -X main.version={{.Version}}"]

archives:
  - files: [oddsmith.html, README.md, docs]
    format_overrides:
      - goos: windows
        formats: [zip]

checksum:
  extra_files:
    - glob: oddsmith.html

release:
  extra_files:
    - glob: oddsmith.html
