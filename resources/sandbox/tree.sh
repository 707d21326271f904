#!/bin/bash
# tree.sh record   stores /testbed, as set-up left it, as the starting tree
# tree.sh diff     prints how /testbed differs from the starting tree
# Both work in a git directory of their own, so no configuration in /testbed/.git or $HOME has a say.
set -euo pipefail
baseline=/opt/baseline
export HOME=/nonexistent GIT_CONFIG_NOSYSTEM=1 PATH=/usr/local/bin:/usr/bin:/bin

chmod u+rwx /tmp /testbed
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

untracked_as_patterns() {
    git -c core.quotePath=false ls-files --others --exclude-standard "$@" | sed 's/[][*?\\]/\\&/g; s|^|/|'
}

if [[ $1 == record ]]; then
    export GIT_OBJECT_DIRECTORY=$baseline/objects
    git read-tree "$(git --git-dir=$baseline rev-parse main)"
    # Otherwise the agent takes what set-up made for litter, and its patch deletes it.
    [[ ! -d .git/info ]] || untracked_as_patterns >>.git/info/exclude
    add_everything
    git write-tree >$baseline/start-tree
    # What set-up built stays out of patches even if the agent rewrites .gitignore.
    untracked_as_patterns --ignored --directory >$baseline/start-ignored
    exit
fi

echo $baseline/objects >"$private/objects/info/alternates"
cat $baseline/start-ignored >>"$private/info/exclude"
start=$(<$baseline/start-tree)
git read-tree "$start"
add_everything

# Ignored files count if the agent added them to its own index, unless they are caches or set-up's.
ignored_in_agents_index() {
    GIT_INDEX_FILE=/testbed/.git/index git ls-files -z --cached --ignored "$1" | LC_ALL=C sort -z
}
if [[ -f .git/index ]]; then
    LC_ALL=C comm -z -23 <(ignored_in_agents_index --exclude-standard) \
        <(ignored_in_agents_index --exclude-from="$private/info/exclude") |
        git update-index --add --remove -z --stdin || true
fi 2>/dev/null

changes() {
    git --literal-pathspecs diff --cached --binary --no-renames "$start" "$@"
}
is_utf8() {
    iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1
}

changes >"$private/patch"
# One forgotten log must not cost the whole patch.
if (($(stat -c %s "$private/patch") > 16 << 20)); then
    while IFS= read -r -d '' path; do
        if (($(stat -c %s -- "$path") > 1 << 20)); then
            git update-index --force-remove -- "$path"
            echo "left out: $path" >&2
        fi
    done < <(git diff --cached --name-only --no-renames --diff-filter=A -z "$start")
    changes >"$private/patch"
fi
if ! is_utf8 <"$private/patch"; then
    while IFS= read -r -d '' path; do
        # Anything that a pattern would misread becomes a wildcard.
        changes -- "$path" | is_utf8 || (LC_ALL=C && echo "/${path//[^A-Za-z0-9_.\/-]/?} -diff") >>"$private/info/attributes"
    done < <(git diff --cached --name-only --no-renames -z "$start")
    changes >"$private/patch"
fi
cat "$private/patch"
