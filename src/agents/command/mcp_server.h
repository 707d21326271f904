#pragma once

#include "base/result.h"
#include "llm/relay_server/request_parser.h"

namespace dwb {

// A server of the Model Context Protocol with one tool, ask_user. It keeps no state, and speaks both the
// revisions that start with a handshake and 2026-07-28, which has none.
struct McpServer
{
    // `ask-user --mcp` posts each line of its standard input, without the headers that HTTP requires.
    enum class Transport { Http, Stdio };

    QString toolDescription;
    std::function<Result<QString>(const QString &message)> ask;

    // Fails only if `ask` does.
    Result<HttpResponse> answer(const HttpRequest &request, Transport transport) const;
};

} // namespace dwb
