#include "ui/tasks/mining_form.h"

#include "grading/log_parsers.h"
#include "tasks/own_task.h"
#include "tasks/task_origin.h"
#include "ui/kit/number_field.h"
#include "ui_mining_form.h"

#include <QFileDialog>
#include <QJsonArray>

namespace dwb {

MiningForm::MiningForm(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::MiningForm>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->repo);
    for (const QString &name : logParserNames())
        m_ui->logParser->addItem(name, name);
    const MiningRequest usual;
    m_ui->mostCommits->setValue(usual.range.mostCommits);
    m_ui->mostLines->setValue(usual.mostLines);
    m_ui->mostFailToPass->setValue(usual.mostFailToPass);
    m_ui->rounds->setValue(usual.rounds);
    m_ui->workers->setValue(usual.workers);
    m_ui->more->unfolds(m_ui->rare);
    for (const QLineEdit *field : {m_ui->repo, m_ui->testCommand})
        connect(field, &QLineEdit::textChanged, this, &MiningForm::changed);
    connect(m_ui->browse, &QPushButton::clicked, this, [this] {
        const QString folder = QFileDialog::getExistingDirectory(this, tr("Choose the repository"));
        if (!folder.isEmpty())
            m_ui->repo->setText(folder);
    });
}

MiningForm::~MiningForm() = default;

bool MiningForm::isFilled() const
{
    return !m_ui->repo->text().trimmed().isEmpty() && !m_ui->testCommand->text().trimmed().isEmpty();
}

Result<MiningRequest> MiningForm::request() const
{
    const auto text = [](const QLineEdit *field) { return field->text().trimmed(); };
    MiningRequest request{
        .suiteName = text(m_ui->suite),
        .pattern = {.repoUrl = text(m_ui->repo),
                    .setupCommand = text(m_ui->setupCommand),
                    .testCommand = text(m_ui->testCommand),
                    .logParser = m_ui->logParser->currentData().toString(),
                    .testsNeedNetwork = m_ui->network->isChecked()},
        .testPaths = text(m_ui->testPaths).split(' ', Qt::SkipEmptyParts),
        .range = {.revisions = text(m_ui->range), .mostCommits = m_ui->mostCommits->value()},
        .mostTasks = positive(m_ui->mostTasks->value()),
        .mostLines = m_ui->mostLines->value(),
        .mostFailToPass = m_ui->mostFailToPass->value(),
        .rounds = m_ui->rounds->value(),
        .workers = m_ui->workers->value(),
        .testsAgain = m_ui->again->isChecked()};
    request.pattern = DWB_TRY(withOwnDefaults(request.pattern));
    if (!text(m_ui->toolchain).isEmpty())
        request.pattern.otherColumns["toolchains"] = QJsonArray{text(m_ui->toolchain)};
    if (request.suiteName.isEmpty())
        request.suiteName = request.pattern.repo;
    if (!text(m_ui->since).isEmpty())
        request.range.since = DWB_TRY(readDate(text(m_ui->since), tr("The first day")));
    if (!text(m_ui->until).isEmpty())
        request.range.until = DWB_TRY(readDate(text(m_ui->until), tr("The last day")));
    return request;
}

} // namespace dwb
