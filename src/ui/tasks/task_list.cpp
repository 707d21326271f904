#include "ui/tasks/task_list.h"

#include "analysis/contrasts.h"
#include "analysis/difficulty.h"
#include "reading/factor_names.h"
#include "scoring/task_writers.h"
#include "ui/kit/row_list.h"
#include "ui/kit/widgets.h"

#include <QScopedValueRollback>

namespace dwb {
namespace {

ListRow rowOfTask(const Task &task, const TaskTally &tally, bool isSetAside)
{
    QStringList about{levelTitle(difficultyFactor, task.difficulty), titleOf(task).remove('`')};
    about.removeAll(QString());
    // All rows have one height, so each needs a second line.
    ListRow row{.title = task.id,
                .subtitle = about.isEmpty() ? TaskList::tr("No issue") : about.join(QStringLiteral(" · "))};
    if (isSetAside) {
        row.chip = TaskList::tr("set aside");
        row.chipTone = Tone::Warning;
    } else if (tally.graded > 0) {
        row.chip = withArgs(TaskList::tr("%1 of %2"), tally.resolved, tally.graded);
        row.chipTone = toneOfTally(tally);
    }
    return row;
}

QString describeTally(const TaskTally &tally)
{
    if (tally.graded == 0)
        return {};
    return TaskList::tr("Resolved in %1 of %n graded episode(s) of the selected runs", nullptr, tally.graded)
        .arg(tally.resolved);
}

// A row is measured as if it had all the width that it wants, so that its subtitle keeps to one line.
class TaskRowDelegate : public RowDelegate
{
public:
    explicit TaskRowDelegate(QObject *parent) : RowDelegate(Look::Ruled, parent) {}

    QSize sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const override
    {
        QStyleOptionViewItem unbounded;
        unbounded.rect.setWidth(QWIDGETSIZE_MAX);
        return RowDelegate::sizeHint(unbounded, index);
    }
};

} // namespace

void sortTasks(QList<Task> &tasks, TaskOrder order, const QMap<QString, TaskTally> &tallies)
{
    const auto byShareResolved = [&](const Task &task) {
        const TaskTally tally = tallies.value(task.id);
        const double share = tally.resolved / std::max(1.0, 1.0 * tally.graded);
        return std::pair(tally.graded == 0, order == TaskOrder::MostResolved ? -share : share);
    };
    const auto isHarder = [](const QString &one, const QString &other) {
        return !one.isEmpty() && (other.isEmpty() || isEasier(other, one));
    };
    switch (order) {
    case TaskOrder::OfSuite:
        break;
    case TaskOrder::FewestResolved:
    case TaskOrder::MostResolved:
        std::ranges::stable_sort(tasks, {}, byShareResolved);
        break;
    case TaskOrder::Easiest:
        std::ranges::stable_sort(tasks, isEasier, &Task::difficulty);
        break;
    case TaskOrder::Hardest:
        std::ranges::stable_sort(tasks, isHarder, &Task::difficulty);
        break;
    case TaskOrder::Name:
        std::ranges::stable_sort(tasks, {}, &Task::id);
        break;
    case TaskOrder::Persona:
        std::ranges::stable_sort(tasks, {}, &Task::persona);
        break;
    case TaskOrder::FirstMessage:
        std::ranges::stable_sort(tasks, {}, &Task::firstMessage);
        break;
    }
}

Tone toneOfTally(const TaskTally &tally)
{
    if (tally.graded == 0)
        return Tone::Quiet;
    if (tally.resolved == 0)
        return Tone::Bad;
    return tally.resolved == tally.graded ? Tone::Good : Tone::Quiet;
}

// Only the rows in view are put into words.
class TaskList::Model : public QAbstractListModel
{
public:
    using QAbstractListModel::QAbstractListModel;

    const QList<Task> &tasks() const { return m_tasks; }

    // Says whether the rows are others than before.
    bool set(const QList<Task> &tasks, const QMap<QString, TaskTally> &tallies,
             const QSet<QString> &setAsideIds)
    {
        const bool areOthers = !std::ranges::equal(tasks, m_tasks, {}, &Task::id, &Task::id);
        if (areOthers)
            beginResetModel();
        m_tasks = tasks;
        m_tallies = tallies;
        m_setAsideIds = setAsideIds;
        if (areOthers)
            endResetModel();
        else if (!tasks.isEmpty())
            emit dataChanged(index(0), index(rowCount({}) - 1));
        return areOthers;
    }

    int rowCount(const QModelIndex &parent) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_tasks.size());
    }

    QVariant data(const QModelIndex &index, int role) const override
    {
        const Task &task = m_tasks[index.row()];
        const TaskTally tally = m_tallies.value(task.id);
        switch (role) {
        case Qt::DisplayRole:
            return task.id;
        case ListRow::role:
            return QVariant::fromValue(rowOfTask(task, tally, m_setAsideIds.contains(task.id)));
        case Qt::AccessibleDescriptionRole:
            return describeTally(tally);
        case Qt::ToolTipRole:
            return plainToolTip(
                QStringList{task.id, titleOf(task), describeTally(tally)}.join('\n').trimmed());
        default:
            return {};
        }
    }

private:
    QList<Task> m_tasks;
    QMap<QString, TaskTally> m_tallies;
    QSet<QString> m_setAsideIds;
};

TaskList::TaskList(QWidget *parent) : QListView(parent), m_model(new Model(this))
{
    setFrameShape(NoFrame);
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new TaskRowDelegate(this));
    QListView::setModel(m_model);
    const auto tell = [this] {
        if (!m_isUpdating)
            emit picked();
    };
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, tell);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, tell);
}

void TaskList::display(const QList<Task> &tasks, const QMap<QString, TaskTally> &tallies,
                       const QSet<QString> &setAsideIds)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QString currentId = currentTask().id;
    const QStringList selected = selectedIds();
    if (!m_model->set(tasks, tallies, setAsideIds))
        return;
    // A live run sorts the list anew, which must not take the reader away from where they have scrolled to.
    setAutoScroll(false);
    setCurrentTask(currentId);
    setAutoScroll(true);
    const QSet wanted(selected.begin(), selected.end());
    QItemSelection kept;
    for (int row = 0; row < tasks.size(); ++row) {
        if (wanted.contains(tasks[row].id))
            kept.select(m_model->index(row), m_model->index(row));
    }
    if (!kept.isEmpty())
        selectionModel()->select(kept, QItemSelectionModel::ClearAndSelect);
}

const QList<Task> &TaskList::tasks() const
{
    return m_model->tasks();
}

Task TaskList::currentTask() const
{
    return m_model->tasks().value(currentIndex().row());
}

void TaskList::setCurrentTask(const QString &id)
{
    const QScopedValueRollback updating(m_isUpdating, true);
    const QList<Task> &tasks = m_model->tasks();
    const auto found = std::ranges::find(tasks, id, &Task::id);
    const int row = found == tasks.end() ? 0 : static_cast<int>(found - tasks.begin());
    selectionModel()->setCurrentIndex(m_model->index(row), QItemSelectionModel::ClearAndSelect);
}

QStringList TaskList::selectedIds() const
{
    QModelIndexList rows = selectionModel()->selectedIndexes();
    std::ranges::sort(rows, {}, &QModelIndex::row);
    QStringList ids;
    for (const QModelIndex &row : std::as_const(rows))
        ids << m_model->tasks()[row.row()].id;
    return ids;
}

} // namespace dwb
