#include "ui/runs/task_grid.h"

#include "base/text.h"
#include "reading/wording.h"
#include "ui/kit/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QScrollBar>
#include <QToolTip>

namespace dwb {
namespace {

constexpr int margin = 8;
constexpr int legendHeight = 26;
constexpr int largestPitch = 22;
constexpr int smallestPitch = 6;

// Fill and marks tell the states apart without colour too.
void paintCell(QPainter &painter, const QRect &cell, const Episode &episode)
{
    const QRect outline = cell.adjusted(0, 0, -1, -1);
    if (episode.resolved == true) {
        painter.fillRect(cell, toneColour(Tone::Good));
    } else if (episode.resolved) {
        painter.fillRect(cell, toneBackground(Tone::Bad, 0.5F));
    } else if (episode.state == EpisodeState::Error) {
        painter.fillRect(cell, QColor(0xf0c040));
        painter.setPen(Qt::black);
        painter.drawLine(outline.topLeft(), outline.bottomRight());
        painter.drawLine(outline.bottomLeft(), outline.topRight());
    } else if (episode.isSkipped()) {
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawLine(outline.left() + 1, outline.center().y(), outline.right() - 1, outline.center().y());
    } else if (episode.state == EpisodeState::Planned) {
        painter.fillRect(cell, toneBackground(Tone::Quiet, 0.16F));
    } else {
        painter.setPen(toneColour(episode.isActive() ? Tone::Active : Tone::Quiet));
        painter.drawRect(outline);
        const int inset = std::max(2, cell.width() / 4);
        if (episode.isActive())
            painter.fillRect(cell.adjusted(inset, inset, -inset, -inset), toneColour(Tone::Active));
    }
}

// Imported runs may lack some of each other's tasks, and get an episode without an id for each. Where the
// runs share few tasks, that would be mostly gaps, and there are none.
QList<QList<Episode>> alignedByTask(const QList<RunOverview> &runs)
{
    const auto keyOf = [](const Episode &episode) { return std::pair(episode.repeat, episode.taskId); };
    QMap<std::pair<int, QString>, Episode> gaps;
    qsizetype largest = 0;
    for (const RunOverview &run : runs) {
        largest = std::max(largest, run.episodes.size());
        for (const Episode &episode : run.episodes)
            gaps.insert(keyOf(episode), {});
    }
    if (gaps.size() > 2 * largest)
        gaps.clear();
    QList<QList<Episode>> aligned;
    for (const RunOverview &run : runs) {
        auto cells = gaps;
        for (const Episode &episode : run.episodes)
            cells.insert(keyOf(episode), episode);
        aligned << cells.values();
    }
    return aligned;
}

// Skipping is named only if it has happened, since there is hardly room for every state.
void paintLegend(QPainter &painter, int width, const QPalette &palette, const QList<QList<Episode>> &runs)
{
    QList<Episode> samples{{.state = EpisodeState::Graded, .resolved = true},
                           {.state = EpisodeState::Graded, .resolved = false},
                           {.state = EpisodeState::Running},
                           {.state = EpisodeState::Error},
                           {.state = EpisodeState::Cancelled},
                           Episode()};
    const auto hasSkipped = [](const QList<Episode> &run) {
        return std::ranges::any_of(run, &Episode::isSkipped);
    };
    if (std::ranges::any_of(runs, hasSkipped))
        samples.insert(2, {.state = EpisodeState::Skipped});

    painter.fillRect(0, 0, width, legendHeight - 2, palette.base());
    int x = margin;
    for (const Episode &sample : std::as_const(samples)) {
        const QString text =
            sample.state == EpisodeState::Cancelled ? TaskGrid::tr("no verdict") : describeState(sample);
        const int textWidth = painter.fontMetrics().horizontalAdvance(text);
        if (x + 14 + textWidth > width)
            break;
        paintCell(painter, {x, 8, 10, 10}, sample);
        painter.setPen(toneColour(Tone::Quiet));
        painter.drawText(QRect(x + 14, 0, textWidth + 2, legendHeight), Qt::AlignVCenter, text);
        x += textWidth + 24;
    }
}

} // namespace

TaskGrid::TaskGrid(QWidget *parent) : QAbstractScrollArea(parent)
{
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::StrongFocus);
}

void TaskGrid::setRuns(const QStringList &labels, const QList<RunOverview> &runs)
{
    m_labels = labels;
    m_runs = alignedByTask(runs);
    arrange();
}

void TaskGrid::setCurrentEpisode(qint64 id)
{
    m_currentId = id;
    viewport()->update();
}

void TaskGrid::arrange()
{
    m_labelWidth = 0;
    for (const QString &label : std::as_const(m_labels))
        m_labelWidth =
            std::min(width() * 2 / 5, std::max(m_labelWidth, fontMetrics().horizontalAdvance(label) + 2));
    int cells = 0;
    for (const QList<Episode> &run : std::as_const(m_runs))
        cells = std::max(cells, static_cast<int>(run.size()));
    const auto blocks = static_cast<int>(m_runs.size());
    // Always leaving room for the scroll bar keeps it from coming and going.
    const int room =
        width() - m_labelWidth - 2 * margin - verticalScrollBar()->sizeHint().width() - 2 * frameWidth();
    const int visibleHeight = viewport()->height() - legendHeight;
    for (m_pitch = largestPitch;; --m_pitch) {
        m_columns = std::max(1, room / m_pitch);
        const int rows = (cells + m_columns - 1) / m_columns;
        m_blockHeight = std::max(fontMetrics().height(), rows * m_pitch) + (rows > 1 ? 6 : 0);
        const bool cannotGetLower = rows * m_pitch <= fontMetrics().height();
        if (m_pitch == smallestPitch || cannotGetLower || blocks * m_blockHeight <= visibleHeight)
            break;
    }
    verticalScrollBar()->setRange(0, std::max(0, blocks * m_blockHeight - visibleHeight));
    verticalScrollBar()->setPageStep(visibleHeight);
    verticalScrollBar()->setSingleStep(fontMetrics().height());
    viewport()->update();
}

QRect TaskGrid::cellRect(qsizetype run, qsizetype index) const
{
    const int gap = m_pitch > 10 ? 2 : 1;
    return {2 * margin + m_labelWidth + static_cast<int>(index % m_columns) * m_pitch,
            legendHeight + static_cast<int>(run) * m_blockHeight
                + static_cast<int>(index / m_columns) * m_pitch - verticalScrollBar()->value(),
            m_pitch - gap, m_pitch - gap};
}

const Episode *TaskGrid::episodeAt(Place place) const
{
    const bool exists = place.run >= 0 && place.run < m_runs.size() && place.index >= 0
                        && place.index < m_runs[place.run].size();
    return exists && m_runs[place.run][place.index].id != 0 ? &m_runs[place.run][place.index] : nullptr;
}

TaskGrid::Place TaskGrid::placeAt(QPoint point) const
{
    const QPoint offset = point - cellRect(0, 0).topLeft();
    if (offset.x() < 0 || offset.x() >= m_columns * m_pitch || offset.y() < 0 || point.y() < legendHeight)
        return {-1};
    return {offset.y() / m_blockHeight,
            offset.y() % m_blockHeight / m_pitch * m_columns + offset.x() / m_pitch};
}

TaskGrid::Place TaskGrid::currentPlace() const
{
    for (qsizetype run = 0; run < m_runs.size(); ++run) {
        if (const auto found = std::ranges::find(m_runs[run], m_currentId, &Episode::id);
            found != m_runs[run].end())
            return {run, found - m_runs[run].begin()};
    }
    return {};
}

void TaskGrid::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(viewport());
    for (qsizetype run = 0; run < m_runs.size(); ++run) {
        const int top = cellRect(run, 0).top();
        if (top > viewport()->height() || top + m_blockHeight < 0)
            continue;
        painter.setPen(palette().text().color());
        painter.drawText(QRect(margin, top - 1, m_labelWidth, std::max(m_pitch, fontMetrics().height())),
                         Qt::AlignVCenter,
                         fontMetrics().elidedText(m_labels.value(run), Qt::ElideMiddle, m_labelWidth));
        for (qsizetype index = 0; index < m_runs.at(run).size(); ++index) {
            if (const Episode *episode = episodeAt({run, index}))
                paintCell(painter, cellRect(run, index), *episode);
        }
    }
    if (const Place current = currentPlace(); episodeAt(current) != nullptr) {
        painter.setPen(QPen(palette().text(), 2, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
        painter.drawRect(cellRect(current.run, current.index).adjusted(-1, -1, 1, 1));
    }
    paintLegend(painter, viewport()->width(), palette(), m_runs);
}

void TaskGrid::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void TaskGrid::pick(Place place)
{
    const Episode *episode = episodeAt(place);
    if (episode == nullptr)
        return;
    const QRect cell = cellRect(place.run, place.index);
    QScrollBar *bar = verticalScrollBar();
    bar->setValue(bar->value() + std::min(0, cell.top() - legendHeight)
                  + std::max(0, cell.bottom() + 3 - viewport()->height()));
    emit episodePicked(episode->runId, episode->id);
}

void TaskGrid::mousePressEvent(QMouseEvent *event)
{
    pick(placeAt(event->pos()));
}

void TaskGrid::keyPressEvent(QKeyEvent *event)
{
    const Place place = currentPlace();
    const int key = event->key();
    const int down = (key == Qt::Key_Down ? 1 : 0) - (key == Qt::Key_Up ? 1 : 0);
    const int right = (key == Qt::Key_Right ? 1 : 0) - (key == Qt::Key_Left ? 1 : 0);
    if (down == 0 && right == 0) {
        QAbstractScrollArea::keyPressEvent(event);
        return;
    }
    Place next{place.run + down, place.index + right};
    while (next.index >= 0 && next.index < m_runs.value(next.run).size() && episodeAt(next) == nullptr)
        next = {next.run + down, next.index + right};
    pick(next);
}

bool TaskGrid::viewportEvent(QEvent *event)
{
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    const Place place = placeAt(help->pos());
    QString text;
    if (const Episode *episode = episodeAt(place))
        text = withArgs(tr("%1, repeat %2\n%3: %4\n%5"), episode->taskId, episode->repeat,
                        m_labels.value(place.run), describeState(*episode), excerpt(episode->problem, 200));
    QToolTip::showText(help->globalPos(), plainToolTip(text.trimmed()), this);
    return true;
}

} // namespace dwb
