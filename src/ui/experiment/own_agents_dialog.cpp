#include "ui/experiment/own_agents_dialog.h"

#include "experiments/own_agents.h"
#include "formats/experiment/intervention_tables.h"
#include "ui/kit/widgets.h"
#include "ui_own_agents_dialog.h"

#include <QFileDialog>

namespace dwb {

std::optional<QMap<QString, AcpProgram>> askForOwnAgents(QWidget *parent,
                                                         const QMap<QString, AcpProgram> &programs)
{
    QDialog dialog(parent);
    Ui::OwnAgentsDialog form{};
    form.setupUi(&dialog);
    form.programs->setPlainText(acpProgramsToToml(programs).trimmed());
    form.problem->hide();
    Result<QMap<QString, AcpProgram>> edited = programs;
    QObject::connect(form.programs, &QPlainTextEdit::textChanged, &dialog, [&] {
        edited = parseAcpPrograms(form.programs->toPlainText());
        setNotice(form.problem, edited ? QString() : edited.error().message);
        form.buttons->button(QDialogButtonBox::Ok)->setEnabled(edited.has_value());
    });
    QObject::connect(form.addOpenHands, &QPushButton::clicked, &dialog, [&] {
        const QString folder =
            QFileDialog::getExistingDirectory(&dialog, Tr::tr("The folder with bin/openhands"));
        if (folder.isEmpty())
            return;
        if (const Result<AcpProgram> program = openHandsIn(folder))
            form.programs->appendPlainText(acpProgramsToToml({{"openhands", *program}}));
        else
            setNotice(form.problem, program.error().message);
    });
    return isAccepted(dialog, form.buttons) && edited ? std::optional(*edited) : std::nullopt;
}

} // namespace dwb
