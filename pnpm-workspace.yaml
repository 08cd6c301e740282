packages:
  - packages/*
  - examples
  - examples/web/*
  - test
  - bench

# The umbrella's bundle, in the root's dist/, loads the optional drivers that the packages install for their tests.
shamefullyHoist: true

onlyBuiltDependencies:
  - better-sqlite3
  - esbuild
