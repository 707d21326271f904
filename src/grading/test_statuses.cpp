#include "grading/test_statuses.h"

#include <algorithm>

namespace dwb {

void TestStatuses::set(const QString &test, const QString &status)
{
    const qsizetype before = m_statuses.size();
    m_statuses.insert(test, status);
    if (m_statuses.size() > before)
        m_order << test;
}

void TestStatuses::add(const QString &test, const QString &status)
{
    const QString earlier = exactly(test);
    const bool hasFailed = earlier == status::failed || earlier == status::error;
    if (!hasFailed && !(isPassing(earlier) && status == status::skipped))
        set(test, status);
}

bool TestStatuses::hasFailure() const
{
    return std::ranges::any_of(
        m_statuses, [](const QString &word) { return word == status::failed || word == status::error; });
}

std::optional<QString> TestStatuses::find(const QString &test) const
{
    if (const auto exact = m_statuses.find(test); exact != m_statuses.end())
        return *exact;
    if (test.count('[') <= test.count(']'))
        return std::nullopt;
    std::optional<QString> first;
    for (const QString &name : m_order) {
        if (!name.startsWith(test))
            continue;
        if (!first)
            first = m_statuses[name];
        else if (isPassing(*first) != isPassing(m_statuses[name]))
            return std::nullopt;
    }
    return first;
}

} // namespace dwb
