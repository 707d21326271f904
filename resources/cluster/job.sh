#!/bin/bash
# job.sh DWB [SCRATCH]   runs one shard of a job array, and starts in the submission's folder.
# That holds, for shard N: N.seed, a workspace with its episodes; N.order, which of them to do and within what
# limits; and N.home, the name of its folder on a node. The shard adds N-1.result, N-2.result and so on, and
# N.outcome at its end.
set -u
umask 077
# The executor's script defines scheduler, shard_number, node_scratch and requeue_shard.
# shellcheck source=resources/cluster/slurm.sh
source ./scheduler.sh
shard=$(shard_number)
scratch=${2:-$(node_scratch)}
homes=${scratch:-${TMPDIR:-/tmp}}/dwb-$UID
mkdir -p "$homes"
if [[ ! -O $homes || -L $homes ]]; then
    echo "Cannot use $homes. Give [$scheduler] another scratch folder." >&2
    exit 1
fi
home=$homes/$(<"$shard.home")
umask 022

resumable=3 outdated=4
remove_home() {
    chmod -R u+rwX "$home"
    rm -rf "$home"
}

# The scheduler sends USR1 shortly before the time is up, and TERM to end the job.
signal='' worker=''
trap 'signal=USR1; kill -TERM $worker' USR1
trap 'signal=TERM; kill -TERM $worker' TERM

# A shard that crashes still has its file and its working copies here.
for _ in 1 2 3; do
    "$1" -w "$home/shard.dwb" shard "$PWD" "$shard" &
    worker=$!
    # A trap ends the wait early.
    while wait $worker; status=$?; kill -0 $worker 2>/dev/null; do :; done
    ((status != outdated)) || remove_home
    [[ ($status -gt 128 || $status == "$outdated") && -z $signal ]] || break
done

if ((status == 0)); then
    remove_home
elif [[ $status == "$resumable" && $signal == USR1 && ! -e instruction ]]; then
    requeue_shard
fi
exit "$status"
