#pragma once

#include "base/cancellation.h"
#include "core/exhibit.h"
#include "core/report.h"
#include "formats/documents/drawing.h"
#include "formats/documents/latex_macros.h"

namespace dwb {

struct Exported
{
    QByteArray bytes;
    QStringList warnings;
};

// File extensions, the usual one first. "txt" is the caption.
QStringList exportFormats(bool ofTable);
Result<QString> exportFormatOf(const QString &path, bool ofTable);

// An empty report is an error that says what it lacks.
Result<void> requireContent(const Report &report);

Drawing drawingOf(const Report &report, const Look &look, Picture format = Picture::Pdf);

// Pictures are drawn by the window's program, offscreen, so that the window and dwb give the same bytes.
Result<Exported> exportAs(const QString &format, const Report &report, const Look &look,
                          const Cancellation &cancellation);
// In the format of its extension. Gives the warnings.
Result<QStringList> exportTo(const QString &path, const Report &report, const Look &look,
                             const Cancellation &cancellation);

// The caption comes first. In a combined figure, the letter of a number's panel follows the name.
QList<Quotable> quotablesOf(const Exhibit &exhibit, const Report &report);
QStringList warningsOf(const Latex &latex);

} // namespace dwb
