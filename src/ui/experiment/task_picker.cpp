#include "ui/experiment/task_picker.h"

#include "base/text.h"
#include "reading/factor_names.h"
#include "runner/task_selection.h"
#include "store/suites.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui_task_picker.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace dwb {
namespace {

// Each value alone, and a file's own list as one more choice.
void offerValues(QComboBox *box, const QList<Task> &tasks, QString Task::*member, const QStringList &loaded,
                 const QString &any)
{
    QStringList values;
    for (const Task &task : tasks)
        values << task.*member;
    values.removeAll(QString());
    values.removeDuplicates();
    values.sort();
    QList<std::pair<QString, QVariant>> choices{{any, QStringList()}};
    for (const QString &value : std::as_const(values))
        choices.emplaceBack(value, QStringList{value});
    if (loaded.size() > 1 || (!loaded.isEmpty() && !values.contains(loaded.first())))
        choices.emplaceBack(loaded.join(", "), loaded);
    const QSignalBlocker blocker(box);
    offer(box, choices);
    box->setCurrentIndex(box->findData(loaded));
}

// Adds the start of a task's first message or issue, and its difficulty, to the list's own tick and id.
class TaskRowDelegate : public QStyledItemDelegate
{
public:
    TaskRowDelegate(const QList<Task> &tasks, QObject *parent) : QStyledItemDelegate(parent), m_tasks(tasks)
    {
    }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        return {QStyledItemDelegate::sizeHint(option, index).width(), scaled(32)};
    }

    void paint(QPainter *painter, const QStyleOptionViewItem &option, const QModelIndex &index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (index.row() >= m_tasks.size())
            return;
        const Task &task = m_tasks[index.row()];
        const QString &gist = task.firstMessage.isEmpty() ? task.issue : task.firstMessage;
        const int idWidth = std::max(sizeHint(option, index).width() + space::small, scaled(230));
        const QRect rest = option.rect.adjusted(idWidth, 0, -space::small, 0);
        const QFontMetrics metrics(fontOf(TextStyle::Small));
        const QString difficulty = levelTitle(difficultyFactor, task.difficulty);
        const int room = rest.width() - metrics.horizontalAdvance(difficulty) - space::large;
        painter->save();
        painter->setFont(fontOf(TextStyle::Small));
        painter->setPen(toneColour(Tone::Quiet));
        painter->drawText(rest, Qt::AlignVCenter | Qt::AlignRight, difficulty);
        painter->drawText(rest, Qt::AlignVCenter,
                          metrics.elidedText(excerpt(gist.left(400), 200), Qt::ElideRight, room));
        painter->restore();
    }

private:
    const QList<Task> &m_tasks;
};

} // namespace

TaskPicker::TaskPicker(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TaskPicker>())
{
    m_ui->setupUi(this);
    m_ui->taskNotice->hide();
    // The ticks line up with the title of their card.
    m_ui->taskRows->setContentsMargins(space::small, 0, 0, 0);
    m_ui->tasks->setItemDelegate(new TaskRowDelegate(m_tasks, this));
    connect(this, &TaskPicker::edited, this, &TaskPicker::showCount);
    connect(m_ui->seed, &QLineEdit::textChanged, this, &TaskPicker::edited);
    connect(m_ui->sample, &QSpinBox::valueChanged, this, &TaskPicker::edited);
    connect(m_ui->tasks, &CheckList::ticksChanged, this, &TaskPicker::edited);
    for (const QComboBox *box : {m_ui->repo, m_ui->difficulty}) {
        connect(box, &QComboBox::currentIndexChanged, this, &TaskPicker::hideOthers);
        connect(box, &QComboBox::currentIndexChanged, this, &TaskPicker::edited);
    }
    connect(m_ui->suite, &QComboBox::currentIndexChanged, this, [this] {
        m_loadedTicks.clear();
        m_loadedFilter = {};
        loadTasks();
        emit edited();
    });
    connect(m_ui->search, &QLineEdit::textChanged, this, &TaskPicker::hideOthers);
    connect(m_ui->allTasks, &QPushButton::clicked, this, [this] { m_ui->tasks->tickShown(true); });
    connect(m_ui->noTasks, &QPushButton::clicked, this, [this] { m_ui->tasks->tickShown(false); });
}

TaskPicker::~TaskPicker() = default;

void TaskPicker::load(Session &session, const QList<Suite> &suites, const Experiment &experiment)
{
    m_session = &session;
    m_suites = suites;
    m_loadedTicks = experiment.tasks;
    m_loadedFilter = experiment.filter;
    const QSignalBlocker blocker(m_ui->suite);
    m_ui->suite->clear();
    for (const Suite &suite : suites)
        m_ui->suite->addItem(suite.name, suite.id);
    if (m_ui->suite->findText(experiment.suite) < 0)
        m_ui->suite->addItem(experiment.suite);
    m_ui->suite->setCurrentText(experiment.suite);
    loadTasks();
    m_ui->sample->setValue(experiment.sample.value_or(0));
    m_ui->seed->setText(QString::number(experiment.seed));
}

void TaskPicker::refresh(const QList<Suite> &suites)
{
    Experiment chosen;
    if (suites != m_suites && saveTo(chosen))
        load(*m_session, suites, chosen);
}

void TaskPicker::loadTasks()
{
    m_isLoading = true;
    m_session->ask<QList<Task>>(
        m_question,
        [id = m_ui->suite->currentData().toLongLong()](const Workspace &, Database &database) {
            return dwb::loadTasks(database, id);
        },
        [this](const Result<QList<Task>> &tasks) { showTasks(tasks.value_or(QList<Task>())); });
}

void TaskPicker::showTasks(const QList<Task> &tasks)
{
    m_tasks = tasks;
    const auto silent = static_cast<int>(std::ranges::count(tasks, QString(), &Task::firstMessage));
    const QString advice = tr("This suite has %n task(s) without a first message. Draft those on the Tasks "
                              "page, or use only the full issue as condition.",
                              nullptr, silent);
    setNotice(m_ui->taskNotice, silent > 0 ? advice : QString(), Tone::Quiet);
    QList<CheckList::Choice> choices;
    QStringList all;
    for (const Task &task : tasks) {
        choices.append({task.id, task.id, task.firstMessage});
        all << task.id;
    }
    m_ui->tasks->setChoices(choices, m_loadedTicks.isEmpty() ? all : m_loadedTicks);
    offerValues(m_ui->repo, tasks, &Task::repo, m_loadedFilter.repos, tr("Any repository"));
    offerValues(m_ui->difficulty, tasks, &Task::difficulty, m_loadedFilter.difficulties,
                tr("Any difficulty"));
    hideOthers();
    m_isLoading = false;
    showCount();
    emit loaded();
}

TaskFilter TaskPicker::filter() const
{
    return {m_ui->repo->currentData().toStringList(), m_ui->difficulty->currentData().toStringList(),
            m_loadedFilter.ids};
}

void TaskPicker::hideOthers()
{
    const QString words = m_ui->search->text();
    const TaskFilter wanted = filter();
    for (int row = 0; row < m_tasks.size(); ++row) {
        const Task &task = m_tasks[row];
        const bool isFound =
            (task.id + ' ' + task.difficulty + ' ' + task.firstMessage).contains(words, Qt::CaseInsensitive);
        m_ui->tasks->item(row)->setHidden(!isFound || !passes(task, wanted));
    }
}

int TaskPicker::chosenCount() const
{
    const TaskFilter wanted = filter();
    int count = 0;
    for (int row = 0; row < m_tasks.size(); ++row) {
        if (m_ui->tasks->item(row)->checkState() == Qt::Checked && passes(m_tasks[row], wanted))
            ++count;
    }
    return count;
}

void TaskPicker::showCount()
{
    m_ui->taskHeader->setSubtitle(
        withArgs(tr("%1 of %n ticked", nullptr, static_cast<int>(m_tasks.size())), chosenCount()));
}

Result<void> TaskPicker::saveTo(Experiment &experiment) const
{
    experiment.suite = m_ui->suite->currentText();
    experiment.sample = positive(m_ui->sample->value());
    bool seedIsWhole = false;
    experiment.seed = m_ui->seed->text().toLongLong(&seedIsWhole);
    if (!seedIsWhole)
        return badInput(tr("The seed must be a whole number."));
    // The list still shows the tasks of the suite before.
    if (m_isLoading) {
        experiment.filter = m_loadedFilter;
        experiment.tasks = m_loadedTicks;
        return {};
    }
    experiment.filter = filter();
    experiment.tasks = m_ui->tasks->ticked();
    if (experiment.tasks.isEmpty() && m_ui->tasks->count() > 0)
        return badInput(tr("Tick at least one task."));
    if (experiment.tasks.size() == m_ui->tasks->count() && experiment.tasks != m_loadedTicks)
        experiment.tasks.clear();
    return {};
}

} // namespace dwb
