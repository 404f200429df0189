packages:
  - packages/*
  - puzzles/*

# A fresh clone installs by itself before its first script runs.
verifyDepsBeforeRun: install
engineStrict: true

# esbuild's binary arrives as an optional dependency, so its install script is not needed.
allowBuilds:
  esbuild: false

# Each version stands here once. The root manifest repeats those that npm needs, since npm reads no catalog.
catalog:
  "@exodus/bytes": 1.16.0
  "@types/cross-spawn": 6.0.6
  "@types/html-to-text": 9.0.4
  "@types/proper-lockfile": 4.1.4
  "@types/shell-quote": 1.7.5
  "@types/write-file-atomic": 4.0.3
  "@viz-js/viz": 3.31.0
  chokidar: 6.0.1
  cross-spawn: 7.0.6
  csv-stringify: 6.9.0
  es-toolkit: 1.54.0
  esbuild: 0.28.2
  fast-check: 4.11.1
  fflate: 0.8.4
  flatqueue: 3.1.0
  graphology: 0.26.0
  graphology-shortest-path: 2.1.0
  graphology-types: 0.24.8
  html-to-text: 10.0.1
  ngraph.graph: 20.1.2
  ngraph.path: 1.6.1
  oxc-parser: 0.163.0
  package-manager-detector: 1.11.0
  playwright-core: 1.66.1
  proper-lockfile: 4.1.2
  puppeteer-core: 24.43.1
  shell-quote: 1.12.1
  string-width: 8.3.0
  typedfastbitset: 0.8.0
  typescript: 7.1.2
  undici: 7.30.5
  valibot: 1.6.0
  vitest: 4.1.12
  wrap-ansi: 10.0.2
  write-file-atomic: 7.0.1
  yaml: 2.9.1

# knip accepts a later version, which needs Node 22.
overrides:
  strip-json-comments: 5.0.3
