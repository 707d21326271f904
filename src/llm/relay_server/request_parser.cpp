#include "llm/relay_server/request_parser.h"

// Beast 1.74 wrongly asserts that the end of an empty chunked body arrives in one piece. It reads it
// correctly.
#define BOOST_DISABLE_ASSERTS
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/string_body.hpp>

#include <utility>

namespace dwb {
namespace {

namespace http = boost::beast::http;

QByteArray bytesOf(boost::beast::string_view text)
{
    return {text.data(), static_cast<qsizetype>(text.size())};
}

} // namespace

struct RequestParser::Beast : http::request_parser<http::string_body>
{
    Beast()
    {
        header_limit(largestHead);
        body_limit(static_cast<std::uint64_t>(largestBody));
    }
};

RequestParser::RequestParser() : m_beast(std::make_unique<Beast>()) {}

RequestParser::~RequestParser() = default;

RequestParser::State RequestParser::parse(QByteArray &bytes)
{
    while (!m_beast->is_done()) {
        if (bytes.isEmpty())
            return State::NeedsMore;
        // Beast's own limit starts anew with each piece and leaves out trailers, so it is shown no more than
        // what may still fit.
        const bool isInHead = !m_beast->is_header_done();
        const qsizetype room = isInHead ? largestHead - m_headSize : largestHead;
        const qsizetype shown = std::min(room, bytes.size());
        boost::beast::error_code error;
        const auto used =
            static_cast<qsizetype>(m_beast->put(boost::asio::const_buffer(bytes.constData(), shown), error));
        bytes.remove(0, used);
        if (isInHead)
            m_headSize += used;

        if (error == http::error::need_more)
            return shown == room ? State::HeadTooLarge : State::NeedsMore;
        if (error == http::error::header_limit)
            return State::HeadTooLarge;
        if (error == http::error::body_limit)
            return State::BodyTooLarge;
        if (!error && isInHead && m_beast->is_header_done()) {
            keepHead();
            // With any other encoding, nothing tells where the body ends.
            if (m_request.headers.contains("transfer-encoding") && !m_beast->chunked())
                error = http::error::bad_transfer_encoding;
        }
        if (error) {
            m_fault = QString::fromStdString(error.message());
            return State::Malformed;
        }
    }
    return State::Complete;
}

// The head is copied before the body is read, because Beast adds a trailer's fields to it.
void RequestParser::keepHead()
{
    const auto &message = m_beast->get();
    m_request.method = bytesOf(message.method_string());
    m_request.path = QString::fromUtf8(bytesOf(message.target())).section('?', 0, 0);
    m_request.keepsAlive = m_beast->keep_alive();
    for (const auto &field : message)
        m_request.headers[bytesOf(field.name_string()).toLower()] = bytesOf(field.value());
}

bool RequestParser::hasBegun() const
{
    return m_beast->got_some();
}

bool RequestParser::expectsContinue() const
{
    return m_request.headers.value("expect").toLower() == "100-continue";
}

HttpRequest RequestParser::take()
{
    m_request.body = bytesOf(m_beast->get().body());
    m_beast = std::make_unique<Beast>();
    m_headSize = 0;
    return std::exchange(m_request, {});
}

} // namespace dwb
