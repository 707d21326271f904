#pragma once

#include "base/http.h"
#include "base/json_value.h"

#include <QString>

namespace dwb {

// What a response other than 2xx means for the run.
Error httpError(const HttpResponse &response);

// The error in the body of a 200, or in a chunk of a stream.
std::optional<Error> errorInside(const Json &body);

// Whether it was refused as one request too many, also inside a 200.
bool isRateLimited(const HttpResponse &response);

// How long the server asks us to wait.
std::optional<std::chrono::milliseconds> requestedDelay(const HttpResponse &response);

// Whether a server's refusal says that the conversation does not fit the model's context. Every server has
// its own words for that, so this goes by what they have in common.
bool saysOverflow(int status, const QString &complaint);

} // namespace dwb
