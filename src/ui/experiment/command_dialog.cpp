#include "ui/experiment/command_dialog.h"

#include "formats/experiment/agent_tables.h"
#include "formats/experiment/experiment_file.h"
#include "ui/kit/widgets.h"
#include "ui_command_dialog.h"

#include <QFileDialog>
#include <QProcess>

namespace dwb {
namespace {

AgentProgram commandIn(const Ui::CommandDialog &form)
{
    AgentProgram program{.kind = AgentKind::Command,
                         .command = QProcess::splitCommand(form.command->text()),
                         .version = form.version->text().trimmed()};
    if (const QString folder = form.folder->text().trimmed(); !folder.isEmpty())
        program.folders << folder;
    if (form.callsModel->isChecked())
        program.environment = {{"OPENAI_BASE_URL", "{{base_url}}"},
                               {"OPENAI_API_KEY", "{{api_key}}"},
                               {"ANTHROPIC_BASE_URL", "{{origin}}"},
                               {"ANTHROPIC_API_KEY", "{{api_key}}"}};
    for (int row = 0; row < form.furtherModels->count(); ++row) {
        const QListWidgetItem *item = form.furtherModels->item(row);
        if (form.callsModel->isChecked() && item->checkState() == Qt::Checked)
            program.furtherModels << item->text();
    }
    return program;
}

Result<QString> commandTableIn(const Ui::CommandDialog &form, const QStringList &takenNames)
{
    const QString name = form.name->text().trimmed();
    const AgentProgram program = commandIn(form);
    if (name.isEmpty() || program.command.isEmpty())
        return badInput(Tr::tr("It needs a name and a command."));
    if (takenNames.contains(name))
        return badInput(Tr::tr("There is already an agent \"%1\"."), name);
    const QMap<QString, AgentProgram> programs{{name, program}};
    DWB_TRY(checked({.name = "trial", .suite = "any", .agents = {name}, .agentPrograms = programs}));
    return agentProgramsToToml(programs);
}

} // namespace

std::optional<QString> askForCommand(QWidget *parent, const QStringList &takenNames,
                                     const QStringList &models)
{
    QDialog dialog(parent);
    Ui::CommandDialog form{};
    form.setupUi(&dialog);
    form.problem->hide();
    for (const QString &model : models)
        (new QListWidgetItem(model, form.furtherModels))->setCheckState(Qt::Unchecked);
    form.fields->setRowVisible(form.furtherModels, !models.isEmpty());
    QObject::connect(form.callsModel, &QCheckBox::toggled, form.furtherModels, &QWidget::setEnabled);
    QObject::connect(form.browse, &QPushButton::clicked, &dialog, [&] {
        const QString folder = QFileDialog::getExistingDirectory(&dialog, form.browse->toolTip());
        if (!folder.isEmpty())
            form.folder->setText(folder);
    });
    std::optional<QString> table;
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        const Result<QString> written = commandTableIn(form, takenNames);
        if (!written) {
            setNotice(form.problem, written.error().message);
            return;
        }
        table = *written;
        dialog.accept();
    });
    dialog.exec();
    return table;
}

} // namespace dwb
