#include "ui/tasks/prepare_dialog.h"

#include "base/disk_space.h"
#include "base/text.h"
#include "formats/experiment/experiment_file.h"
#include "runner/control.h"
#include "sandbox/build_sources.h"
#include "ui/kit/icons.h"
#include "ui/kit/table_model.h"
#include "ui_prepare_dialog.h"

#include <QFileDialog>

namespace dwb {
namespace {

Cell preparationCell(const PreparedTask &task, bool isRunning)
{
    using State = Preparedness::State;
    const State state = task.preparedness.state;
    // Sorted by state, what needs attention comes first.
    if (isRunning && task.preparedness.isUnderWay)
        return {.text = PrepareDialog::tr("preparing"),
                .sortValue = 0,
                .tone = Tone::Active,
                .iconName = "hourglass-split"};
    if (state == State::SetAside)
        return {.text = describe(state),
                .sortValue = 1,
                .tone = Tone::Warning,
                .iconName = "exclamation-triangle"};
    if (state == State::Ready)
        return {.text = describe(state), .sortValue = 2, .tone = Tone::Good, .iconName = "check-lg"};
    return {.text = describe(state), .sortValue = 3, .tone = Tone::Quiet, .iconName = "dash"};
}

TableRow preparationRow(const PreparedTask &task, bool isRunning)
{
    const QString remark = remarkOn(task);
    const qint64 bytes = task.note ? task.note->bytes : 0;
    return {task.id,
            {{task.id},
             preparationCell(task, isRunning),
             {.text = task.note ? describeSize(bytes) : QString(), .sortValue = bytes},
             {.text = excerpt(remark, 300),
              .tone = task.cause.isEmpty() ? Tone::Quiet : Tone::Plain,
              .toolTip = remark}}};
}

} // namespace

PrepareDialog::PrepareDialog(Session &session, Launcher &launcher, TasksInView tasks, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::PrepareDialog>()), m_session(session), m_launcher(launcher),
      m_inView(std::move(tasks))
{
    m_ui->setupUi(this);
    setWindowTitle(tr("Prepare %1").arg(m_inView.suite.name));
    m_ui->header->setTitle(windowTitle());
    m_table = new TableModel(m_ui->tasks,
                             {{tr("Task")}, {tr("State")}, {tr("Size"), Qt::AlignRight}, {tr("Note")}}, 3);
    m_ui->tasks->sortByColumn(1, Qt::AscendingOrder);
    m_ui->notice->hide();
    m_ui->pause->hide();

    const auto shown = static_cast<int>(m_inView.shown.size());
    const auto selected = static_cast<int>(m_inView.selectedIds.size());
    m_ui->scope->addItem(shown == m_inView.suite.taskCount
                             ? tr("All %n task(s)", nullptr, shown)
                             : tr("The %n task(s) in the list", nullptr, shown));
    if (selected > 0 && selected < shown)
        m_ui->scope->addItem(tr("The %n selected task(s)", nullptr, selected));
    // One task is always selected, so only several show an intent.
    if (selected > 1 && selected < shown)
        m_ui->scope->setCurrentIndex(1);
    m_ui->sandbox->addItems(sandboxKinds());
    m_ui->workers->setValue(PreparationRequest().workers);

    const BuildSources sources = savedBuildSources();
    m_ui->swebench->setText(sources.swebench);
    m_ui->clones->setText(sources.clones);
    for (QLineEdit *field : {m_ui->swebench, m_ui->clones}) {
        addFolderPicker(field);
        m_ui->fields->setRowVisible(field, std::ranges::any_of(m_inView.shown, isBuildable));
    }

    connect(m_ui->scope, &QComboBox::currentIndexChanged, this, [this] { m_query.restart(); });
    connect(m_ui->tasks, &QTreeView::activated, this, &PrepareDialog::openCurrent);
    connect(m_ui->start, &QPushButton::clicked, this, &PrepareDialog::start);
    connect(m_ui->pause, &QPushButton::clicked, this, &PrepareDialog::pause);
    connect(m_ui->close, &QPushButton::clicked, this, &PrepareDialog::reject);
    m_query.attach(session, this, [this] { load(); });
    measureShared();
}

PrepareDialog::~PrepareDialog() = default;

void PrepareDialog::addFolderPicker(QLineEdit *field)
{
    QAction *choose = field->addAction(iconOf("folder2-open"), QLineEdit::TrailingPosition);
    choose->setText(tr("Choose a folder"));
    connect(choose, &QAction::triggered, this, [this, field] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose a folder"), field->text());
        if (!folder.isEmpty())
            field->setText(folder);
    });
}

QList<Task> PrepareDialog::chosenTasks() const
{
    QList<Task> tasks = m_inView.shown;
    if (m_ui->scope->currentIndex() == 1)
        tasks.removeIf([this](const Task &task) { return !m_inView.selectedIds.contains(task.id); });
    return tasks;
}

void PrepareDialog::load()
{
    m_query.ask<Contents>(
        [suite = m_inView.suite, tasks = chosenTasks()](const Workspace &workspace,
                                                        Database &database) -> Result<Contents> {
            Contents contents;
            contents.tasks = DWB_TRY(loadPreparedTasks(workspace, database, tasks, suite));
            contents.running = DWB_TRY(runningPreparation(workspace, database, suite.name));
            return contents;
        },
        [this](const Result<Contents> &contents) {
            if (contents)
                display(*contents);
            else
                setNotice(m_ui->notice, contents.error().message);
        });
}

void PrepareDialog::display(const Contents &contents)
{
    const bool isRunning = contents.running.has_value();
    if (m_contents.running && !isRunning)
        measureShared();
    // On a computer that has an engine, "auto" would go on in images what was begun without them.
    const auto wasBuilt = [](const PreparedTask &task) {
        return task.preparedness.sandbox.contains(builtEnvironmentsMark);
    };
    if (m_contents.tasks.isEmpty() && std::ranges::any_of(contents.tasks, wasBuilt))
        m_ui->sandbox->setCurrentText("bubblewrap");
    m_contents = contents;
    QList<TableRow> rows;
    for (const PreparedTask &task : contents.tasks)
        rows << preparationRow(task, isRunning);
    m_table->setRows(rows);
    showTiles();

    m_ui->settings->setHidden(isRunning);
    m_ui->start->setHidden(isRunning);
    m_ui->pause->setVisible(isRunning);
    const ExperimentRecord running = contents.running.value_or(ExperimentRecord());
    const bool isPausing = running.instruction == Instruction::Pause;
    m_ui->pause->setDisabled(isPausing);
    if (!isRunning)
        m_ui->status->clear();
    else if (isPausing)
        m_ui->status->setText(tr("Pausing…"));
    else if (running.activity.isEmpty())
        m_ui->status->setText(tr("Testing. It goes on if you close this."));
    else
        m_ui->status->setText(QString(running.activity).replace('\n', QStringLiteral(" · ")));
}

void PrepareDialog::showTiles()
{
    const PreparationTotals totals = totalsOf(m_contents.tasks);
    const auto all = static_cast<int>(m_contents.tasks.size());
    const QLocale numbers;
    m_ui->ready->display({.title = tr("Ready"),
                          .figure = numbers.toString(totals.ready),
                          .unit = tr("of %1").arg(numbers.toString(all)),
                          .share = totals.ready / std::max(1.0, 1.0 * all)});
    m_ui->setAside->display({.title = tr("Set aside"),
                             .figure = numbers.toString(totals.setAside),
                             .note = totals.setAside > 0 ? tr("Double-click one to open it") : QString()});
    Stat room{.title = tr("Built environments"), .figure = describeSize(totals.bytes)};
    if (m_sharedBytes > 0)
        room.note = tr("And %1 that all tasks share").arg(describeSize(m_sharedBytes.value_or(0)));
    m_ui->room->display(room);
}

void PrepareDialog::measureShared()
{
    m_measuring.start([this, workspace = m_session.workspace()](const Cancellation &cancellation,
                                                                const BackgroundJob::Deliver &deliver) {
        const qint64 bytes = sharedEnvironmentBytes(workspace->cacheFolder(), cancellation);
        deliver([this, bytes] {
            m_sharedBytes = bytes;
            showTiles();
        });
    });
}

void PrepareDialog::start()
{
    const Result<void> saved =
        saveBuildSources({m_ui->swebench->text().trimmed(), m_ui->clones->text().trimmed()});
    setNotice(m_ui->notice, saved ? QString() : saved.error().message);
    if (!saved)
        return;
    PreparationRequest request{.suite = m_inView.suite.name,
                               .sandbox = m_ui->sandbox->currentText(),
                               .workers = m_ui->workers->value(),
                               .again = m_ui->again->isChecked()};
    for (const Task &task : chosenTasks())
        request.tasks << task.id;

    m_ui->start->setEnabled(false);
    const auto conclude = [this](const QString &notice, Tone tone) {
        m_ui->start->setEnabled(true);
        setNotice(m_ui->notice, notice, tone);
        m_query.restart();
    };
    m_session.ask<std::optional<Plan>>(
        m_planning,
        [request](const Workspace &workspace, Database &) { return planPreparation(workspace, request); },
        [this, conclude](const Result<std::optional<Plan>> &planned) {
            if (!planned) {
                conclude(planned.error().message, Tone::Bad);
                return;
            }
            const std::optional<Plan> &plan = *planned;
            if (!plan) {
                conclude(tr("Each of these tasks has been prepared."), Tone::Good);
                return;
            }
            m_launcher.launch(*plan, this, [conclude, warnings = plan->warnings](const Result<qint64> &id) {
                conclude(id ? warnings.join('\n') : id.error().message, id ? Tone::Warning : Tone::Bad);
            });
        });
}

void PrepareDialog::pause()
{
    m_session.perform(
        this,
        [name = m_contents.running.value_or(ExperimentRecord()).name](Workspace &workspace) {
            return instruct(workspace, name, Instruction::Pause);
        },
        [this](const Result<void> &done) {
            setNotice(m_ui->notice, done ? QString() : done.error().message);
        });
}

void PrepareDialog::openCurrent()
{
    const QString id = m_table->currentKey().toString();
    const auto task = std::ranges::find(std::as_const(m_contents.tasks), id, &PreparedTask::id);
    if (task == m_contents.tasks.cend() || task->preparedness.faultEpisodeId == 0)
        return;
    emit episodeWanted(task->preparedness.faultRunId, task->preparedness.faultEpisodeId);
    accept();
}

} // namespace dwb
