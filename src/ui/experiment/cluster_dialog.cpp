#include "ui/experiment/cluster_dialog.h"

#include "formats/experiment/experiment_file.h"
#include "ui/kit/tokens.h"
#include "ui/kit/widgets.h"
#include "ui_cluster_dialog.h"

#include <QLineEdit>
#include <QSpinBox>

namespace dwb {
namespace {

QWidget *editorFor(const ExecutorSetting &setting, const ClusterSettings &cluster, QWidget *parent)
{
    if (!setting.pattern.isEmpty()) {
        auto *field = new QLineEdit(cluster.text(setting.key), parent);
        field->setPlaceholderText(Tr::tr(setting.example));
        return field;
    }
    auto *box = new QSpinBox(parent);
    // Zero stands for a number that is left to the cluster.
    const bool mayBeUnset = setting.usual.isNull();
    box->setRange(mayBeUnset ? 0 : setting.least, setting.most);
    if (mayBeUnset)
        box->setSpecialValueText(Tr::tr(setting.example));
    box->setValue(cluster.number(setting.key));
    return box;
}

// Undefined if the field is empty.
QJsonValue valueIn(const QWidget *editor)
{
    if (const auto *box = qobject_cast<const QSpinBox *>(editor))
        return box->value() > 0 ? QJsonValue(box->value()) : QJsonValue::Undefined;
    const QString text = qobject_cast<const QLineEdit *>(editor)->text().trimmed();
    return text.isEmpty() ? QJsonValue::Undefined : QJsonValue(text);
}

} // namespace

std::optional<ClusterSettings> askForCluster(QWidget *parent, ClusterSettings cluster)
{
    const Executor executor = findExecutor(cluster.executor).value_or(Executor());
    QDialog dialog(parent);
    // Tab visits widgets in the order in which they were made, so these come before the form's buttons.
    QList<std::pair<QString, QWidget *>> editors;
    // In one column, the dialog would be too tall for a laptop. The scheduler's own settings get a second.
    const auto isCommon = [&](const QString &key) {
        return std::ranges::count(executor.ownSettings, key, &ExecutorSetting::key) == 0;
    };
    QList<ExecutorSetting> settings = executor.settings();
    std::ranges::stable_partition(settings, isCommon, &ExecutorSetting::key);
    for (const ExecutorSetting &setting : std::as_const(settings)) {
        const QString label = Tr::tr(setting.label);
        if (label.isEmpty())
            continue;
        QWidget *editor = editorFor(setting, cluster, &dialog);
        editor->setObjectName(setting.key);
        editor->setToolTip(Tr::tr(setting.toolTip));
        editors.emplaceBack(label, editor);
    }
    Ui::ClusterDialog form{};
    form.setupUi(&dialog);
    dialog.setWindowTitle(executor.title);
    form.header->setTitle(executor.title);
    form.problem->hide();
    form.schedulerFields->setContentsMargins(space::large, 0, 0, 0);
    for (const auto &[label, editor] : std::as_const(editors))
        (isCommon(editor->objectName()) ? form.commonFields : form.schedulerFields)->addRow(label, editor);

    QObject::connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        for (const auto &[label, editor] : std::as_const(editors))
            cluster.values.insert(editor->objectName(), valueIn(editor));
        const Result<Experiment> trial =
            checked({.name = "trial", .suite = "any", .agents = {goldAgent}, .cluster = cluster});
        if (trial)
            dialog.accept();
        else
            setNotice(form.problem, trial.error().message);
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(cluster) : std::nullopt;
}

} // namespace dwb
