#pragma once

#include "core/exhibit.h"
#include "core/experiment.h"
#include "reading/browsing.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class SelectionPane;
}

// The runs to compare, and how they are grouped and filtered.
class SelectionPane : public QWidget
{
    Q_OBJECT

public:
    explicit SelectionPane(QWidget *parent = nullptr);
    ~SelectionPane() override;

    void display(const Selection &selection, const FilterChoices &choices);
    // Changes only what this pane shows.
    void applyTo(Selection &selection) const;
    // Of Kind::Use.
    void setUses(int uses);

signals:
    // By the user.
    void edited();

private:
    std::unique_ptr<Ui::SelectionPane> m_ui;
    QStringList m_runNames;
};

// For each chosen run that may be a dialogue, the runs to set it against. Absent if the user cancels.
std::optional<Selection> askForBaselines(QWidget *parent, Selection selection, const QList<Run> &runs);

} // namespace dwb
