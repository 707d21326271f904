#include "ui/tasks/task_outcomes.h"

#include "analysis/asking.h"
#include "reading/factor_names.h"
#include "reading/result_wording.h"
#include "reading/run_matrix.h"
#include "reading/wording.h"
#include "ui/kit/chip.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"
#include "ui/tasks/task_list.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// A cell with a run's id is a result, and is painted as a chip. Any other is text.
enum OutcomeRole { RunIdRole = Qt::UserRole, ToneRole, IconNameRole, RemarkRole, TextStyleRole };

// Of the chip that says "unresolved".
int usualOutcomeWidth()
{
    return chipSize(describeState({.state = EpisodeState::Graded}), "x-lg").width();
}

class OutcomeDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        const QString text = index.data().toString();
        const int width = index.data(RunIdRole).isValid()
                              ? chipSize(text, index.data(IconNameRole).toString()).width()
                              : QFontMetrics(fontOf(styleAt(index))).horizontalAdvance(text);
        return {indentAt(index) + width + space::small, 0};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        const bool isResult = index.data(RunIdRole).isValid();
        const QRect rest = option.rect.adjusted(indentAt(index), 0, 0, -1);
        painter->save();
        if (isResult && option.state.testFlag(QStyle::State_MouseOver))
            painter->fillRect(option.rect, surfaceColour(Surface::Hover));
        painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                          surfaceColour(Surface::Line));
        if (isResult)
            paintResult(*painter, rest, index);
        else
            paintText(*painter, rest, index.data().toString(), styleAt(index));
        if (hasKeyboardFocus(option))
            drawFocusRing(*painter, option.rect);
        painter->restore();
    }

private:
    static int indentAt(const QModelIndex &index)
    {
        return index.column() == 0 ? space::large : space::small;
    }
    static TextStyle styleAt(const QModelIndex &index)
    {
        return index.data(TextStyleRole).value<TextStyle>();
    }

    static void paintText(QPainter &painter, const QRect &place, const QString &text, TextStyle style)
    {
        painter.setFont(fontOf(style));
        painter.setPen(toneColour(style == TextStyle::Small ? Tone::Quiet : Tone::Plain));
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine, text);
    }

    static void paintResult(QPainter &painter, QRect place, const QModelIndex &index)
    {
        const QString text = index.data().toString();
        const QString iconName = index.data(IconNameRole).toString();
        const QRect chip = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter,
                                               chipSize(text, iconName), place);
        paintChip(painter, chip, text, index.data(ToneRole).value<Tone>(), iconName);
        // The remarks of resolved and unresolved episodes line up.
        place.setLeft(chip.left() + std::max(chip.width(), usualOutcomeWidth()) + space::small);
        // Where room is short, the remark is only in the tooltip.
        const QString remark = index.data(RemarkRole).toString();
        if (QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(remark) <= place.width())
            paintText(painter, place, remark, TextStyle::Small);
    }
};

QTableWidgetItem *outcomeText(const QString &text, TextStyle style)
{
    auto *item = new QTableWidgetItem(text);
    item->setData(TextStyleRole, QVariant::fromValue(style));
    item->setFlags(Qt::NoItemFlags);
    return item;
}

std::pair<Tone, QString> toneAndIconOf(const Episode &episode)
{
    if (episode.state == EpisodeState::Graded && episode.resolved)
        return *episode.resolved ? std::pair(Tone::Good, "check-lg") : std::pair(Tone::Bad, "x-lg");
    if (episode.state == EpisodeState::Error)
        return {Tone::Warning, "exclamation-triangle"};
    return {episode.isActive() ? Tone::Active : Tone::Quiet, {}};
}

QString remarkOn(const Episode &episode, bool withSteps)
{
    QStringList parts;
    if (withSteps && episode.attemptId && episode.steps)
        parts << TaskOutcomes::tr("%n step(s)", nullptr, *episode.steps);
    const std::optional<DialogueMeasures> measures = measuresBy(bestCounter({episode}), episode);
    if (measures && measures->questions() > 0)
        parts << TaskOutcomes::tr("%n question(s)", nullptr, measures->questions());
    return parts.join(QStringLiteral(" · "));
}

// The matrix of the runs, with the titles that the window has for their levels.
RunMatrix titledMatrixOf(const QList<Run> &runs)
{
    RunMatrix matrix = matrixOf(runs);
    if (matrix.columns.size() == 1) {
        const QStringList titles = runTitles(runs);
        for (RunMatrix::Row &row : matrix.rows)
            row.labels = {titles.value(row.runs.first())};
        return matrix;
    }
    QHash<QString, QString> titles;
    for (const QString &factor : varyingFactors(runs)) {
        for (const QString &level : levelsAmong(factor, runs))
            titles[level] = levelTitle(factor, level);
    }
    const auto giveTitles = [&](QStringList &levels) {
        for (QString &level : levels)
            level = titles.value(level, level);
    };
    giveTitles(matrix.columns);
    for (RunMatrix::Row &row : matrix.rows)
        giveTitles(row.labels);
    return matrix;
}

QString describeRepeat(const Episode &episode)
{
    return withArgs(TaskOutcomes::tr("Repeat %1: %2"), episode.repeat, describeState(episode));
}

// The episodes are one run's repeats of the task.
QTableWidgetItem *outcomeOf(const Run &run, const QList<Episode> &episodes, bool isAloneInRow)
{
    if (episodes.isEmpty())
        return outcomeText(TaskOutcomes::tr("not run"), TextStyle::Small);
    const Episode &first = episodes.first();
    auto [tone, iconName] = toneAndIconOf(first);
    QString text = describeState(first);
    QString remark = remarkOn(first, isAloneInRow);
    QStringList tip{run.name, describeEffort(first)};
    if (episodes.size() > 1) {
        TaskTally tally;
        tip = {run.name};
        for (const Episode &episode : episodes) {
            tally.graded += episode.resolved ? 1 : 0;
            tally.resolved += episode.resolved == true ? 1 : 0;
            tip << describeRepeat(episode);
        }
        remark = TaskOutcomes::tr("%n repeat(s)", nullptr, static_cast<int>(episodes.size()));
        if (tally.graded > 0) {
            text = withArgs(TaskOutcomes::tr("%1 of %2 resolved"), tally.resolved, tally.graded);
            tone = toneOfTally(tally);
            iconName.clear();
        }
    }
    auto *item = new QTableWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled);
    item->setData(RunIdRole, run.id);
    item->setData(ToneRole, QVariant::fromValue(tone));
    item->setData(IconNameRole, iconName);
    item->setData(RemarkRole, remark);
    item->setData(Qt::AccessibleDescriptionRole, run.name);
    item->setToolTip(plainToolTip(tip.join('\n').trimmed()));
    return item;
}

} // namespace

TaskOutcomes::TaskOutcomes(QWidget *parent) : QTableWidget(parent)
{
    setFrameShape(NoFrame);
    setShowGrid(false);
    setTabKeyNavigation(false);
    setSelectionMode(NoSelection);
    setEditTriggers(NoEditTriggers);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Maximum);
    setItemDelegate(new OutcomeDelegate(this));
    setMouseTracking(true);
    horizontalHeader()->hide();
    verticalHeader()->hide();
    verticalHeader()->setMinimumSectionSize(0);
    verticalHeader()->setDefaultSectionSize(scaled(30));
    connect(horizontalScrollBar(), &QScrollBar::rangeChanged, this, &QWidget::updateGeometry);
    connect(this, &QTableWidget::clicked, this, &TaskOutcomes::open);
    connect(this, &QTableWidget::entered, this, [this](const QModelIndex &index) {
        viewport()->setCursor(index.data(RunIdRole).isValid() ? Qt::PointingHandCursor : Qt::ArrowCursor);
    });
}

void TaskOutcomes::display(const QList<Episode> &episodes, const QList<Run> &selected, const QList<Run> &all)
{
    const auto hasTask = [&](const Run &run) {
        return std::ranges::count(episodes, run.id, &Episode::runId) > 0;
    };
    const bool hasSelected = std::ranges::any_of(selected, hasTask);
    Group chosen{tr("Selected runs")};
    Group others{tr("Other runs")};
    Group calibration{tr("Calibration")};
    for (const Run &run : all) {
        const bool isChosen = hasSelected && std::ranges::count(selected, run.id, &Run::id) > 0;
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
    const RunMatrix matrix = titledMatrixOf(group.runs);
    const qsizetype width = matrix.columns.size();
    if (isTitled || width > 1) {
        const int row = addRow(isTitled ? group.title : QString(), TextStyle::Small, width);
        for (int column = 0; column < width; ++column)
            setItem(row, 1 + column, outcomeText(matrix.columns[column], TextStyle::Small));
    }
    for (const RunMatrix::Row &ofMatrix : matrix.rows) {
        QStringList labels = ofMatrix.labels;
        labels.removeAll(QString());
        const int row = addRow(labels.join(QStringLiteral(" · ")), TextStyle::Medium, width);
        for (int column = 0; column < ofMatrix.runs.size(); ++column) {
            const Run run = group.runs.value(ofMatrix.runs[column]);
            setItem(row, 1 + column, outcomeOf(run, episodesOf(run.id), width == 1));
        }
    }
}

int TaskOutcomes::addRow(const QString &label, TextStyle style, qsizetype results)
{
    const int row = rowCount();
    setRowCount(row + 1);
    setColumnCount(std::max(columnCount(), 1 + static_cast<int>(results)));
    setItem(row, 0, outcomeText(label, style));
    return row;
}

// Names are always whole, and the results share what is left.
void TaskOutcomes::fitColumns()
{
    // A column is as wide whichever verdicts it has, so that it stays in place from task to task.
    QList<int> widths(columnCount(), usualOutcomeWidth() + 2 * space::small);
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
    const QList<Episode> episodes = episodesOf(index.data(RunIdRole).toLongLong());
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
