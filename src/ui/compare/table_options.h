#pragma once

#include "core/exhibit.h"
#include "core/report.h"
#include "reading/browsing.h"

#include <QWidget>
#include <memory>

namespace dwb {

namespace Ui {
class TableOptions;
}

// What a table shows. For a table of factors also its rows, its columns and what it is tested against.
class TableOptions : public QWidget
{
    Q_OBJECT

public:
    explicit TableOptions(QWidget *parent = nullptr);
    ~TableOptions() override;

    // It offers what the table does, and hides itself if there is nothing to choose.
    void display(const Selection &selection, const FilterChoices &choices, const Table &table,
                 bool hasFactors);

signals:
    // By the user. The function makes the change.
    void edited(const std::function<void(dwb::Selection &)> &change);

private:
    void showFactors(const Selection &selection, const FilterChoices &choices);
    void showReferences(const QList<Table::Choice> &references);
    void showOffer(const QList<Table::Choice> &offered);
    void takeFactor(QString TableShape::*place, QString TableShape::*other, const QString &factor);
    void takeTicks();
    void take(const TableShape &shape);

    std::unique_ptr<Ui::TableOptions> m_ui;
    TableShape m_shape;
    QList<QAction *> m_ticks; // Each has its key as its data.
};

} // namespace dwb
