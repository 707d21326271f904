#pragma once

#include <QStringList>
#include <optional>

namespace dwb {

// The comparison that a study was made for: one level of a factor against another, with all else equal.
struct Contrast
{
    QString factor;
    QString a;
    QString b;

    // From "FACTOR=A,B". Absent if the text has another form.
    static std::optional<Contrast> fromText(const QString &text);
    QString text() const { return factor + '=' + a + ',' + b; }

    bool operator==(const Contrast &) const = default;
};

inline constexpr QLatin1String modelFactor("model");
inline constexpr QLatin1String scaffoldFactor("scaffold");
inline constexpr QLatin1String conditionFactor("condition");
inline constexpr QLatin1String difficultyFactor("difficulty");
inline constexpr QLatin1String repoFactor("repo");

// Those in which runs differ: model, scaffold, condition and each axis of the user.
QStringList runFactors();
// Those in which tasks differ.
QStringList taskFactors();
// Whether the episodes of one run can differ in it: a factor of the tasks, or a scan.
bool isEpisodeFactor(const QString &factor);

} // namespace dwb
