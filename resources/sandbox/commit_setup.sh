#!/bin/bash
# Commits what set-up changed in tracked files, as the official images do. Otherwise the agent's first
# `git checkout .` would undo it, and its patch would then break the environment.
set -euo pipefail
export HOME=/nonexistent GIT_CONFIG_NOSYSTEM=1

# The hidden tests are a patch against the commit as it was before.
base=$(git rev-parse HEAD)
# `git add --update` would store every file again that is as new as the index, since the packs are read-only.
git diff --name-only --no-renames -z | git update-index --remove -z --stdin
git diff --cached --quiet || GIT_AUTHOR_DATE='2000-01-01T00:00:00Z' GIT_COMMITTER_DATE='2000-01-01T00:00:00Z' \
    git -c user.name=maintainers -c user.email=maintainers@localhost -c gc.auto=0 -c core.logAllRefUpdates=false \
    -c core.hooksPath=/dev/null commit -q -m 'Set up the environment'
echo "$base" >/opt/baseline/base-commit
