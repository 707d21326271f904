#!/bin/bash
# Plays sbatch, squeue, scancel, scontrol or ssh, by the name that it is called under. Jobs start at once, and
# each start gets a node of its own.
set -eu
jobs=$(dirname "$0")/jobs
mkdir -p "$jobs"
name='' array='' state='' partition='' constraint='' is_trial='' words=()
for word; do
    case $word in
    --name=* | --job-name=*) name=${word#*=} ;;
    --array=*) array=${word#*=} ;;
    --state=*) state=${word#*=} ;;
    --partition=*) partition=${word#*=} ;;
    --constraint=*) constraint=${word#*=} ;;
    --test-only) is_trial=yes ;;
    --version) echo 'slurm stand-in' && exit ;;
    --*) ;;
    *) words+=("$word") ;;
    esac
done

run_job() {
    local job=$jobs/${name}_$1 ending
    while [[ -z ${ending:-} ]] || rm "$job.requeued" 2>/dev/null; do
        SLURM_ARRAY_JOB_ID=$name SLURM_ARRAY_TASK_ID=$1 SLURM_TMPDIR=$(mktemp -d "$jobs/node-XXXXXX") \
            bash "${words[@]}" >>"$1.log" 2>&1 &
        echo $! >"$job.pid"
        if wait $!; then ending=COMPLETED; else ending=FAILED; fi
    done
    [[ ! -e $job.cancelled ]] || ending=CANCELLED
    echo "$ending None" >"$job.next"
    mv "$job.next" "$job.state"
}

# The worst order: children before their parents.
terminate() {
    local child
    for child in $(pgrep -P "$1"); do terminate "$child"; done
    kill -TERM "$1" 2>/dev/null || true
}

case ${0##*/} in
sbatch)
    [[ $partition != absent ]] || { echo 'sbatch: error: invalid partition specified: absent' >&2 && exit 1; }
    [[ $constraint != absent ]] ||
        { echo 'sbatch: error: Batch job submission failed: Invalid feature specification' >&2 && exit 1; }
    [[ -z $is_trial ]] || { echo 'sbatch: Job 1 to start now using 1 processors on nodes node' >&2 && exit; }
    { echo "$*" && env; } >>"$jobs/submitted"
    IFS=, read -ra shards <<<"${array%\%*}"
    for shard in "${shards[@]}"; do
        echo 'RUNNING None' >"$jobs/${name}_$shard.state"
        run_job "$shard" </dev/null &>/dev/null &
    done
    ;;
squeue) cat "$jobs/$name"_*.state 2>/dev/null || true ;;
scancel)
    for job in "$jobs/$name"_*.state; do
        [[ -z $state && -e $job && $(<"$job") == RUNNING* ]] || continue
        touch "${job%.state}.cancelled"
        terminate "$(<"${job%.state}.pid")"
    done
    ;;
scontrol) touch "$jobs/${words[1]}.requeued" ;;
ssh) exec env -i HOME="$HOME" bash -c "${words[-1]}" ;;
esac
