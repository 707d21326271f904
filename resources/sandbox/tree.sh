#!/bin/bash
# tree.sh record   stores /testbed, as set-up left it, as the starting tree
# tree.sh diff     prints how /testbed differs from the starting tree
# Both work in a git directory of their own, so nothing in /testbed/.git or $HOME has a say.
set -euo pipefail
baseline=/opt/baseline
export HOME=/nonexistent GIT_CONFIG_NOSYSTEM=1 PATH=/usr/local/bin:/usr/bin:/bin

private=$(mktemp -d)
trap 'rm -rf "$private"' EXIT
git init -q --bare --template= "$private"
export GIT_DIR=$private GIT_WORK_TREE=/testbed
mkdir -p "$private/info"
echo '* -text -ident -filter -working-tree-encoding' >"$private/info/attributes"
printf '%s\n' __pycache__/ '*.pyc' .pytest_cache/ >"$private/info/exclude"

# Status 1 means that some path, such as a nested repository without commits, was skipped.
add_everything() {
    git add --all --ignore-errors 2>"$private/errors" || (($? == 1)) || { cat "$private/errors" >&2 && false; }
}

if [[ $1 == record ]]; then
    export GIT_OBJECT_DIRECTORY=$baseline/objects
    git read-tree "$(git --git-dir=$baseline rev-parse main)"
    add_everything
    git write-tree >$baseline/start-tree
    # What set-up built stays out of patches even if the agent rewrites .gitignore.
    git -c core.quotePath=false ls-files --others --ignored --exclude-standard --directory |
        sed 's/[][*?\\]/\\&/g; s|^|/|' >$baseline/start-ignored
    exit
fi

echo $baseline/objects >"$private/objects/info/alternates"
cat $baseline/start-ignored >>"$private/info/exclude"
start=$(<$baseline/start-tree)
git read-tree "$start"
add_everything

changes() {
    git --literal-pathspecs diff --cached --binary --no-renames "$start" "$@"
}
is_utf8() {
    iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1
}

changes >"$private/patch"
if ! is_utf8 <"$private/patch"; then
    while IFS= read -r -d '' path; do
        # Anything that a pattern would misread becomes a wildcard.
        changes -- "$path" | is_utf8 || (LC_ALL=C && echo "/${path//[^A-Za-z0-9_.\/-]/?} -diff") >>"$private/info/attributes"
    done < <(git diff --cached --name-only --no-renames -z "$start")
    changes >"$private/patch"
fi
cat "$private/patch"
