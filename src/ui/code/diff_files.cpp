#include "ui/code/diff_view.h"

#include "ui/kit/chip.h"
#include "ui/kit/icons.h"

#include <QMouseEvent>

namespace dwb {

// The files of a DiffView: their titles, their folding, and the ways to them.

qsizetype DiffView::fileOf(qsizetype row) const
{
    return std::ranges::upper_bound(m_files, row, {}, &ShownFile::titleRow) - m_files.begin() - 1;
}

qsizetype DiffView::endRowOf(qsizetype file) const
{
    return file + 1 < m_files.size() ? m_files[file + 1].titleRow : rows().size();
}

void DiffView::scrollToFile(qsizetype file)
{
    if (file < 0 || file >= m_files.size())
        return;
    setFolded(file, false);
    scrollToRow(m_files.at(file).titleRow);
}

DiffView::Origin DiffView::originInView() const
{
    return m_files.isEmpty() ? Origin() : Origin{m_files[topFile()].path, m_oldLines[topRow()]};
}

void DiffView::scrollToOrigin(const Origin &origin)
{
    const qsizetype file = std::ranges::find(m_files, origin.path, &ShownFile::path) - m_files.begin();
    if (file == m_files.size())
        return;
    const auto first = m_oldLines.cbegin() + m_files.at(file).titleRow;
    const auto last = m_oldLines.cbegin() + endRowOf(file) - 1;
    scrollToRow(std::find_if(first, last, [&](int line) { return line >= origin.line; })
                - m_oldLines.cbegin());
}

void DiffView::setFolded(qsizetype file, bool isFolded)
{
    if (file < 0 || m_files.at(file).isFolded == isFolded)
        return;
    const qsizetype title = m_files.at(file).titleRow;
    if (file == topFile())
        scrollToRow(title);
    m_files[file].isFolded = isFolded;
    for (qsizetype row = title + 1; row < endRowOf(file); ++row)
        rowAt(row).isHidden = isFolded;
    layOut();
}

// It sticks to the top of the view, until the next title pushes it out.
QRect DiffView::titleAreaOf(qsizetype file) const
{
    QRect area = areaOf(m_files[file].titleRow);
    const int lastPlace = areaOf(endRowOf(file) - 1).bottom() + 1 - area.height();
    area.moveTop(std::min(std::max(0, area.top()), lastPlace));
    return area;
}

int paintLineCounts(QPainter &painter, const QRect &place, int added, int removed)
{
    QRect rest = place;
    painter.setFont(fontOf(TextStyle::Small));
    for (const auto &[count, sign, tone] :
         {std::tuple(removed, u'−', Tone::Bad), {added, u'+', Tone::Good}}) {
        if (count == 0)
            continue;
        const QString text = QChar(sign) + QString::number(count);
        painter.setPen(toneColour(tone));
        painter.drawText(rest, Qt::AlignRight | Qt::AlignVCenter, text);
        rest.setRight(rest.right() - painter.fontMetrics().horizontalAdvance(text) - space::small);
    }
    return place.right() - rest.right();
}

void DiffView::paintTitle(QPainter &painter, qsizetype file) const
{
    const ShownFile &shown = m_files[file];
    const QRect area = titleAreaOf(file);
    painter.fillRect(area, surfaceColour(Surface::Page));
    painter.fillRect(area.left(), area.bottom(), area.width(), 1, surfaceColour(Surface::Line));
    if (area.top() > 0 && file > 0 && !m_files[file - 1].isFolded)
        painter.fillRect(area.left(), area.top(), area.width(), 1, surfaceColour(Surface::Line));

    QRect rest = area.adjusted(space::medium, 0, -space::small, 0);
    iconOf(shown.isFolded ? "chevron-right" : "chevron-down", Tone::Quiet)
        .paint(&painter, rest.left(), rest.top(), scaled(12), rest.height());
    rest.setLeft(rest.left() + scaled(12) + space::small);
    rest.setRight(rest.right() - paintLineCounts(painter, rest, shown.added, shown.removed));

    const QSize chip = shown.traits.isEmpty() ? QSize(0, 0) : chipSize(shown.traits);
    painter.setFont(fontOf(TextStyle::Strong));
    painter.setPen(toneColour(Tone::Plain));
    const QString path = painter.fontMetrics().elidedText(shown.path, Qt::ElideLeft,
                                                          rest.width() - chip.width() - space::small);
    painter.drawText(rest, Qt::AlignVCenter | Qt::TextSingleLine, path);
    const QPoint afterPath(rest.left() + painter.fontMetrics().horizontalAdvance(path) + space::small,
                           rest.top() + (rest.height() - chip.height()) / 2);
    if (!shown.traits.isEmpty())
        paintChip(painter, {afterPath, chip}, shown.traits, Tone::Quiet);
}

void DiffView::paintEvent(QPaintEvent *event)
{
    CodeView::paintEvent(event);
    if (m_files.isEmpty())
        return;
    QPainter painter(viewport());
    for (qsizetype file = topFile(), last = fileOf(bottomRow()); file <= last; ++file)
        paintTitle(painter, file);
}

bool DiffView::toggleTitleAt(const QMouseEvent &event)
{
    const qsizetype file = fileOf(rowAtHeight(event.pos().y()));
    if (file < 0 || event.button() != Qt::LeftButton || !titleAreaOf(file).contains(event.pos()))
        return false;
    setFolded(file, !m_files.at(file).isFolded);
    return true;
}

void DiffView::mousePressEvent(QMouseEvent *event)
{
    if (!toggleTitleAt(*event))
        CodeView::mousePressEvent(event);
}

void DiffView::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (!toggleTitleAt(*event))
        CodeView::mouseDoubleClickEvent(event);
}

void DiffView::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Space && !m_files.isEmpty())
        setFolded(topFile(), !m_files.at(topFile()).isFolded);
    else
        CodeView::keyPressEvent(event);
}

} // namespace dwb
