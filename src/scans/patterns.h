#pragma once

#include "scans/record.h"

#include <QRegularExpression>

namespace dwb {

// Answers a scan that is a pattern. As in a query, letter case does not count.
class PatternMatcher
{
public:
    explicit PatternMatcher(const Scan &scan);

    // One answer for each of the record's items.
    Result<QList<ScanAnswer>> answersIn(const ScanRecord &record) const;

private:
    Result<ScanAnswer> answerOn(const ScanRecord &record, const ScanItem &item) const;

    bool m_counts;
    QRegularExpression m_inProse;
    QRegularExpression m_inLines; // In patches and output, ^ and $ match at each line.
};

// The one answer of an episode that lacks this part.
ScanAnswer answerWithout(ScanPart part);

} // namespace dwb
