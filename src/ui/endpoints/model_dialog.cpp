#include "ui/endpoints/model_dialog.h"

#include "endpoints/saved_endpoints.h"
#include "ui/kit/widgets.h"
#include "ui_model_dialog.h"

namespace dwb {
namespace {

Result<void> keepAmongSaved(QWidget *asker, const Endpoint &endpoint)
{
    Endpoints saved = DWB_TRY(loadSavedEndpoints());
    const bool replaces = saved.value(endpoint.name, endpoint) != endpoint;
    const QString question = Tr::tr("Replace the saved endpoint \"%1\"?").arg(endpoint.name);
    if (replaces && !confirm(asker, Tr::tr("Save endpoint"), question, Tr::tr("Replace")))
        return badInput(Tr::tr("Not saved."));
    saved[endpoint.name] = endpoint;
    return saveEndpoints(saved);
}

} // namespace

std::optional<Endpoint> askForModel(QWidget *parent, const Endpoint &endpoint, const QStringList &takenNames)
{
    QDialog dialog(parent);
    Ui::ModelDialog form{};
    form.setupUi(&dialog);
    form.endpointForm->setDraft(EndpointDraft::of(endpoint));
    form.problem->hide();

    std::optional<Endpoint> edited;
    const auto finish = [&]() -> Result<void> {
        const Endpoint typed = DWB_TRY(form.endpointForm->draft().finished());
        if (takenNames.contains(typed.name))
            return badInput(Tr::tr("Another model of this experiment is called \"%1\"."), typed.name);
        if (form.keep->isChecked())
            DWB_TRY(keepAmongSaved(&dialog, typed));
        edited = typed;
        return {};
    };
    QObject::connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        if (const Result<void> finished = finish())
            dialog.accept();
        else
            setNotice(form.problem, finished.error().message);
    });
    dialog.exec();
    return edited;
}

} // namespace dwb
