#include "figures/printing.h"

#include "figures/sheet.h"

#include <QBuffer>
#include <QFontDatabase>
#include <QGlyphRun>
#include <QImage>
#include <QPdfWriter>
#include <QRegularExpression>
#include <QSvgGenerator>
#include <QTextLayout>

namespace dwb {
namespace {

constexpr int unitsPerPoint = Sheet::unitsPerPoint;
constexpr int unitsPerInch = 72 * unitsPerPoint;

// Liberation's have the widths of Arial and Times, which an SVG viewer may use in their place.
QStringList familiesOf(const QString &font)
{
    if (font == "sans")
        return {"Liberation Sans", "Arial", "Helvetica", "sans-serif"};
    return font == "serif" ? QStringList{"Liberation Serif", "Times New Roman", "Times", "serif"}
                           : QStringList{font};
}

// Overwrites in place, since a PDF lists the offsets of its parts.
void overwrite(QByteArray &pdf, const char *pattern, const QByteArray &text, char filler)
{
    for (const QRegularExpressionMatch &match :
         QRegularExpression(pattern).globalMatch(QString::fromLatin1(pdf))) {
        if (text.size() <= match.capturedLength())
            pdf.replace(match.capturedStart(), match.capturedLength(),
                        text.leftJustified(match.capturedLength(), filler));
    }
}

bool printPdf(const Sheet &sheet, QBuffer &file, double widthPoints)
{
    QPdfWriter writer(&file);
    writer.setCreator("Dialogue Workbench");
    writer.setResolution(unitsPerInch);
    writer.setPageSize(
        QPageSize(QSizeF(std::ceil(widthPoints), sheet.size().height() / double(unitsPerPoint)),
                  QPageSize::Point, {}, QPageSize::ExactMatch));
    writer.setPageMargins({});
    if (!sheet.print(writer, 1))
        return false;
    QByteArray &pdf = file.buffer();
    // Qt has only whole points.
    overwrite(pdf, R"((?<=/MediaBox \[0 0 )[\d.]+)",
              QByteArray::number(std::floor(widthPoints * 100) / 100, 'f', 2), '0');
    overwrite(pdf,
              R"(/(Creation|Mod)Date \(D:[^)]*\)|/ID \[ ?<\w+> ?<\w+> ?\]|xmp(MM)?:\w+(Date|ID)="[^"]*")", {},
              ' ');
    return true;
}

bool printSvg(const Sheet &sheet, QBuffer &file, const QStringList &families)
{
    QSvgGenerator generator;
    generator.setOutputDevice(&file);
    generator.setResolution(unitsPerInch);
    generator.setSize(sheet.size());
    generator.setViewBox(QRect({}, sheet.size()));
    generator.setTitle({});
    generator.setDescription({});
    if (!sheet.print(generator, 1))
        return false;
    file.buffer().replace("font-family=\"" + families.first().toUtf8() + '"',
                          "font-family=\"" + families.join(", ").toHtmlEscaped().toUtf8() + '"');
    return true;
}

bool printPng(const Sheet &sheet, QBuffer &file, int dpi)
{
    constexpr double inchesPerMetre = 100 / 2.54;
    const double scale = double(dpi) / unitsPerInch;
    QImage image((QSizeF(sheet.size()) * scale).toSize(), QImage::Format_RGB32);
    image.fill(Qt::white);
    if (!sheet.print(image, scale))
        return false;
    image.setDotsPerMeterX(qRound(dpi * inchesPerMetre));
    image.setDotsPerMeterY(image.dotsPerMeterX());
    return image.save(&file, "PNG");
}

QStringList warningsOf(const Sheet &sheet, const Look &look, const QFont &font)
{
    constexpr double pageCm = 22;
    constexpr double leastPoints = 7;
    QStringList warnings;
    if (!QFontDatabase::hasFamily(font.family()))
        warnings << Tr::tr("The font \"%1\" is not installed, so another stands in.").arg(font.family());
    if (look.fontPoints < leastPoints)
        warnings << Tr::tr("Text under 7 pt is hard to read in print.");
    const double heightCm = sheet.size().height() / pointsPerCm / unitsPerPoint;
    if (heightCm > pageCm)
        warnings << Tr::tr("At %1 cm it is too high for most pages. Choose a wider size, fewer runs or "
                           "shorter labels.")
                        .arg(heightCm, 0, 'f', 1);
    else if (look.heightCm > 0 && heightCm > look.heightCm + 0.05)
        warnings << Tr::tr("It needs a height of %1 cm, and got that.").arg(heightCm, 0, 'f', 1);
    QStringList lines;
    for (const ChartLayout &layout : sheet.layouts()) {
        for (const PlacedWords &placed : layout.words)
            lines << placed.words.lines;
        for (const Legend::Entry &entry : layout.legend.entries)
            lines << entry.label.words.lines;
        for (const PanelPlace &place : layout.panels) {
            for (const PlacedTag &tag : place.tags)
                lines << tag.words.lines;
        }
    }
    for (const QString &line : std::as_const(lines)) {
        QTextLayout text(line, font);
        text.beginLayout();
        text.createLine();
        text.endLayout();
        if (std::ranges::any_of(text.glyphRuns(),
                                [](const QGlyphRun &run) { return run.glyphIndexes().contains(0); }))
            warnings << Tr::tr("No installed font has all the characters of \"%1\".").arg(line);
    }
    warnings.removeDuplicates();
    return warnings;
}

} // namespace

Result<Printed> print(const Drawing &drawing)
{
    const Look &look = drawing.look;
    const double widthPoints = DWB_TRY(checkLook(look)).points;
    const QStringList families = familiesOf(look.font);
    Theme theme{QFont(families.first())};
    theme.font.setStyleHint(look.font == "serif" ? QFont::Serif : QFont::SansSerif,
                            QFont::NoSubpixelAntialias);
    theme.font.setPixelSize(qRound(look.fontPoints * unitsPerPoint));
    theme.font.setHintingPreference(QFont::PreferNoHinting);
    const Sheet sheet(drawing, widthPoints, theme);
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    const bool isDone = drawing.format == Picture::Pdf   ? printPdf(sheet, file, widthPoints)
                        : drawing.format == Picture::Svg ? printSvg(sheet, file, families)
                                                         : printPng(sheet, file, look.dpi);
    if (!isDone)
        return badInput(Tr::tr("The figure is too large to draw. Choose a lower resolution."));
    return Printed{file.buffer(), warningsOf(sheet, look, theme.font)};
}

} // namespace dwb
