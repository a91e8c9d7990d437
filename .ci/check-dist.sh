#!/usr/bin/env bash
# A workflow runs the committed dist/, so it must be exactly what the source builds.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")/.."

npm run bundle

# Ignored files count too: one that the bundle needs would be missing from every clone.
differences=$(git status --porcelain --untracked-files=all --ignored -- dist)
if [[ -n $differences ]]; then
  echo "$differences" >&2
  echo 'The committed dist/ is not what the source builds. Run "npm run bundle" and commit all of dist/.' >&2
  exit 1
fi
echo 'dist/ matches the source.'
