packages:
  - packages/*
  - puzzles/*

# A fresh clone installs by itself before its first script runs.
verifyDepsBeforeRun: install
engineStrict: true

# esbuild's binary arrives as an optional dependency, so its install script is not needed.
allowBuilds:
  esbuild: false
