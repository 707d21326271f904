#!/bin/bash
# Gives /testbed what set-up made in /opt/setup, an environment at another commit of the same repository.
set -euo pipefail
export HOME=/nonexistent GIT_CONFIG_NOSYSTEM=1

theirs() {
    GIT_INDEX_FILE=/tmp/setup.index git -C /opt/setup/repo --git-dir=/opt/setup/baseline --work-tree=. "$@"
}

# A file that this commit tracks wins over one that set-up made.
theirs read-tree main
theirs ls-files -z --others |
    tar -C /opt/setup/repo --null --files-from=- -cf - |
    tar --skip-old-files -xf -

theirs diff --binary --no-renames --diff-filter=a main "$(</opt/setup/baseline/start-tree)" >/tmp/setup.diff
[[ ! -s /tmp/setup.diff ]] || git apply --whitespace=nowarn /tmp/setup.diff
