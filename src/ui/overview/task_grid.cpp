#include "ui/overview/task_grid.h"

#include "base/text.h"
#include "reading/result_wording.h"
#include "reading/wording.h"
#include "ui/kit/tokens.h"
#include "ui/kit/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>
#include <QtMath>

namespace dwb {
namespace {

constexpr int labelFlags = Qt::AlignTop | Qt::TextWrapAnywhere;
constexpr int leastPitchWithGap = 3;

int legendHeight()
{
    return QFontMetrics(fontOf(TextStyle::Small)).height() + space::small;
}

// Lightness and shape tell the states apart without colour too.
void paintCell(QPainter &painter, const QRect &cell, const Episode &episode)
{
    const auto fill = [&](const QRect &place, const QColor &colour) {
        constexpr int leastToRound = 8;
        if (place.width() < leastToRound) {
            painter.fillRect(place, colour);
            return;
        }
        painter.setPen(Qt::NoPen);
        painter.setBrush(colour);
        painter.drawRoundedRect(place, 2, 2);
    };
    const int third = cell.height() / 3;
    const QRect middle = cell.adjusted(0, third, 0, -third);
    if (episode.resolved) {
        const QColor unresolved = toneBackground(Tone::Bad, isDarkPalette() ? 0.36F : 0.16F);
        fill(cell, *episode.resolved ? toneBackground(Tone::Good, 0.85F) : unresolved);
    } else if (episode.isActive()) {
        fill(cell, toneBackground(Tone::Active, 0.35F));
        fill(cell.adjusted(0, cell.height() / 2, 0, 0), toneColour(Tone::Active));
    } else if (episode.state == EpisodeState::Error) {
        fill(cell, toneColour(Tone::Warning));
        painter.fillRect(middle, toneBackground(Tone::Warning));
    } else if (episode.isSkipped()) {
        fill(middle, surfaceColour(Surface::Outline));
    } else {
        fill(cell, surfaceColour(Surface::Track));
        if (episode.state != EpisodeState::Planned)
            painter.fillRect(middle, toneColour(Tone::Quiet));
    }
}

QString titleInLegendOf(const Episode &episode)
{
    if (episode.isActive())
        return describeState({.state = EpisodeState::Running});
    return describeState(episode.state == EpisodeState::Cancelled ? Episode{.state = EpisodeState::Ungraded}
                                                                  : episode);
}

} // namespace

TaskGrid::TaskGrid(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::TabFocus);
    setMouseTracking(true);
}

void TaskGrid::setStrips(const QList<TaskStrip> &strips)
{
    m_strips = strips;
    arrange();
}

void TaskGrid::arrange()
{
    const QFontMetrics metrics(fontOf(TextStyle::Small));
    int cells = 1;
    m_labelWidth = 0;
    for (const TaskStrip &strip : std::as_const(m_strips)) {
        m_labelWidth = std::max(m_labelWidth, metrics.horizontalAdvance(strip.label) + 2);
        cells = std::max(cells, static_cast<int>(strip.cells.size()));
    }
    m_labelWidth = std::min(m_labelWidth, width() * 2 / 5);
    const int room = std::max(1, width() - m_labelWidth - space::large);
    const int lines = (cells + room - 1) / room;
    m_columns = (cells + lines - 1) / lines;
    m_pitch = std::min<double>(static_cast<double>(room) / m_columns, scaled(36));
    if (m_pitch >= leastPitchWithGap)
        m_pitch = qFloor(m_pitch);
    m_lineHeight = scaled(lines > 1 ? 9 : 19);
    m_stripHeight = lines * m_lineHeight;
    for (const TaskStrip &strip : std::as_const(m_strips))
        m_stripHeight = std::max(
            m_stripHeight, metrics.boundingRect(0, 0, m_labelWidth, 0, labelFlags, strip.label).height());
    m_stripHeight += lines > 1 ? space::small : 1;
    setFixedHeight(static_cast<int>(m_strips.size()) * m_stripHeight + legendHeight());
    update();
}

QRect TaskGrid::cellRect(qsizetype strip, qsizetype cell) const
{
    const int gap = (m_pitch >= leastPitchWithGap ? 1 : 0) + (m_pitch > scaled(10) ? 1 : 0);
    const auto column = static_cast<int>(cell % m_columns);
    const int left = qCeil(column * m_pitch);
    const QPoint corner(m_labelWidth + space::large + left,
                        1 + static_cast<int>(strip) * m_stripHeight
                            + static_cast<int>(cell / m_columns) * m_lineHeight);
    return {corner, QSize(qCeil((column + 1) * m_pitch) - left - gap, m_lineHeight - 2)};
}

const Episode *TaskGrid::episodeAt(Place place) const
{
    if (place.strip < 0 || place.strip >= m_strips.size())
        return nullptr;
    const TaskStrip &strip = m_strips[place.strip];
    const qsizetype index = strip.cells.value(place.cell, TaskStrip::gap);
    return index == TaskStrip::gap ? nullptr : &strip.episodes[index];
}

TaskGrid::Place TaskGrid::placeAt(QPoint point) const
{
    const QPoint offset = point - cellRect(0, 0).topLeft();
    if (offset.x() < 0 || offset.x() >= m_columns * m_pitch || offset.y() < 0)
        return {-1};
    const int line = offset.y() % m_stripHeight / m_lineHeight;
    return {offset.y() / m_stripHeight, line * m_columns + qFloor(offset.x() / m_pitch)};
}

QString TaskGrid::describeCell(Place place) const
{
    const Episode *episode = episodeAt(place);
    if (episode == nullptr)
        return {};
    return withArgs("%1\n%2: %3\n%4", titleOf(*episode), m_strips[place.strip].label, describeState(*episode),
                    excerpt(episode->problem, 200))
        .trimmed();
}

void TaskGrid::paintEvent(QPaintEvent *event)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(fontOf(TextStyle::Small));
    const int labelDrop = std::max(0, (m_lineHeight - 2 - painter.fontMetrics().height()) / 2);
    for (qsizetype strip = 0; strip < m_strips.size(); ++strip) {
        const QRect whole(0, cellRect(strip, 0).top(), width(), m_stripHeight);
        if (!event->rect().intersects(whole))
            continue;
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(QRect(0, whole.top() + labelDrop, m_labelWidth, m_stripHeight), labelFlags,
                         m_strips.at(strip).label);
        for (qsizetype cell = 0; cell < m_strips.at(strip).cells.size(); ++cell) {
            const Episode *episode = episodeAt({strip, cell});
            if (episode != nullptr && event->rect().intersects(cellRect(strip, cell)))
                paintCell(painter, cellRect(strip, cell), *episode);
        }
    }
    if ((hasFocus() || underMouse()) && episodeAt(m_current) != nullptr) {
        painter.setPen(QPen(toneColour(Tone::Plain), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(cellRect(m_current.strip, m_current.cell), 2, 2);
    }
    if (event->rect().bottom() >= height() - legendHeight())
        paintLegend(painter);
}

// It names only the states that there are.
void TaskGrid::paintLegend(QPainter &painter) const
{
    QMap<std::tuple<bool, bool, EpisodeState>, const Episode *> samples; // Verdicts come first.
    for (const TaskStrip &strip : m_strips) {
        for (const Episode &episode : strip.episodes)
            samples[{!episode.resolved, episode.resolved != true, episode.state}] = &episode;
    }
    const int side = scaled(10);
    QRect rest(0, height() - painter.fontMetrics().height(), width(), painter.fontMetrics().height());
    QStringList named;
    for (const Episode *sample : std::as_const(samples)) {
        const QString title = titleInLegendOf(*sample);
        if (named.contains(title))
            continue;
        named << title;
        paintCell(painter, {rest.left(), rest.center().y() - side / 2 + 1, side, side}, *sample);
        rest.setLeft(rest.left() + side + scaled(6));
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(rest, Qt::AlignVCenter, title);
        rest.setLeft(rest.left() + painter.fontMetrics().horizontalAdvance(title) + space::large);
    }
    const Episode *current = hasFocus() ? episodeAt(m_current) : nullptr;
    const QString hint =
        current != nullptr ? titleOf(*current) : tr("Point at a task for its name; click to read it");
    if (painter.fontMetrics().horizontalAdvance(hint) <= rest.width())
        painter.drawText(rest, Qt::AlignVCenter | Qt::AlignRight, hint);
}

void TaskGrid::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void TaskGrid::pick(Place place)
{
    if (const Episode *episode = episodeAt(place))
        emit episodePicked(episode->runId, episode->id);
}

void TaskGrid::mouseMoveEvent(QMouseEvent *event)
{
    const auto repaintCurrent = [this] {
        update(cellRect(m_current.strip, m_current.cell).adjusted(-2, -2, 2, 2));
    };
    repaintCurrent();
    m_current = placeAt(event->pos());
    repaintCurrent();
    setCursor(episodeAt(m_current) != nullptr ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TaskGrid::mouseReleaseEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton)
        pick(placeAt(event->pos()));
}

void TaskGrid::keyPressEvent(QKeyEvent *event)
{
    const int key = event->key();
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        pick(m_current);
        return;
    }
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const int right = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    if (down == 0 && right == 0) {
        QWidget::keyPressEvent(event);
        return;
    }
    // Gaps are stepped over.
    Place next{m_current.strip + down, m_current.cell + right};
    while (next.cell >= 0 && next.cell < m_strips.value(next.strip).cells.size()
           && episodeAt(next) == nullptr)
        next = {next.strip + down, next.cell + right};
    if (episodeAt(next) == nullptr)
        return;
    m_current = next;
    setAccessibleDescription(describeCell(next));
    update();
    emit movedTo(cellRect(next.strip, next.cell).center());
}

bool TaskGrid::event(QEvent *event)
{
    if (event->type() == QEvent::ToolTip) {
        const auto *help = static_cast<QHelpEvent *>(event);
        QToolTip::showText(help->globalPos(), plainToolTip(describeCell(placeAt(help->pos()))), this);
        return true;
    }
    if (event->type() == QEvent::FocusIn && episodeAt(m_current) == nullptr)
        m_current = {};
    if (event->type() == QEvent::Leave)
        update();
    return QWidget::event(event);
}

} // namespace dwb
