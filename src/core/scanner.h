#pragma once

#include "core/experiment.h"
#include "core/prompts.h"
#include "core/scan.h"

namespace dwb {

// One version of a scan, with the model and the prompts that answer it. A pattern has neither.
struct Scanner
{
    qint64 id = 0;
    QString key; // Hashes all that could change an answer, and the scan's name.
    Scan scan;
    Endpoint endpoint;
    Prompts prompts;
    bool follows = false;           // New episodes are scanned as they end.
    std::optional<double> totalUsd; // The budget that it was last run with.

    bool hasModel() const { return !endpoint.model.isEmpty(); }
    QString modelName() const { return endpoint.model.section('/', -1); }
    // An edit in the prompt folder does this, and so may a new release.
    bool hasOnlyOtherPromptsThan(const Scanner &other) const
    {
        return scan == other.scan && endpoint == other.endpoint && prompts.files != other.prompts.files;
    }
};

} // namespace dwb
