version: "2"
linters:
  default: standard
  enable: [bodyclose, errorlint, gocritic, intrange, misspell, modernize, nilerr, revive, unconvert, unparam, usestdlibvars]
  exclusions:
    generated: lax
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
