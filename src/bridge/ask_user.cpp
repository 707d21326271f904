// The program ask-user, which an agent finds on its PATH. It passes a message to the relay's socket and
// prints the reply. It runs inside a task's image, so it is linked statically. Its words are for models, and
// are not translated.

#include "socket_io.h"

#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace {

constexpr auto relaySocket = "/opt/dwb/relay/socket";
constexpr auto usage = "Usage: ask-user TEXT   Sends the user a message, and prints the reply.\n"
                       "       ask-user        The same, for a message on standard input.\n"
                       "       ask-user --mcp  Serves the MCP tool ask_user on standard input and output.\n";

std::string readAll(int descriptor)
{
    std::string bytes;
    std::array<char, 65536> buffer{};
    for (ssize_t size = 0; (size = read(descriptor, buffer.data(), buffer.size())) > 0;)
        bytes.append(buffer.data(), static_cast<size_t>(size));
    return bytes;
}

struct Answer
{
    bool hasArrived = false;
    bool isSuccess = false;
    std::string body = "The user cannot be reached.";
};

Answer post(const std::string &path, const std::string &body)
{
    const int relay = connectTo(relaySocket);
    if (relay < 0)
        return {};
    const std::string head = "POST " + path + " HTTP/1.1\r\nConnection: close\r\nContent-Length: "
                             + std::to_string(body.size()) + "\r\n\r\n";
    const std::string response = writeAll(relay, head + body) ? readAll(relay) : std::string();
    close(relay);
    const std::string_view endOfHead = "\r\n\r\n";
    const size_t headSize = response.find(endOfHead);
    if (headSize == std::string::npos)
        return {};
    return {true, response.starts_with("HTTP/1.1 2"), response.substr(headSize + endOfHead.size())};
}

int ask(const std::string &message)
{
    const Answer answer = post("/ask", message);
    const bool isPrinted = writeAll(answer.isSuccess ? STDOUT_FILENO : STDERR_FILENO, answer.body + '\n');
    return answer.isSuccess && isPrinted ? 0 : 1;
}

// Each line is one JSON-RPC message, and the workbench answers it with one line or with nothing.
int serveMcp()
{
    std::string line;
    for (int character = 0; (character = std::getchar()) != EOF;) {
        if (character != '\n') {
            line += static_cast<char>(character);
            continue;
        }
        if (line.empty())
            continue;
        const Answer answer = post("/mcp-stdio", line);
        line.clear();
        if (!answer.hasArrived || (!answer.body.empty() && !writeAll(STDOUT_FILENO, answer.body + '\n')))
            return 1;
    }
    return 0;
}

} // namespace

int main(int argc, char **argv)
{
    if (argc == 1)
        return ask(readAll(STDIN_FILENO));
    std::string message = argv[1];
    for (int index = 2; index < argc; ++index)
        message.append(" ").append(argv[index]);
    if (message == "--help" || message == "-h")
        return writeAll(STDOUT_FILENO, usage) ? 0 : 1;
    return message == "--mcp" ? serveMcp() : ask(message);
}
