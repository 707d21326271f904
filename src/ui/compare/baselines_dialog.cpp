#include "ui/compare/selection_pane.h"

#include "ui/kit/widgets.h"

#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QTableWidget>
#include <QVBoxLayout>

namespace dwb {

std::optional<Selection> askForBaselines(QWidget *parent, Selection selection, const QList<Run> &runs)
{
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Baselines"));
    dialog.resize(860, 400);
    auto *layout = new QVBoxLayout(&dialog);
    layout->addWidget(new QLabel(
        Tr::tr("The usual baseline is a run of the same model and scaffold under that condition.")));
    auto *table = new QTableWidget(0, 3);
    table->setHorizontalHeaderLabels(
        {Tr::tr("Dialogue"), Tr::tr("Full issue"), Tr::tr("First message only")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setAccessibleName(dialog.windowTitle());
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionMode(QTableWidget::NoSelection);
    layout->addWidget(table);
    for (const Run &run : runs) {
        if (!selection.runs.contains(run.name) || run.calibrates()
            || !(run.condition.isEmpty() || run.isUnder(Condition::Dialogue)))
            continue;
        const int row = table->rowCount();
        table->insertRow(row);
        table->setItem(row, 0, new QTableWidgetItem(run.name));
        QList<std::pair<QString, QVariant>> others{{Tr::tr("The usual one"), QString()}};
        for (const Run &other : runs) {
            if (other.id != run.id)
                others.emplaceBack(other.name, other.name);
        }
        for (int column = 1;
             QMap<QString, QString> * chosen : {&selection.fullIssueOf, &selection.firstMessageOf}) {
            auto *box = new QComboBox;
            box->setAccessibleName(table->horizontalHeaderItem(column)->text());
            offer(box, others);
            box->setCurrentIndex(std::max(0, box->findData(chosen->value(run.name))));
            table->setCellWidget(row, column++, box);
            QObject::connect(box, &QComboBox::currentIndexChanged, box,
                             [box, chosen, name = run.name](int index) {
                                 chosen->remove(name);
                                 if (index > 0)
                                     chosen->insert(name, box->currentData().toString());
                             });
        }
    }
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    layout->addWidget(buttons);
    return isAccepted(dialog, buttons) ? std::optional(selection) : std::nullopt;
}

} // namespace dwb
