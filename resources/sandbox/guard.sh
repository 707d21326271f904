#!/bin/bash
# guard.sh CONTAINER CLIENT ARGUMENT...
# Runs on the host. Killing a client leaves its container running, so SIGTERM, which also comes if the
# workbench dies, removes the container instead. One without a name ends with its client.
container=$1
shift

stop() {
    trap '' TERM PIPE
    exec >/dev/null 2>&1
    # The client may still be creating it.
    for ((try = 0; try < 100 && ${#container} > 0; try++)); do
        "$client" rm --force "$container" </dev/null
        [[ -n $(jobs -r) ]] || break
        sleep 0.02
    done
    kill -KILL 0
}

client=$1
trap stop TERM
# Bash has a background job ignore these two signals, and the tests in the container would inherit that.
(
    trap - INT QUIT
    exec "$@"
) <&0 &
wait $!
