#pragma once

#include "core/exhibit.h"
#include "reading/browsing.h"
#include "store/workspace.h"

namespace dwb {

// A name serves as a file's name and in LaTeX.
Result<void> checkExhibitName(const QString &name);
// Whether it is written as methods.tex.
bool takesMethodsFile(const Exhibit &exhibit);
// The stem, or the stem and a number.
QString freeExhibitName(const QString &stem, const QList<Exhibit> &taken);

Result<Exhibit> findExhibit(const QList<Exhibit> &saved, const QString &name);
Result<Exhibit> findExhibit(Database &database, const QString &name);
// It replaces the one that is named `replaced`, and no other.
Result<void> saveExhibit(Workspace &workspace, const Exhibit &exhibit, const QString &replaced = {});
// All or none. Of what is saved under their names, they replace only those in `replaced`.
Result<void> saveExhibits(Workspace &workspace, const QList<Exhibit> &exhibits, const QStringList &replaced);
// Keeps its look, labels, order and colours as they are stored now.
Result<void> changeSelection(Workspace &workspace, const QString &name, const Selection &selection);
// A panel of a combined figure is refused.
Result<void> removeExhibit(Workspace &workspace, const QString &name);

// With the baselines that it finds by itself.
QStringList runsShownBy(Database &database, const Exhibit &exhibit, const FilterChoices &choices);

} // namespace dwb
