#pragma once

#include "analysis/rates.h"

namespace dwb {

// A row of the main table of the benchmark's paper. It has no outcomes by task, so it can enter no paired
// test.
struct PublishedSystem
{
    QString model;
    QString agent;
    Rate rate;
    double turns = 0;
    double steps = 0;
    double usd = 0;

    QString label() const { return model + QStringLiteral(" · ") + agent; }
    // As data files call it.
    QString name() const { return "published/" + model + '/' + agent; }
};

QList<PublishedSystem> publishedSystems();
QString publishedCredit();

// Shares of messages in real use (SWE-chat; Baumann et al., 2026).
inline constexpr std::pair realAskingShare(0.01, 0.02);
inline constexpr double realCorrectionRate = 0.44;

} // namespace dwb
