#!/bin/bash
# Runs where jobs can be submitted. Files come in and go out as a line "SIZE NAME" and then the bytes.
# The executor's script comes before this one, and defines check_scheduler, submit_jobs, list_jobs and stop_jobs.
#   probe DWB                      finds dwb, or else tries that path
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

[[ $verb == probe || $name == dwb-* ]] || fail "$folder is no submission's folder."

# A login script may have printed anything before this.
printf '\036files\n'
case $verb in
probe)
    scheduler_version=$(check_scheduler)
    program=$(command -v dwb) || program=$folder
    [[ -x $program ]] || fail "dwb is not on the PATH. Install it where the nodes see it too."
    version=$("$program" --version)
    send_text program "$program"
    send_text version "$version"
    send_text scheduler "$scheduler_version"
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
