#pragma once

#include "llm/throttle.h"
#include "llm/wire.h"
#include <functional>

namespace dwb {

// An endpoint with its key. Copies share their state, so one serves all workers of an experiment.
struct EndpointAccess
{
    Endpoint endpoint;
    QString key;
    std::shared_ptr<Throttle> throttle = std::make_shared<Throttle>(endpoint);
    // One that has never answered is probably misspelt, so it gets fewer retries.
    std::shared_ptr<std::atomic_bool> hasAnswered = std::make_shared<std::atomic_bool>(false);
    // The Adaptations that its server has asked for so far.
    std::shared_ptr<std::atomic_uint> adaptations = std::make_shared<std::atomic_uint>(0);
    // Of a local model's server, which lives as long as a copy of this does. Empty while it runs.
    std::function<QString()> lastWords;

    // The protocol's, with the key, and then the endpoint's own. Names are in lower case.
    Headers headers(const Wire &wire) const;
    // The problem, with the endpoint named and the key blotted out.
    QString describe(const QString &problem) const;
};

} // namespace dwb
