#!/bin/bash
# What login.sh and job.sh need to know of Slurm.
# shellcheck disable=SC2034 # job.sh names the table in its advice.
scheduler=slurm
unset "${!SQUEUE_@}" "${!SCANCEL_@}"

check_scheduler() {
    command -v sbatch >/dev/null || fail "sbatch is not on the PATH."
    sbatch --version
}

# submit_jobs NAME OPTION... job.sh ARGUMENT...
submit_jobs() {
    sbatch --job-name="$1" "${@:2}"
}

# try_jobs OPTION...
try_jobs() {
    sbatch --test-only "$@" --wrap=true
}

# list_jobs NAME
list_jobs() {
    squeue --all --noheader --array --states=all --name="$1" --format='%T %r'
}

# stop_jobs NAME pause|cancel
# A job that is running pauses by itself, when it finds the instruction in its folder.
stop_jobs() {
    if [[ $2 == cancel ]]; then scancel --name="$1"; else scancel --name="$1" --state=PENDING; fi
}

shard_number() {
    echo "$SLURM_ARRAY_TASK_ID"
}

node_scratch() {
    echo "${SLURM_TMPDIR:-}"
}

requeue_shard() {
    scontrol requeue "${SLURM_ARRAY_JOB_ID}_$SLURM_ARRAY_TASK_ID"
}
