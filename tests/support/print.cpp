#include "support/print.h"

#include "base/files.h"
#include "support/checks.h"

#include <QProcess>
#include <QRectF>
#include <QRegularExpression>

namespace dwb::test {
namespace {

QString outputOf(const QString &program, const QStringList &arguments, const QString &folder = {})
{
    QProcess process;
    process.setWorkingDirectory(folder);
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.start(program, arguments);
    if (!process.waitForFinished(-1))
        throw TestFailure(program + " did not run");
    return process.readAll();
}

} // namespace

QString textOfPdf(const QString &path)
{
    return outputOf("pdftotext", {"-raw", path, "-"}).simplified().remove(' ');
}

QStringList flawsOfPdf(const QString &path)
{
    const QString boxes = outputOf("pdftotext", {"-bbox", path, "-"});
    const QRegularExpressionMatch size =
        QRegularExpression(R"re(<page width="(.*?)" height="(.*?)")re").match(boxes);
    const QRectF page(0, 0, size.captured(1).toDouble(), size.captured(2).toDouble());
    QStringList flaws;
    QList<std::pair<QRectF, QString>> words;
    for (const QRegularExpressionMatch &word :
         QRegularExpression(R"re(xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<)re")
             .globalMatch(boxes)) {
        const auto number = [&](int index) { return word.captured(index).toDouble(); };
        // A box holds the font's whole height, which few letters fill.
        const QRectF box = QRectF(QPointF(number(1), number(2)), QPointF(number(3), number(4)))
                               .adjusted(0.3, 0.3, -0.3, -0.3);
        if (!page.contains(box))
            flaws << "clipped: " + word.captured(5);
        for (const auto &[other, text] : std::as_const(words)) {
            if (box.intersects(other))
                flaws << withArgs("%1 overlaps %2", word.captured(5), text);
        }
        words.emplaceBack(box, word.captured(5));
    }
    const QStringList fonts = outputOf("pdffonts", {path}).trimmed().split('\n').mid(2);
    if (words.isEmpty() || fonts.isEmpty())
        flaws << "no text";
    for (const QString &font : fonts) {
        if (!font.contains(QRegularExpression("CID TrueType +Identity-H +yes")))
            flaws << font;
    }
    return flaws;
}

QStringList typesetPaper(const QString &folder, const QString &body)
{
    must(writeFile(folder + "/paper.tex", R"(\documentclass[11pt,a4paper,twocolumn]{article}
\usepackage[margin=2.5cm,columnsep=0.6cm]{geometry}
\usepackage[T1]{fontenc}
\usepackage{times,booktabs,graphicx}
\extrafloats{100}
\input{numbers}
\maxdeadcycles=1000 % There may be many floats, and no text.
\begin{document}
)" + body.toUtf8() + "\n\\input{exhibits}\n\\end{document}\n"));
    const QString log =
        outputOf("pdflatex", {"-interaction=nonstopmode", "-no-shell-escape", "paper.tex"}, folder);
    return log.split('\n').filter(
        QRegularExpression("^!|Overfull|Float too large|No pages of output|Missing character"));
}

} // namespace dwb::test
