#!/bin/bash
# apply_tests.sh [BASE_COMMIT]
# Applies the hidden tests on standard input over whatever the agent did to the same files.
# Exits with 3 if they do not apply even to the base commit, and 4 if the agent's patch is in the way.
set -uo pipefail
exec 2>&1
export GIT_INDEX_FILE=/tmp/tests.index GIT_LITERAL_PATHSPECS=1
base=${1:-$(cat /opt/baseline/base-commit 2>/dev/null || echo HEAD)}
cat >/tmp/tests.diff && git read-tree "$base" || exit
git apply --cached --whitespace=nowarn /tmp/tests.diff || exit 3

git diff --cached --name-only --no-renames -z "$base" | xargs -0 -r rm -rf -- || exit 4
git diff --cached --name-only --no-renames --diff-filter=d -z "$base" | git checkout-index --force -z --stdin || exit 4
