#pragma once

#include <QStringList>

namespace dwb {

// A rubric is one thing that a judge is asked about a dialogue. A scale is a rubric whose answer is a score
// from 1 to 3. These five are built in, and each further file in the prompts' folder rubrics/ adds a scale.
inline constexpr QLatin1String naturalnessRubric("naturalness");
inline constexpr QLatin1String coherenceRubric("coherence");
inline constexpr QLatin1String turnsRubric("turns");
inline constexpr QLatin1String auditRubric("audit");
inline constexpr QLatin1String factsRubric("facts");

inline constexpr int lowestScore = 1;
inline constexpr int highestScore = 3;

QStringList builtInScales();
QStringList builtInRubrics();

// A scale's name is also a column and a JSON field, so it must be plain, and unlike the fields beside it.
bool isAddedScale(const QString &name);
bool isScale(const QString &name);

// The built-in scales, and then those of these names that are added scales, sorted.
QStringList scalesAmong(QStringList names);
// Those scales, and then the other built-in rubrics.
QStringList rubricsAmong(const QStringList &names);

// An added scale has a version of its own, so that adding or editing one leaves the judge's version alone.
// Its id is "NAME@VERSION". The id of a built-in rubric is its name.
QString rubricId(const QString &name, const QString &version);
QString nameInRubricId(const QString &id);
QString versionInRubricId(const QString &id);

// "Naturalness", or "Question quality" for the file question-quality.md.
QString titleOfRubric(const QString &name);

} // namespace dwb
