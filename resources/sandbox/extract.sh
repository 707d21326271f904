#!/bin/bash
# extract.sh FOLDER [BASE_COMMIT]
# Copies an image's working folder to /opt/copy, and its history up to HEAD to the baseline. Some images hold
# later commits, the fix among them.
set -euo pipefail
shopt -s dotglob extglob nullglob
folder=$1
baseline=/opt/baseline
git config --global --replace-all safe.directory '*'
git init -q --bare --template= -b main $baseline

commit() {
    GIT_AUTHOR_DATE='2000-01-01T00:00:00Z' GIT_COMMITTER_DATE='2000-01-01T00:00:00Z' \
        git -c user.name=maintainers -c user.email=maintainers@localhost -c gc.auto=0 -c core.logAllRefUpdates=false \
        commit -q --allow-empty -m "$1"
}

copy_files() {
    local entries=("$folder"/!(.git))
    ((${#entries[@]} == 0)) || cp -a "${entries[@]}" /opt/copy/
}

# A folder that is no repository becomes one, since the agent's work is kept as a patch.
if [[ -z ${2-} ]] && ! git --git-dir="$folder/.git" rev-parse --quiet --verify HEAD >/dev/null 2>&1; then
    copy_files
    cd /opt/copy
    # Git overlooks the files of a repository further down, unless it has tracked them from the start.
    mapfile -d '' nested < <(find . -name .git -prune -print0)
    for index in "${!nested[@]}"; do mv "${nested[index]}" "/tmp/nested-$index"; done
    export GIT_DIR=$baseline GIT_WORK_TREE=/opt/copy GIT_INDEX_FILE=/tmp/index
    git add --all
    commit 'Import the project'
    for index in "${!nested[@]}"; do mv "/tmp/nested-$index" "${nested[index]}"; done
    : >$baseline/no-repository
    exit
fi

cd "$folder"
# Official images have at most one commit of their own on top.
base=$(git rev-parse --quiet --verify --end-of-options "${2:-HEAD}^{commit}") || true
if [[ -z $base || ($base != $(git rev-parse HEAD) && $base != $(git rev-parse --quiet --verify HEAD^)) ]]; then
    echo "Its $folder is not at the task's base_commit, ${2-}." >&2
    exit 1
fi

{
    echo HEAD:refs/heads/main
    git for-each-ref --merged HEAD --format='%(refname):%(refname)' refs/tags
} | git -C $baseline -c gc.auto=0 -c maintenance.auto=false \
    fetch -q --no-tags --no-write-fetch-head --update-shallow --stdin "$folder"

copy_files
if [[ -d .git/modules ]]; then
    mkdir /opt/copy/.git
    cp -a .git/modules /opt/copy/.git/
fi

# What set-up changed is committed, or else the agent's first `git checkout .` would undo it.
export GIT_DIR=$baseline GIT_WORK_TREE=$folder GIT_INDEX_FILE=/tmp/index
git read-tree main
git add --update
git diff --cached --quiet || commit 'Set up the environment'
