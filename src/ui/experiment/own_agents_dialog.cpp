#include "ui/experiment/own_agents_dialog.h"

#include "experiments/own_agents.h"
#include "formats/experiment/agent_tables.h"
#include "ui/experiment/command_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_own_agents_dialog.h"

#include <QFileDialog>

namespace dwb {

std::optional<QMap<QString, AgentProgram>>
askForOwnAgents(QWidget *parent, const QMap<QString, AgentProgram> &programs, const QStringList &models)
{
    QDialog dialog(parent);
    Ui::OwnAgentsDialog form{};
    form.setupUi(&dialog);
    form.programs->setPlainText(agentProgramsToToml(programs).trimmed());
    form.problem->hide();
    Result<QMap<QString, AgentProgram>> edited = programs;
    QObject::connect(form.programs, &QPlainTextEdit::textChanged, &dialog, [&] {
        edited = parseAgentPrograms(form.programs->toPlainText());
        setNotice(form.problem, edited ? QString() : edited.error().message);
        form.buttons->button(QDialogButtonBox::Ok)->setEnabled(edited.has_value());
    });
    const auto append = [&](const QString &table) {
        form.programs->appendPlainText(form.programs->document()->isEmpty() ? table.trimmed() + '\n' : table);
    };
    const auto addKnown = [&](const QString &name) {
        const QString folder =
            QFileDialog::getExistingDirectory(&dialog, Tr::tr("The Python environment of %1").arg(name));
        if (folder.isEmpty())
            return;
        if (const Result<AgentProgram> program = knownAgentIn(name, folder))
            append(agentProgramsToToml({{name, *program}}));
        else
            setNotice(form.problem, program.error().message);
    };
    QObject::connect(form.addOpenHands, &QPushButton::clicked, &dialog, [&] { addKnown("openhands"); });
    QObject::connect(form.addMini, &QPushButton::clicked, &dialog, [&] { addKnown("mini-swe-agent"); });
    QObject::connect(form.addCommand, &QPushButton::clicked, &dialog, [&] {
        if (const std::optional<QString> table =
                askForCommand(&dialog, edited.value_or(programs).keys(), models))
            append(*table);
    });
    return isAccepted(dialog, form.buttons) && edited ? std::optional(*edited) : std::nullopt;
}

} // namespace dwb
