name: Stands in for actions/upload-artifact, whose protocol act does not speak
description: Copies the files to a folder of the artifact's name in $ARTIFACTS.
inputs:
  name: { description: The artifact's name., default: artifact }
  path: { description: "Files or globs, one a line.", required: true }
  archive: { description: "Without it, the artifact is named after its file.", default: "true" }
  include-hidden-files: { description: "Without it, nothing in a hidden folder is taken.", default: "false" }
  overwrite: { description: Has no effect here., default: "false" }
runs:
  using: node24
  main: upload.cjs
