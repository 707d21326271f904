#pragma once

#include "base/http.h"

#include <memory>

namespace dwb {

struct HttpRequest
{
    QByteArray method;
    QString path;    // Without the query.
    Headers headers; // Names in lower case.
    QByteArray body;
    bool keepsAlive = false;
};

// Reads one HTTP request from bytes that arrive in pieces. This is Boost.Beast's parser, whose header is slow
// to compile and so stays out of this one.
class RequestParser
{
public:
    // The limit on the head also holds for a chunk's size line, and for the trailer of a chunked body.
    static constexpr qsizetype largestHead = 32 << 10;
    static constexpr qsizetype largestBody = 64 << 20;

    enum class State { NeedsMore, Complete, Malformed, HeadTooLarge, BodyTooLarge };

    RequestParser();
    ~RequestParser();
    Q_DISABLE_COPY_MOVE(RequestParser)

    // Removes what it has used from the front of `bytes`. The rest must be passed again with the next piece.
    State parse(QByteArray &bytes);
    bool hasBegun() const;
    // Whether the client has sent its head, and waits for "100 Continue" before it sends the body.
    bool expectsContinue() const;
    // Why the request is Malformed.
    QString fault() const { return m_fault; }
    // Gives the Complete request, and gets ready for the next.
    HttpRequest take();

private:
    struct Beast;

    void keepHead();

    std::unique_ptr<Beast> m_beast;
    HttpRequest m_request;
    qsizetype m_headSize = 0;
    QString m_fault;
};

} // namespace dwb
