#!/bin/bash
# Applies the patch on standard input, trying the official harness's methods in its order.
# Exits with 3 if none works.
set -uo pipefail
exec 2>&1
cat >/tmp/patch.diff || exit

git apply --verbose /tmp/patch.diff && exit

git read-tree "$(</opt/baseline/start-tree)" || exit
for method in 'git apply --verbose --3way' 'git apply --verbose --reject' 'patch --batch --forward --fuzz=5 -p1 -i'; do
    git update-index -q --refresh
    $method /tmp/patch.diff && exit
    git read-tree -u --reset "$(</opt/baseline/start-tree)" && git clean -fdq || exit
done
exit 3
