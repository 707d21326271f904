#pragma once

#include "base/http.h"

#include <QJsonValue>

namespace dwb {

// What a response other than 2xx means for the run.
Error httpError(const HttpResponse &response);

// The error in the body of a 200, or in a chunk of a stream.
std::optional<Error> errorInside(const QJsonValue &body);

// Whether it was refused as one request too many, also inside a 200.
bool isRateLimited(const HttpResponse &response);

// How long the server asks us to wait.
std::optional<std::chrono::milliseconds> requestedDelay(const HttpResponse &response);

} // namespace dwb
