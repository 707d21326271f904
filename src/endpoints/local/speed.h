#pragma once

#include "base/cancellation.h"
#include "llm/endpoint_access.h"

namespace dwb {

// In tokens a second.
struct ModelSpeed
{
    double reading = 0;
    double writing = 0;
};

// Has a llama-server read a page and write a few lines, and takes its own timings of that.
Result<ModelSpeed> measureSpeed(const EndpointAccess &server, const Cancellation &cancellation);

// The speed, and how long an episode will take at it.
QString describeSpeed(const ModelSpeed &speed);

QString describeTemplateWithoutCalls();

// A local model that has been started and tried.
struct LocalTrial
{
    EndpointAccess server; // It runs for as long as this is kept.
    std::optional<ModelSpeed> speed;
    bool canCallTools = true;

    // What to expect of it.
    QString describe() const;
};

Result<LocalTrial> tryLocalModel(const QString &name, const Cancellation &cancellation);

} // namespace dwb
