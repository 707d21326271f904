#pragma once

#include "reports/kinds.h"

namespace dwb {

// A kind of chart or table, under the question that it answers.
struct GalleryView
{
    enum Trait {
        Intervals = 1,   // They are all of one kind, which the subtitle can name.
        SharedTasks = 2, // Each pair has its own number of tasks, which stands in its row.
        Answered = 4,    // It is about the dialogue, so runs without a user would mislead.
    };

    QString question;
    QString title;
    QString heading; // Says in full what it shows.
    QString kind;
    int traits = 0;
    bool isTable = false;
    QString tableHeading; // Of the table that the window shows below its chart, if there is one.

    bool has(Trait trait) const { return (traits & trait) != 0; }
    bool shows(const Exhibit &exhibit) const;
};

// In the gallery's order.
QList<GalleryView> galleryViews();
GalleryView viewOf(const Exhibit &exhibit);

// In a few words, why each kind would have nothing to show of these runs. A kind that has something is left
// out. It builds no report, so it is quick.
QMap<QString, QString> missingDataByKind(const Study &study, const FilterChoices &choices);

// The baselines, in which nobody answers, are left out unless no run would be left.
QStringList runsWithAnswers(const QStringList &names, const QList<Run> &allRuns);

// The comparison that these runs were most likely made for.
std::optional<Contrast> mainContrast(const QList<Run> &runs);
// The same, but only where comparing all pairs would mix factors.
std::optional<Contrast> usualContrast(const QList<Run> &runs);

} // namespace dwb
