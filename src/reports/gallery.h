#pragma once

#include "reports/kinds.h"

namespace dwb {

// A kind of chart or table, under the question that it answers.
struct GalleryView
{
    QString question;
    QString title;
    QString heading; // Says in full what it shows.
    QString kind;
    bool isTable = false;
    QString tableHeading; // Of the table that the window shows below its chart, if there is one.

    bool shows(const Exhibit &exhibit) const;
};

// In the gallery's order.
QList<GalleryView> galleryViews();
GalleryView viewOf(const Exhibit &exhibit);

// In a few words, why each kind would have nothing to show of these runs. A kind that has something is left
// out. It builds no report, so it is quick.
QMap<QString, QString> lacksByKind(const Study &study, const FilterChoices &choices);

// The comparison that these runs were most likely made for.
std::optional<Contrast> mainContrast(const QList<Run> &runs);
// The same, but only where comparing all pairs would mix factors.
std::optional<Contrast> usualContrast(const QList<Run> &runs);

} // namespace dwb
