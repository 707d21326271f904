#!/bin/bash
# with_slurm.sh COMMAND...   runs it beside a real one-node Slurm and an sshd. All three have namespaces of their
# own, so the servers can be reached from nowhere else, and end with the command. It needs root.
set -euo pipefail
if [[ -z ${DWB_TEST_SLURM:-} ]]; then
    DWB_TEST_SLURM=$(mktemp -d)
    export DWB_TEST_SLURM
    trap 'rm -rf "$DWB_TEST_SLURM"' EXIT
    unshare --net --uts --pid --fork --mount-proc --kill-child "$0" "$@"
    exit
fi

here=$DWB_TEST_SLURM
mkdir -p "$here"/{bin,home,state,spool}
chmod 755 "$here"
mount -t tmpfs tmpfs /run
mkdir /run/sshd
hostname localhost
ip link set lo up
# Without an address other than 127.0.0.1, name lookups that ask for a configured one fail.
ip addr add 127.0.0.2/8 dev lo

export SLURM_CONF=$here/slurm.conf
cat >"$SLURM_CONF" <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
SlurmUser=root
AuthInfo=socket=$here/munge.socket,cred_expire=5
CommunicationParameters=NoInAddrAny,NoCtldInAddrAny
StateSaveLocation=$here/state
SlurmdSpoolDir=$here/spool
SlurmctldLogFile=$here/controller.log
SlurmdLogFile=$here/node.log
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SchedulerParameters=sched_interval=1
GresTypes=bandwidth
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2 Features=fast,ssd Gres=bandwidth:4
PartitionName=tests Nodes=localhost Default=YES State=UP
END
echo 'Name=bandwidth Count=4 Flags=CountOnly' >"$here/gres.conf"
mungekey --create --keyfile="$here/munge.key"
munged --force --key-file="$here/munge.key" --socket="$here/munge.socket" --pid-file="$here/munge.pid" \
    --log-file="$here/munge.log" --seed-file="$here/munge.seed"
slurmctld
slurmd -N localhost

for key in host user; do ssh-keygen -q -t ed25519 -N '' -f "$here/$key"; done
echo "export SLURM_CONF=$SLURM_CONF" >"$here/home/.bash_profile"
/usr/sbin/sshd -f /dev/null -h "$here/host" -o ListenAddress=127.0.0.1 -o StrictModes=no \
    -o AuthorizedKeysFile="$here/user.pub" -o SetEnv=HOME="$here/home"
echo "127.0.0.1 $(<"$here/host.pub")" >"$here/known_hosts"
cat >"$here/bin/ssh" <<END
#!/bin/sh
exec /usr/bin/ssh -F /dev/null -i $here/user -o HostName=127.0.0.1 -o UserKnownHostsFile=$here/known_hosts "\$@"
END
chmod +x "$here/bin/ssh"

for _ in {1..100}; do
    [[ $(sinfo --noheader --format=%T) != idle ]] || break
    sleep 0.2
done
"$@"
