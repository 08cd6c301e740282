# A workspace of its own, so that the checkout's install and lockfile have no part of Temporal's SDK.
packages: []

ignoredBuiltDependencies:
  - "@swc/core"
  - protobufjs
