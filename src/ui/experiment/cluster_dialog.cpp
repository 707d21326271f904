#include "ui/experiment/cluster_dialog.h"

#include "formats/experiment/experiment_file.h"
#include "ui/kit/number_field.h"
#include "ui/kit/widgets.h"
#include "ui_cluster_dialog.h"

namespace dwb {

std::optional<SlurmSettings> askForCluster(QWidget *parent, SlurmSettings settings)
{
    QDialog dialog(parent);
    Ui::ClusterDialog form{};
    form.setupUi(&dialog);
    const std::array texts{
        std::pair(form.host, &settings.host),       std::pair(form.folder, &settings.folder),
        std::pair(form.scratch, &settings.scratch), std::pair(form.partition, &settings.partition),
        std::pair(form.account, &settings.account), std::pair(form.time, &settings.time)};
    const std::array numbers{std::pair(form.cpus, &settings.cpus), std::pair(form.memory, &settings.memoryMb),
                             std::pair(form.width, &settings.width)};
    for (const auto &[field, text] : texts)
        field->setText(*text);
    for (const auto &[box, number] : numbers)
        box->setValue(number->value_or(0));
    form.shards->setValue(settings.shards);

    QObject::connect(form.buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(form.buttons, &QDialogButtonBox::accepted, &dialog, [&] {
        for (const auto &[field, text] : texts)
            *text = field->text().trimmed();
        for (const auto &[box, number] : numbers)
            *number = positive(box->value());
        settings.shards = form.shards->value();
        const Result<Experiment> trial =
            checked({.name = "trial", .suite = "any", .agents = {goldAgent}, .slurm = settings});
        trial ? dialog.accept() : setText(form.advice, trial.error().message, Tone::Bad);
    });
    return dialog.exec() == QDialog::Accepted ? std::optional(settings) : std::nullopt;
}

} // namespace dwb
