#include "ui/compare/baselines_dialog.h"

#include "base/tr.h"
#include "ui/kit/widgets.h"
#include "ui_baselines_dialog.h"

#include <QComboBox>
#include <QDialogButtonBox>

namespace dwb {
namespace {

bool mayBeDialogue(const Run &run)
{
    return !run.calibrates() && (run.condition.isEmpty() || run.isUnder(Condition::Dialogue));
}

// What is chosen in it goes into `baselines`.
QComboBox *baselineBox(const Run &run, const QList<Run> &runs, QMap<QString, QString> &baselines)
{
    QList<std::pair<QString, QVariant>> others{{Tr::tr("The usual one"), QString()}};
    for (const Run &other : runs) {
        if (other.id != run.id)
            others.emplaceBack(other.name, other.name);
    }
    auto *box = new QComboBox;
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    offer(box, others);
    box->setCurrentIndex(std::max(0, box->findData(baselines.value(run.name))));
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, &baselines, name = run.name](int index) {
                         baselines.remove(name);
                         if (index > 0)
                             baselines.insert(name, box->currentData().toString());
                     });
    return box;
}

} // namespace

std::optional<Selection> askForBaselines(QWidget *parent, Selection selection, const QList<Run> &runs)
{
    QDialog dialog(parent);
    Ui::BaselinesDialog form;
    form.setupUi(&dialog);
    int row = 1;
    for (const Run &run : runs) {
        if (!selection.runs.contains(run.name) || !mayBeDialogue(run))
            continue;
        auto *name = new QLabel(run.name);
        name->setTextFormat(Qt::PlainText);
        QComboBox *fullIssue = baselineBox(run, runs, selection.fullIssueOf);
        fullIssue->setAccessibleName(form.fullIssue->text());
        QComboBox *firstMessage = baselineBox(run, runs, selection.firstMessageOf);
        firstMessage->setAccessibleName(form.firstMessage->text());
        form.rows->addWidget(name, row, 0);
        form.rows->addWidget(fullIssue, row, 1);
        form.rows->addWidget(firstMessage, row, 2);
        ++row;
    }
    form.rows->setRowStretch(row, 1);
    // What was made last comes last in the order of Tab.
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel, &dialog);
    dialog.layout()->addWidget(buttons);
    return isAccepted(dialog, buttons) ? std::optional(selection) : std::nullopt;
}

} // namespace dwb
