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
    git add --all --ignore-errors -- . "$@" 2>"$private/errors" || (($? == 1)) || { cat "$private/errors" >&2 && false; }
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

# Ignored files count if the agent added them to its own index, unless they are caches or set-up's.
ignored_in_agents_index() {
    GIT_INDEX_FILE=/testbed/.git/index git ls-files -z --cached --ignored "$1" | LC_ALL=C sort -z
}
: >"$private/forced"
if [[ -f .git/index ]]; then
    LC_ALL=C comm -z -23 <(ignored_in_agents_index --exclude-standard) \
        <(ignored_in_agents_index --exclude-from="$private/info/exclude") >"$private/forced" || true
fi 2>/dev/null

# A forgotten log or virtual environment must not cost the whole patch. What is left out is chosen by size alone,
# before git reads it, since git would need the same room again.
most_new_bytes=$((12 << 20))
left_out=()
excluded=()
# Reads paths, and prints each after its size.
with_sizes() {
    xargs -0 -r stat --printf '%s\t%n\0' -- 2>/dev/null || true
}
total_size() {
    local bytes total=0
    while IFS=$'\t' read -r -d '' bytes _; do
        total=$((total + bytes))
    done
    echo $total
}
git ls-files -z --others --exclude-standard | cat - "$private/forced" | with_sizes >"$private/sizes"
new_bytes=$(total_size <"$private/sizes")

# Reads sizes and paths, and leaves out the largest until the rest fits or is under 64 KiB each.
leave_out_largest() {
    while IFS=$'\t' read -r -d '' bytes path && ((new_bytes > most_new_bytes && bytes > 64 << 10)); do
        new_bytes=$((new_bytes - bytes))
        left_out+=("$path")
        excluded+=(":(exclude,literal)$path")
        echo "left out: $path" >&2
    done
}
# Prints the size of what is left in each new folder.
new_folder_sizes() {
    while IFS= read -r -d '' folder; do
        [[ $folder == */ ]] || continue
        bytes=$(git ls-files -z --others --exclude-standard -- ":(literal)$folder" "${excluded[@]}" | with_sizes | total_size)
        printf '%s\t%s\0' "$bytes" "$folder"
    done < <(git ls-files -z --others --exclude-standard --directory)
}
((new_bytes <= most_new_bytes)) || leave_out_largest < <(sort -z -n -r "$private/sizes")
((new_bytes <= most_new_bytes)) || leave_out_largest < <(new_folder_sizes | sort -z -n -r)

# Git refuses to exclude a path that it ignores anyway, with the status that add_everything lets pass.
add_everything "${excluded[@]}"
if [[ -s $private/forced ]]; then
    LC_ALL=C comm -z -23 "$private/forced" <(printf '%s\0' "${left_out[@]}" | LC_ALL=C sort -z) |
        git update-index --add --remove -z --stdin || true
fi 2>/dev/null

# What set-up created is part of the environment, so `git clean -x` must not delete it from the graded tree.
git diff --cached --name-only --no-renames --diff-filter=D -z "$start" >"$private/deleted"
if [[ -s $private/deleted ]]; then
    repository=$(git --git-dir=$baseline rev-parse main)
    LC_ALL=C comm -z -12 <(LC_ALL=C sort -z "$private/deleted") \
        <(git diff --name-only --no-renames --diff-filter=A -z "$repository" "$start" | LC_ALL=C sort -z) |
        xargs -0 -r git --literal-pathspecs ls-tree -z "$start" -- |
        git update-index -z --index-info
fi

changes() {
    git --literal-pathspecs diff --cached --binary --no-renames "$start" "$@"
}
is_utf8() {
    iconv -f UTF-8 -t UTF-16 >/dev/null 2>&1
}

# Asking git about each file in turn would take minutes for thousands, and nearly all of them are ASCII.
changed_beyond_ascii() {
    local search=(git grep -l -z -a -e $'[\x80-\xff]')
    LC_ALL=C comm -z -12 <(git diff --cached --name-only --no-renames -z "$start" | LC_ALL=C sort -z) \
        <({ LC_ALL=C "${search[@]}" --cached || true; LC_ALL=C "${search[@]}" "$start" | cut -z -d: -f2-; } | LC_ALL=C sort -z -u)
}

changes >"$private/patch"
if ! is_utf8 <"$private/patch"; then
    while IFS= read -r -d '' path; do
        # Anything that a pattern would misread becomes a wildcard.
        changes -- "$path" | is_utf8 || (LC_ALL=C && echo "/${path//[^A-Za-z0-9_.\/-]/?} -diff") >>"$private/info/attributes"
    done < <(changed_beyond_ascii)
    changes >"$private/patch"
fi
cat "$private/patch"
