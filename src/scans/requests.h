#pragma once

#include "core/scanner.h"
#include "llm/wire.h"
#include "scans/record.h"

namespace dwb {

// What a model is sent for a scan, and what is made of its reply.

// The version that this scan, this model and these prompts make. Addresses, keys and prices are no part of
// it.
Scanner makeScanner(const Scan &scan, const Endpoint &endpoint, const Prompts &prompts);

struct ScanQuestion
{
    ChatRequest request;
    // An error says what is wrong with the reply's form, in words for the model, which is then asked again.
    std::function<Result<ScanAnswer>(const QString &reply)> read;

    qsizetype characters() const;
};

// The record must outlive what these two give.
ScanQuestion questionAbout(const Scanner &scanner, const ScanRecord &record, const ScanItem &item);
// Its answer is one sentence on the episode.
ScanQuestion askForDescription(const Scanner &scanner, const ScanRecord &record, const QString &focus);
// Its answer has a category on each line.
ScanQuestion askForCategories(const Scanner &scanner, const QStringList &descriptions, const QString &focus);

} // namespace dwb
