#pragma once

#include "core/report.h"
#include "reading/browsing.h"

namespace dwb {

// The levels of one factor, or the imported runs, in the order and with the labels and colours that figures
// give them.
struct NameGroup
{
    QString factor;
    QString title;
    QList<Part> parts;
};

// All that can have a display name.
QList<NameGroup> nameGroupsOf(const FilterChoices &choices);
QStringList displayKeysOf(const FilterChoices &choices);

// Two levels of a factor with one label could not be told apart in a figure, and are refused.
Result<void> saveDisplayNames(Workspace &workspace, const DisplayNames &names);

} // namespace dwb
