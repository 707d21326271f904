#!/bin/bash
# enter.sh agent|as-built COMMAND...
# The first process of a container. It stays, so that the command can be killed like any other.
if [[ $1 == agent ]]; then
    # The image's toolchains keep themselves and their packages in its own home folder.
    for name in go .cargo .rustup .m2 .nvm .gem; do
        [[ ! -d $HOME/$name || -e /tmp/home/$name ]] || ln -s "$HOME/$name" /tmp/home/ 2>/dev/null
    done
    export HOME=/tmp/home LANG=C.UTF-8 TERM=dumb PAGER=cat GIT_PAGER=cat GIT_EDITOR=true
fi
shift
# The working copy belongs to the user on the host, who need not be the one in here.
[[ -O /testbed ]] || git config --global --replace-all safe.directory '*' >/dev/null 2>&1
"$@"
printf '\036exit %d\036' $?
