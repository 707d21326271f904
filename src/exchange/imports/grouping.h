#pragma once

#include "exchange/imports/joining.h"

namespace dwb {

// The one candidate with the strongest link.
class BestLink
{
public:
    void offer(qint64 candidate, Link link)
    {
        if (link > m_link)
            m_candidates.clear();
        if (link >= m_link && link != Link::None) {
            m_link = link;
            m_candidates << candidate;
        }
    }

    bool isAmbiguous() const { return m_candidates.size() > 1 && m_link < Link::Content; }
    std::optional<qint64> choice() const
    {
        return m_candidates.isEmpty() || isAmbiguous() ? std::nullopt : std::optional(m_candidates.first());
    }

private:
    Link m_link = Link::None;
    QList<qint64> m_candidates;
};

// The warning for a source that fits several runs equally well.
QString ambiguityOf(const Evidence &evidence);

// Sorts the sources of one import into runs. `named` means that the user gave them one name.
QList<Evidence> groupIntoRuns(QList<Evidence> sources, bool named, QStringList &warnings);

} // namespace dwb
