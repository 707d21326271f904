#!/bin/bash
# Usage: acp_agent.sh BASE_URL [FAULT]
# A small agent that speaks the Agent Client Protocol. When its model says "run COMMAND", it asks for permission and
# runs that. Anything else that the model says ends its turn.
url=$1 fault=${2:-} messages='[]' calls=0

send() { jq -cn "${@:2}" "{jsonrpc: \"2.0\"} + $1"; }
update() { send "{method: \"session/update\", params: {sessionId: \"s\", update: $1}}" "${@:2}"; }
remember() { messages=$(jq -c --arg role "$1" --arg text "$2" '. + [{role: $role, content: $text}]' <<<"$messages"); }

ask_model() {
    local body address=${url#http://}
    address=${address%%/*}
    body=$(jq -ac '{model: "dearest", stream: true, messages: ., tools: [{type: "web_search"}]}' <<<"$messages")
    exec 3<>"/dev/tcp/${address/://}"
    printf 'POST /v1/chat/completions HTTP/1.1\r\nAuthorization: Bearer own\r\nConnection: close\r\nContent-Length: %d\r\n\r\n%s' "${#body}" "$body" >&3
    sed -n 's/^data: {/{/p' <&3 | jq -j '.choices[0].delta.content // empty'
}

# shellcheck disable=SC2016 # The variables are jq's.
take_turn() {
    local said answer output
    remember user "$1"
    while said=$(ask_model) && remember assistant "$said" && [[ $said == run\ * ]]; do
        calls=$((calls + 1))
        update '{sessionUpdate: "tool_call", toolCallId: $id, kind: "execute", title: "Run", rawInput: {command: $command}}' \
            --arg id "$calls" --arg command "${said#run }"
        send '{id: "p", method: "session/request_permission", params: {options: [
            {optionId: "no", kind: "reject_once"}, {optionId: "yes", kind: "allow_once"}]}}'
        read -r answer
        output=refused
        [[ $(jq -r .result.outcome.optionId <<<"$answer") == yes ]] && output=$(bash -c "${said#run }" 2>&1 </dev/null)
        update '{sessionUpdate: "tool_call_update", toolCallId: $id, status: "completed",
            content: [{type: "content", content: {type: "text", text: $text}}]}' --arg id "$calls" --arg text "$output"
        remember user "$output"
    done
    [[ $fault != warns ]] ||
        update '{sessionUpdate: "agent_message_chunk", content: {type: "text", text: "Warning: No metadata.\n\n"}}'
    for output in "${said:0:4}" "${said:4}"; do
        update '{sessionUpdate: "agent_message_chunk", content: {type: "text", text: $text}}' --arg text "$output"
    done
}

while read -r request; do
    case $(jq -r .method <<<"$request"),$fault in
    initialize,version) result='{protocolVersion: 2}' ;;
    initialize,*) result='{protocolVersion: 1, agentInfo: {name: "tiny", version: "1.0"}}' ;;
    session/new,login)
        send "{id: $(jq .id <<<"$request"), error: {code: -32000, message: \"Log in first\"}}"
        continue
        ;;
    session/new,*) result='{sessionId: "s"}' ;;
    session/prompt,crash) echo "Out of cheese" >&2 && exit 7 ;;
    session/prompt,hang) continue ;;
    session/prompt,babble) echo "Welcome!" && continue ;;
    session/prompt,idle) result='{stopReason: "end_turn"}' ;;
    session/prompt,*)
        take_turn "$(jq -r '.params.prompt[0].text' <<<"$request")"
        result='{stopReason: "end_turn"}'
        ;;
    esac
    send "{id: $(jq .id <<<"$request"), result: $result}"
done
