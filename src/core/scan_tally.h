#pragma once

#include "core/scan_answer.h"

namespace dwb {

// How a scan has fared on some episodes.
struct ScanTally
{
    int episodes = 0;
    int unscanned = 0;
    QMap<QString, int> levels;       // Of the episodes that have one.
    QMap<AnswerStatus, int> missing; // Of the others, by their reason.
    QMap<QString, int> categories;   // Of all answers.
    QList<double> numbers;           // One for each episode that has one.
    int items = 0;
    int missingItems = 0;

    void add(const ScanValue &value)
    {
        if (!value.level.isEmpty())
            ++levels[value.level];
        else
            ++missing[value.missing.value_or(AnswerStatus::Unreadable)];
        for (const auto &[category, count] : value.counts.asKeyValueRange())
            categories[category] += count;
        if (value.number)
            numbers << *value.number;
        items += value.items;
        missingItems += value.missingItems;
    }
};

} // namespace dwb
