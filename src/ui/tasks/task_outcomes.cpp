#include "ui/tasks/task_outcomes.h"

#include "reading/run_matrix.h"
#include "ui/tasks/outcome_cell.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>

namespace dwb {
namespace {

constexpr qsizetype mostRunsInWords = 12;

} // namespace

TaskOutcomes::TaskOutcomes(QWidget *parent) : QTableWidget(parent), m_cells(new OutcomeDelegate(this))
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setItemDelegate(m_cells);
    setMouseTracking(true);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
    connect(this, &QTableWidget::clicked, this, &TaskOutcomes::open);
    connect(this, &QTableWidget::entered, this, [this](const QModelIndex &index) {
        viewport()->setCursor(runIdOfOutcome(index) != 0 ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void TaskOutcomes::display(const QList<Episode> &episodes, const QList<Run> &selected, const QList<Run> &all)
{
    const auto hasTask = [&](const Run &run) {
        return std::ranges::count(episodes, run.id, &Episode::runId) > 0;
    };
    const bool hasSelected = std::ranges::any_of(selected, hasTask);
    Group chosen{tr("Selected experiments")};
    Group others{tr("Other runs")};
    Group calibration{tr("Calibration")};
    for (const Run &run : all) {
        // An experiment is shown whole, or a run that is not ticked would leave a hole that reads "not run".
        const bool isChosen =
            hasSelected && std::ranges::count(selected, run.experimentId, &Run::experimentId) > 0;
        if (run.calibrates() && hasTask(run))
            calibration.runs << run;
        else if (!run.calibrates() && isChosen)
            chosen.runs << run;
        else if (hasTask(run))
            others.runs << run;
    }
    QList<Group> groups{chosen, others, calibration};
    groups.removeIf([](const Group &group) { return group.runs.isEmpty(); });
    if (episodes == m_episodes && groups == m_groups)
        return;
    m_episodes = episodes;
    m_groups = groups;

    const int row = currentRow();
    const int column = currentColumn();
    const int scrolled = verticalScrollBar()->value();
    setRowCount(0);
    setColumnCount(0);
    m_cells->setCompact(chosen.runs.size() + others.runs.size() > mostRunsInWords);
    verticalHeader()->setDefaultSectionSize(scaled(m_cells->isCompact() ? 24 : 30));
    const auto hasTwoNames = [](const Group &group) { return matrixOf(group.runs).labelCount() > 1; };
    m_nameColumns = m_cells->isCompact() && std::ranges::any_of(groups, hasTwoNames) ? 2 : 1;
    for (const Group &group : std::as_const(groups))
        addGroup(group, groups != QList{chosen});
    setCurrentCell(row, column);
    fitColumns();
    updateGeometries();
    verticalScrollBar()->setValue(scrolled);
    updateGeometry();
}

void TaskOutcomes::addGroup(const Group &group, bool isTitled)
{
    const RunMatrix matrix = matrixOf(group.runs);
    const qsizetype width = matrix.columns.size();
    if (isTitled || width > 1) {
        const int row = addRow(isTitled ? group.title : QString(), TextStyle::Small, width);
        for (int column = 0; column < width; ++column)
            setItem(row, m_nameColumns + column, outcomeText(matrix.columns[column], TextStyle::Small));
    }
    QString lastName;
    for (const RunMatrix::Row &ofMatrix : matrix.rows) {
        QStringList labels = ofMatrix.labels;
        // Below another group's columns, only the run's whole name says what a result is of.
        if (width == 1 && group != m_groups.first() && !group.runs.first().calibrates())
            labels = {group.runs[ofMatrix.runs.first()].name};
        labels.removeAll(QString());
        const QString between = QStringLiteral(" · ");
        const QString name = m_nameColumns == 1 ? labels.join(between) : labels.value(0);
        const int row = addRow(name == lastName ? QString() : name, TextStyle::Medium, width);
        if (m_nameColumns > 1)
            setItem(row, 1, outcomeText(labels.mid(1).join(between), TextStyle::Body));
        lastName = name;
        for (int column = 0; column < ofMatrix.runs.size(); ++column) {
            const Run run = group.runs.value(ofMatrix.runs[column]);
            setItem(row, m_nameColumns + column, outcomeOf(run, episodesOf(run.id), width == 1));
        }
    }
}

int TaskOutcomes::addRow(const QString &label, TextStyle style, qsizetype results)
{
    const int row = rowCount();
    setRowCount(row + 1);
    setColumnCount(std::max(columnCount(), m_nameColumns + static_cast<int>(results)));
    setItem(row, 0, outcomeText(label, style));
    return row;
}

// Names are always whole, and the results share what is left.
void TaskOutcomes::fitColumns()
{
    // A column is as wide whichever verdicts it has, so that it stays in place from task to task.
    const int usualWidth = m_cells->isCompact() ? 0 : usualOutcomeWidth();
    QList<int> widths(columnCount(), usualWidth + 2 * space::small);
    for (int column = 0; column < columnCount(); ++column) {
        for (int row = 0; row < rowCount(); ++row)
            widths[column] = std::max(widths[column], sizeHintForIndex(model()->index(row, column)).width());
    }
    const int spare = std::max(0, viewport()->width() - std::accumulate(widths.begin(), widths.end(), 0));
    const int forNames = std::min(spare, space::page);
    for (int column = 0; column < columnCount(); ++column)
        setColumnWidth(column,
                       widths[column] + (column == 0 ? forNames : (spare - forNames) / (columnCount() - 1)));
}

QSize TaskOutcomes::sizeHint() const
{
    const int ofBar = horizontalScrollBar()->maximum() > 0 ? horizontalScrollBar()->sizeHint().height() : 0;
    return {QTableWidget::sizeHint().width(), verticalHeader()->length() + ofBar};
}

QSize TaskOutcomes::minimumSizeHint() const
{
    return {0, std::min(verticalHeader()->length(), 3 * verticalHeader()->defaultSectionSize())};
}

QList<Episode> TaskOutcomes::episodesOf(qint64 runId) const
{
    QList<Episode> episodes;
    for (const Episode &episode : m_episodes) {
        if (episode.runId == runId)
            episodes << episode;
    }
    return episodes;
}

void TaskOutcomes::open(const QModelIndex &index)
{
    const QList<Episode> episodes = episodesOf(runIdOfOutcome(index));
    if (episodes.size() == 1)
        emit episodeWanted(episodes.first().runId, episodes.first().id);
    if (episodes.size() < 2)
        return;
    auto *repeats = new QMenu(this);
    repeats->setAttribute(Qt::WA_DeleteOnClose);
    for (const Episode &episode : episodes)
        repeats->addAction(describeRepeat(episode), this,
                           [this, runId = episode.runId, id = episode.id] { emit episodeWanted(runId, id); });
    repeats->popup(viewport()->mapToGlobal(visualRect(index).bottomLeft()));
}

void TaskOutcomes::keyPressEvent(QKeyEvent *event)
{
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter || event->key() == Qt::Key_Space)
        open(currentIndex());
    else
        QTableWidget::keyPressEvent(event);
}

void TaskOutcomes::resizeEvent(QResizeEvent *event)
{
    QTableWidget::resizeEvent(event);
    fitColumns();
}

} // namespace dwb
