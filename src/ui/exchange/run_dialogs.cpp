#include "ui/exchange/run_dialogs.h"

#include "formats/experiment/experiment_file.h"
#include "ui/kit/widgets.h"
#include "ui_grading_dialog.h"
#include "ui_run_dialog.h"

namespace dwb {

std::optional<Run> askForRunEdit(QWidget *parent, Run run)
{
    QDialog dialog(parent);
    Ui::RunDialog form{};
    form.setupUi(&dialog);
    form.name->setText(run.name);
    form.name->setCursorPosition(0);
    form.model->setText(run.model);
    form.agent->setText(run.agent);
    form.condition->addItems(allNames<Condition>());
    form.condition->setCurrentText(run.condition);
    form.condition->lineEdit()->setPlaceholderText(form.model->placeholderText());
    const QList<std::optional<bool>> weights{std::nullopt, true, false};
    form.openWeights->setCurrentIndex(static_cast<int>(weights.indexOf(run.openWeights)));
    for (QWidget *field : QList<QWidget *>{form.name, form.model, form.agent, form.condition})
        field->setEnabled(run.isImported);
    if (!isAccepted(dialog, form.buttons))
        return std::nullopt;
    run.name = form.name->text();
    run.model = form.model->text();
    run.agent = form.agent->text();
    run.condition = form.condition->currentText();
    run.openWeights = weights[form.openWeights->currentIndex()];
    return run;
}

std::optional<GradingRequest> askHowToGrade(QWidget *parent, const Run &run, const QList<Run> &siblings,
                                            const QList<Suite> &suites, const Experiment &settings)
{
    QDialog dialog(parent);
    Ui::GradingDialog form{};
    form.setupUi(&dialog);
    form.runs->addItem(run.name);
    if (siblings.size() > 1)
        form.runs->addItem(Tr::tr("All %n run(s) listed here", nullptr, static_cast<int>(siblings.size())));
    for (const Suite &suite : suites)
        form.suite->addItem(suite.name, suite.name);
    form.sandbox->addItems(sandboxKinds());
    form.sandbox->setCurrentText(settings.sandbox);
    form.workers->setValue(settings.workers);
    if (!isAccepted(dialog, form.buttons))
        return std::nullopt;
    GradingRequest request{.suite = form.suite->currentData().toString(),
                           .again = form.again->isChecked(),
                           .sandbox = form.sandbox->currentText(),
                           .workers = form.workers->value()};
    for (const Run &chosen : form.runs->currentIndex() == 0 ? QList{run} : siblings)
        request.runIds << chosen.id;
    return request;
}

} // namespace dwb
