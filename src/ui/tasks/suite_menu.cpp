#include "ui/tasks/suite_menu.h"

#include "formats/input/starter_suite.h"
#include "tasks/suite_editing.h"
#include "tasks/suite_folder.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_suite_export_dialog.h"
#include "ui_suite_split_dialog.h"

#include <QFileDialog>

namespace dwb {
namespace {

std::optional<SuiteExport> askWhereToExport(QWidget *parent, const QString &suiteName)
{
    QDialog dialog(parent);
    Ui::SuiteExportDialog form;
    form.setupUi(&dialog);
    QPushButton *start = form.buttons->button(QDialogButtonBox::Ok);
    start->setText(SuiteMenu::tr("&Export"));
    start->setEnabled(false);
    QObject::connect(form.folder, &QLineEdit::textChanged, start,
                     [start](const QString &text) { start->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(form.browse, &QPushButton::clicked, &dialog, [&] {
        const QString folder = QFileDialog::getExistingDirectory(&dialog, dialog.windowTitle());
        if (!folder.isEmpty())
            form.folder->setText(folder);
    });
    if (!isAccepted(dialog, form.buttons))
        return std::nullopt;
    QString folder = form.folder->text().trimmed();
    if (folder.startsWith("~/"))
        folder.replace(0, 1, QDir::homePath());
    return SuiteExport{suiteName, folder, form.repoUrl->text().trimmed()};
}

std::optional<QDate> askForCutOff(QWidget *parent, const QList<Task> &tasks)
{
    QDialog dialog(parent);
    Ui::SuiteSplitDialog form;
    form.setupUi(&dialog);
    form.buttons->button(QDialogButtonBox::Ok)->setText(SuiteMenu::tr("&Split"));
    const std::pair<QDate, QDate> span = datesOf(tasks);
    const auto showCounts = [&] {
        const DatedTasks dated = splitByDate(tasks, form.cutOff->date());
        form.counts->setText(
            withArgs(SuiteMenu::tr("The tasks date from %1 to %2. Up to the cut-off: %3. After it: %4."),
                     span.first.toString(Qt::ISODate), span.second.toString(Qt::ISODate), dated.until.size(),
                     dated.after.size()));
    };
    form.cutOff->setDate(span.first.addDays(span.first.daysTo(span.second) / 2));
    QObject::connect(form.cutOff, &QDateEdit::dateChanged, &dialog, showCounts);
    showCounts();
    if (!isAccepted(dialog, form.buttons))
        return std::nullopt;
    return form.cutOff->date();
}

} // namespace

SuiteMenu::SuiteMenu(Session &session, QWidget *page)
    : QMenu(page), m_session(session), m_export(addAction(tr("&Export the suite for git…"))),
      m_split(addAction(tr("&Split the suite by a model’s cut-off…"))),
      m_remove(addAction(tr("&Remove the selected tasks…")))
{
    connect(m_export, &QAction::triggered, this, &SuiteMenu::exportForGit);
    connect(m_split, &QAction::triggered, this, &SuiteMenu::split);
    connect(m_remove, &QAction::triggered, this, &SuiteMenu::removeSelected);
    page->addActions(actions());
}

void SuiteMenu::setSuite(const Suite &suite, const QList<Task> &tasks, const QStringList &selectedIds)
{
    if (suite != m_suite || suite.id == 0)
        m_split->setEnabled(suite.id != 0 && datesOf(tasks).first.isValid());
    m_suite = suite;
    m_tasks = tasks;
    m_selectedIds = selectedIds;
    m_export->setEnabled(suite.id != 0);
    m_remove->setEnabled(suite.id != 0 && suite.name != starterSuiteName && !selectedIds.isEmpty());
}

void SuiteMenu::exportForGit()
{
    const std::optional<SuiteExport> request = askWhereToExport(parentWidget(), m_suite.name);
    if (!request)
        return;
    ProgressDialog::run<ExportedSuite>(
        parentWidget(), tr("Writing the tasks"),
        [workspace = m_session.workspace(),
         wanted = *request](const Watcher &, const Cancellation &) -> Result<ExportedSuite> {
            const auto database = DWB_TRY(workspace->reader());
            return exportSuite(*database, wanted);
        },
        [this, folder = request->folder](const Result<ExportedSuite> &exported) {
            if (exported)
                emit reported(QStringList{describe(*exported, folder)} + exported->warnings,
                              exported->warnings.isEmpty() ? Tone::Good : Tone::Warning);
            else
                emit reported({exported.error().message}, Tone::Bad);
        });
}

void SuiteMenu::split()
{
    const QString name = m_suite.name;
    const std::optional<QDate> cutOff = askForCutOff(parentWidget(), m_tasks);
    if (!cutOff)
        return;
    m_session.perform<SuiteSplit>(
        this, [name, day = *cutOff](Workspace &workspace) { return splitSuite(workspace, name, day); },
        [this](const Result<SuiteSplit> &parts) {
            emit reported({parts ? describe(*parts) : parts.error().message}, parts ? Tone::Good : Tone::Bad);
        });
}

void SuiteMenu::removeSelected()
{
    const QString name = m_suite.name;
    const QStringList ids = m_selectedIds;
    const QString question = tr("Remove %n task(s) from \"%1\"? Experiments that have started keep theirs.",
                                nullptr, static_cast<int>(ids.size()));
    if (!confirm(parentWidget(), tr("Remove tasks"), question.arg(name), tr("Remove")))
        return;
    m_session.perform<Suite>(
        this, [name, ids](Workspace &workspace) { return removeTasks(workspace, name, ids); },
        [this](const Result<Suite> &suite) {
            emit reported({suite ? describeSize(*suite) : suite.error().message},
                          suite ? Tone::Good : Tone::Bad);
        });
}

} // namespace dwb
