version: "2"
linters:
  default: standard
  enable:
    - bodyclose
    - containedctx
    - copyloopvar
    - errorlint
    - gochecknoglobals
    - gochecknoinits
    - gocritic
    - gosec
    - intrange
    - misspell
    - modernize
    - noctx
    - nolintlint
    - revive
    - sloglint
    - unconvert
    - unparam
    - usestdlibvars
    - usetesting
  settings:
    errcheck:
      exclude-functions:
        - (io.Closer).Close
        - (io.ReadCloser).Close
        - (net.Listener).Close
        - (*os.File).Close
        - (*database/sql.Rows).Close
    gosec:
      excludes:
        - G104 # errcheck does this, and knows which calls cannot fail.
        - G115 # Packing bits narrows integers on purpose; the decoders are fuzzed.
    nolintlint:
      require-explanation: true
      require-specific: true
  exclusions:
    generated: strict
    rules:
      # Tests use seeded random numbers, run programs and read files that they name themselves.
      - path: _test\.go$|test/
        linters: [gosec]
        text: "^G(124|204|304|404|70[234])"
formatters:
  enable:
    - gofmt
issues:
  max-issues-per-linter: 0
  max-same-issues: 0
