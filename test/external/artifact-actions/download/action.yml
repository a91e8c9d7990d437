name: Stands in for actions/download-artifact, whose protocol act does not speak
description: Copies an artifact of the run whose folder is beside $ARTIFACTS.
inputs:
  name: { description: The artifact's name., required: true }
  path: { description: Where to put its files., required: true }
  run-id: { description: The run that uploaded it., required: true }
  github-token: { description: Has no effect here. }
runs:
  using: node24
  main: download.cjs
