#pragma once

#include <QHash>
#include <QStringList>

#include <optional>

namespace dwb {

namespace status {
inline constexpr QLatin1String passed("PASSED");
inline constexpr QLatin1String failed("FAILED");
inline constexpr QLatin1String skipped("SKIPPED");
inline constexpr QLatin1String error("ERROR");
inline constexpr QLatin1String expectedFailure("XFAIL");
} // namespace status

// What a log says of each test. A status is text, since the official parsers keep whatever word a
// line starts with, and what they then make of "ERROR:" differs from what they make of "ERROR".
class TestStatuses
{
public:
    void set(const QString &test, const QString &status);
    // For a name that several tests may share. It fails if one of them does.
    void add(const QString &test, const QString &status);

    bool isEmpty() const { return m_order.isEmpty(); }
    QStringList names() const { return m_order; }
    bool hasFailure() const;
    QString exactly(const QString &test) const { return m_statuses.value(test); }
    // A name cut off inside its brackets matches by prefix, if all matches agree on passing.
    std::optional<QString> find(const QString &test) const;

    static bool isPassing(const QString &word)
    {
        return word == status::passed || word == status::expectedFailure;
    }

private:
    QHash<QString, QString> m_statuses;
    QStringList m_order;
};

} // namespace dwb
