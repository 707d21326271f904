#!/bin/bash
# Runs where jobs can be submitted. Files come in and go out as a line "SIZE NAME" and then the bytes.
# The executor's script comes before this one, and defines check_scheduler, submit_jobs, list_jobs and stop_jobs.
# It may also define try_jobs.
#   probe STAGED VERSION [DWB...]  finds the first dwb of that version, among these and then in the folder STAGED
#   stage STAGED VERSION           unpacks the archive that comes in as that folder
#   try PREPARED OPTION...         fails if that folder is named and missing, or if such jobs would be refused
#   submit FOLDER KEYS ARGUMENT... stores the files that come in, and submits without those variables
#   poll FOLDER SHARD:COUNT...     gives the jobs' states, and each shard's results after the first COUNT
#   stop FOLDER pause|cancel
#   close FOLDER
set -eu
umask 077
cd
verb=$1 folder=$2 name=${2##*/}
shift 2

send_text() {
    local LC_ALL=C
    printf '%s %s\n%s' "${#2}" "$1" "$2"
}

send_file() {
    echo "$(stat -c %s "$1") $1"
    cat "$1"
}

fail() {
    echo "$1" >&2
    exit 1
}

# Clusters purge old files from shared folders, so a staged archive is checked whenever it is used.
is_whole() (
    cd -- "$1" && sha256sum --check --status SHA256SUMS
) 2>/dev/null

[[ $verb == probe || $verb == try || $name == dwb-* ]] || fail "$folder is no submission's folder."

# A login script may have printed anything before this.
printf '\036files\n'
case $verb in
probe)
    scheduler_version=$(check_scheduler)
    send_text scheduler "$scheduler_version"
    for program in "${@:2}"; do
        program=$(command -v "$program") || continue
        version=$("$program" --version) || continue
        [[ $version != "$1" ]] || { send_text program "$program" && exit; }
        send_text version "$version"
    done
    if [[ -n $folder ]] && is_whole "$folder"; then
        send_text program "$(cd -- "$folder" && pwd)/bin/dwb"
    fi
    ;;
stage)
    mkdir -p "${folder%/*}"
    cd "${folder%/*}"
    # A transfer that was killed could not clean up after itself.
    find . -maxdepth 1 -name 'dwb-program-*.partial-*' -mtime +0 -exec rm -rf {} + || true
    partial=$(mktemp -d "$name.partial-XXXXXX")
    trap 'rm -rf "$partial"' EXIT
    read -r size _
    head -c "$size" | tar -xzf - -C "$partial" --strip-components=1 --no-same-owner ||
        fail "The archive did not arrive whole, or there is no room for it."
    is_whole "$partial" || fail "The archive's files do not have their checksums."
    version=$("$partial/bin/dwb" --version) || fail "The archive's dwb does not run here."
    [[ $version == "$1" ]] || fail "The archive has \"$version\", and must have \"$1\"."
    # The rename fails if another submission was first, and that one's jobs may be running its copy.
    if ! mv -T "$partial" "$name" 2>/dev/null && ! is_whole "$name"; then
        rm -rf "$name"
        mv -T "$partial" "$name" || is_whole "$name"
    fi
    send_text program "$PWD/$name/bin/dwb"
    ;;
try)
    [[ -z $folder || -d $folder ]] || fail "The prepared folder $folder does not exist."
    if declare -F try_jobs >/dev/null; then try_jobs "$@" >/dev/null; fi
    ;;
submit)
    mkdir -p "$folder"
    cd "$folder"
    while read -r size file; do
        head -c "$size" >"$file"
        [[ $(stat -c %s "$file") == "$size" ]] || fail "$file did not arrive whole."
    done
    # A scheduler keeps a job's environment in its own files.
    for variable in $1; do unset "$variable"; done
    submit_jobs "$name" "${@:2}" >/dev/null
    ;;
poll)
    # The states come first: a job that had ended by then has published all that it will.
    states=$(list_jobs "$name")
    send_text states "$states"
    [[ -d $folder ]] || exit 0
    send_text folder here
    cd "$folder"
    # Changing a folder makes NFS forget what it has cached of it.
    if touch .poll 2>/dev/null; then rm .poll; fi
    room=$((64 << 20))
    for merged; do
        shard=${merged%:*}
        for ((number = ${merged#*:} + 1; room > 0; ++number)); do
            [[ -f $shard-$number.result ]] || break
            send_file "$shard-$number.result"
            room=$((room - $(stat -c %s "$shard-$number.result")))
        done
        if [[ -f $shard.outcome ]]; then
            send_file "$shard.outcome"
        elif [[ -f $shard.log ]]; then
            send_text "$shard.log" "$(tail -c 600 "$shard.log" | tr -d '\0')"
        fi
    done
    ;;
stop)
    # Even on a full disk, a cancel must get through.
    echo "$1" >"$folder/instruction" || [[ $1 == cancel || ! -d $folder ]]
    stop_jobs "$name" "$1"
    ;;
skip)
    # A shard must never read half of the list.
    echo "$*" >"$folder/unneeded.new"
    mv "$folder/unneeded.new" "$folder/unneeded"
    ;;
close) rm -rf "$folder" ;;
esac
