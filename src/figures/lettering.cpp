#include "figures/lettering.h"

#include <QPainter>
#include <QRegularExpression>
#include <QTextBoundaryFinder>

namespace dwb {

Lettering::Lettering(const Theme &theme) : m_theme(theme), m_headingFont(theme.font)
{
    m_headingFont.setWeight(theme.isForScreen ? QFont::DemiBold : QFont::Bold);
}

double Lettering::widthOf(const QString &line, Emphasis emphasis) const
{
    return QFontMetricsF(emphasis == Emphasis::Heading ? m_headingFont : m_theme.font)
        .horizontalAdvance(line);
}

qsizetype Lettering::breakIn(const QString &line, double width, Emphasis emphasis) const
{
    if (widthOf(line, emphasis) <= width)
        return line.size();
    QTextBoundaryFinder letters(QTextBoundaryFinder::Grapheme, line);
    qsizetype fitting = letters.toNextBoundary();
    for (qsizetype next = letters.toNextBoundary(); next > 0 && widthOf(line.left(next), emphasis) <= width;
         next = letters.toNextBoundary())
        fitting = next;
    static const std::array chances{QRegularExpression(" "), QRegularExpression(R"((?<=[_/])|(?<=\.)(?=\D))"),
                                    QRegularExpression("(?<=[-.,:=])")};
    for (const QRegularExpression &chance : chances) {
        if (const qsizetype place = line.lastIndexOf(chance, fitting); place > 0 && 3 * place >= fitting)
            return place;
    }
    const qsizetype space = line.lastIndexOf(' ', fitting);
    return space > 0 ? space : fitting;
}

Words Lettering::wrapped(const QString &text, double width, Emphasis emphasis) const
{
    static const QRegularExpression unprintable(R"([\p{Cc}\x{2028}\x{2029}\x{fffe}\x{ffff}])");
    Words words{.emphasis = emphasis};
    for (QString rest : text.split('\n', Qt::SkipEmptyParts)) {
        rest.replace(unprintable, " ");
        while (!rest.isEmpty()) {
            const qsizetype end = breakIn(rest, width, emphasis);
            words.lines << rest.left(end).trimmed();
            words.size = {std::max(words.size.width(), widthOf(words.lines.last(), emphasis)),
                          words.size.height() + lineHeight()};
            rest = rest.mid(end).trimmed();
        }
    }
    return words;
}

void Lettering::draw(QPainter &painter, const PlacedWords &placed, std::optional<QColor> colour) const
{
    const auto share = [&](Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
        return placed.alignment.testFlag(start) ? 0 : placed.alignment.testFlag(end) ? 1 : 0.5;
    };
    const Words &words = placed.words;
    painter.save();
    painter.translate(placed.anchor);
    painter.rotate(placed.degrees);
    painter.setFont(words.emphasis == Emphasis::Heading ? m_headingFont : m_theme.font);
    painter.setPen(colour.value_or(words.emphasis == Emphasis::Muted ? m_theme.muted() : m_theme.ink));
    double baseline = 0.93 * m_theme.em() - share(Qt::AlignTop, Qt::AlignBottom) * words.size.height();
    for (const QString &line : words.lines) {
        painter.drawText(
            QPointF(-share(Qt::AlignLeft, Qt::AlignRight) * widthOf(line, words.emphasis), baseline), line);
        baseline += lineHeight();
    }
    painter.restore();
}

} // namespace dwb
