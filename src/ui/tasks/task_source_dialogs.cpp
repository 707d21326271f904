#include "ui/tasks/task_source_dialogs.h"

#include "base/text.h"
#include "grading/log_parsers.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_data_set_dialog.h"
#include "ui_own_task_dialog.h"

#include <QFileDialog>
#include <QPushButton>
#include <QRegularExpression>

namespace dwb {

void TaskSourceDialog::read(
    const std::function<Result<TaskBatch>(const Watcher &, const Cancellation &)> &work,
    const QString &suggestedSuite)
{
    auto *buttons = findChild<QDialogButtonBox *>("buttons");
    auto *notice = findChild<QLabel *>("notice");
    buttons->setEnabled(false);
    notice->hide();
    ProgressDialog::run<TaskBatch>(this, windowTitle(), work,
                                   [this, buttons, notice, suggestedSuite](const Result<TaskBatch> &batch) {
                                       buttons->setEnabled(true);
                                       if (batch)
                                           emit tasksRead(*batch, suggestedSuite);
                                       else if (batch.error().kind != ErrorKind::Cancelled)
                                           showProblem(notice, batch.error().message);
                                   });
}

// A failed command's output would not fit into the form.
void TaskSourceDialog::showProblem(QLabel *notice, const QString &message)
{
    const bool isBrief = message.size() <= 300 && message.count('\n') < 3;
    setNotice(notice, isBrief ? message : excerpt(message.section('\n', 0, 0), 300));
    fitHeight();
    if (!isBrief)
        inform(this, windowTitle(), cutMiddle(message, 2000));
}

void TaskSourceDialog::fitHeight()
{
    layout()->activate();
    resize(width(), layout()->totalHeightForWidth(width()));
}

DataSetDialog::DataSetDialog(QWidget *parent)
    : TaskSourceDialog(parent), m_ui(std::make_unique<Ui::DataSetDialog>())
{
    m_ui->setupUi(this);
    for (const KnownDataSet &known : knownDataSets())
        m_ui->repo->addItem(known.source.mid(3));
    QPushButton *start = m_ui->buttons->button(QDialogButtonBox::Ok);
    start->setText(tr("&Download"));
    connect(m_ui->repo, &QComboBox::currentTextChanged, start,
            [start](const QString &name) { start->setEnabled(!name.trimmed().isEmpty()); });
    m_ui->more->unfolds(m_ui->rare);
    connect(m_ui->more, &QPushButton::toggled, this, &DataSetDialog::fitHeight);
    fitHeight();
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &DataSetDialog::download);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

DataSetDialog::~DataSetDialog() = default;

void DataSetDialog::setAddress(const QString &address)
{
    m_ui->repo->setCurrentText(address.mid(3));
}

void DataSetDialog::download()
{
    static const QRegularExpression prefix(R"(\A(hf:|https?://[^/]+/datasets/))");
    const TaskSource source{"hf:" + m_ui->repo->currentText().trimmed().remove(prefix),
                            {.revision = m_ui->revision->text().trimmed(),
                             .config = m_ui->config->text().trimmed(),
                             .split = m_ui->split->text().trimmed(),
                             .token = m_ui->token->text().trimmed()}};
    const QList<KnownDataSet> known = knownDataSets();
    const auto same = std::ranges::find(known, source.address, &KnownDataSet::source);
    const QString suite =
        same != known.end() ? same->suite : source.address.section('@', 0, 0).section('/', -1).toLower();
    read([source](const Watcher &watcher,
                  const Cancellation &cancellation) { return readTasks(source, watcher, cancellation); },
         source.hub.split.isEmpty() || source.hub.split == "test" ? suite : suite + '-' + source.hub.split);
}

OwnTaskDialog::OwnTaskDialog(std::shared_ptr<Workspace> workspace, QWidget *parent)
    : TaskSourceDialog(parent), m_ui(std::make_unique<Ui::OwnTaskDialog>()), m_workspace(std::move(workspace))
{
    m_ui->setupUi(this);
    for (const QString &name : logParserNames())
        m_ui->logParser->addItem(name, name);
    m_ui->buttons->button(QDialogButtonBox::Ok)->setText(tr("R&un the tests"));
    m_ui->more->unfolds(m_ui->rare);
    connect(m_ui->more, &QPushButton::toggled, this, &OwnTaskDialog::fitHeight);
    for (const QLineEdit *field : {m_ui->repo, m_ui->fix, m_ui->testCommand})
        connect(field, &QLineEdit::textChanged, this, &OwnTaskDialog::enableStart);
    connect(m_ui->issue, &QPlainTextEdit::textChanged, this, &OwnTaskDialog::enableStart);
    enableStart();
    fitHeight();
    connect(m_ui->browse, &QPushButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose the repository"));
            !folder.isEmpty())
            m_ui->repo->setText(folder);
    });
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &OwnTaskDialog::derive);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

OwnTaskDialog::~OwnTaskDialog() = default;

void OwnTaskDialog::enableStart()
{
    const QStringList required{m_ui->repo->text(), m_ui->fix->text(), m_ui->testCommand->text(),
                               m_ui->issue->toPlainText()};
    const auto isBlank = [](const QString &text) { return text.trimmed().isEmpty(); };
    m_ui->buttons->button(QDialogButtonBox::Ok)->setEnabled(std::ranges::none_of(required, isBlank));
}

void OwnTaskDialog::derive()
{
    const auto text = [](const QLineEdit *field) { return field->text().trimmed(); };
    const OwnTaskRequest request{.task = {.id = text(m_ui->taskId),
                                          .baseCommit = text(m_ui->base),
                                          .difficulty = text(m_ui->difficulty),
                                          .issue = m_ui->issue->toPlainText(),
                                          .firstMessage = text(m_ui->firstMessage),
                                          .repoUrl = text(m_ui->repo),
                                          .setupCommand = text(m_ui->setupCommand),
                                          .testCommand = text(m_ui->testCommand),
                                          .logParser = m_ui->logParser->currentData().toString(),
                                          .testsNeedNetwork = m_ui->network->isChecked()},
                                 .fixCommit = text(m_ui->fix),
                                 .testPaths = text(m_ui->testPaths).split(' ', Qt::SkipEmptyParts)};
    read(
        [workspace = m_workspace, request](const Watcher &watcher, const Cancellation &cancellation) {
            return deriveTask(*workspace, request, watcher, cancellation);
        },
        {});
}

} // namespace dwb
