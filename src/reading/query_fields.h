#pragma once

#include "analysis/measures.h"
#include "core/episode_filter.h"
#include "reading/browsing.h"

namespace dwb {

// What can stand before the colon or the comparison of a term.
struct QueryField
{
    enum class Kind { Name, Number, Text };

    // One value of a field of names.
    struct Choice
    {
        QString name;
        QVariantList values;  // What the store's test then looks for.
        bool isAlias = false; // It is understood, but not offered.
    };

    QString name;
    QString title;
    Kind kind = Kind::Name;
    EpisodeTest::Subject subject = EpisodeTest::Subject::Comparison;
    TextPlace place = TextPlace::Indexed;
    // A function, since a workspace has thousands of tasks and a query names few fields.
    std::function<QList<Choice>(const FilterChoices &)> choicesIn;

    QStringList offeredIn(const FilterChoices &choices) const;
};

// in:workspace lets a query look beyond the window's selection.
inline constexpr QLatin1String inField("in");
inline constexpr QLatin1String wholeWorkspaceTerm("in:workspace");

// Every measure is one of them, and so are these scales and scans.
QList<QueryField> queryFields(const QStringList &scales, const QList<Scan> &scans = {});
// The table's, and then those of these scales and scans.
QList<Measure> measuresWith(const QStringList &scales, const QList<Scan> &scans = {});

// What could stand in place of the term that is being typed.
struct TermCompletion
{
    QString text;
    QString explanation;
    bool isWhole = false; // Otherwise it is a field that still needs its value.
};

QList<TermCompletion> completionsOf(const QString &term, const FilterChoices &choices);

} // namespace dwb
