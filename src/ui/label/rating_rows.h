#pragma once

#include "core/scan.h"

#include <QMap>
#include <QObject>

#include <optional>

class QButtonGroup;
class QGridLayout;
class QLabel;
class QLineEdit;

namespace dwb {

// The titles and buttons with which a person answers each criterion of a sample, or its scan.
class RatingRows : public QObject
{
    Q_OBJECT

public:
    // The pane owns the rows, and filters the events of the field for a number.
    RatingRows(QWidget *pane, QGridLayout *grid);

    // Each of these two replaces the rows.
    void offerCriteria(const QStringList &criteria);
    void offerScan(const Scan &scan);

    QStringList criteria() const { return m_rows.keys(); }
    // Null unless the answer is a number.
    QLineEdit *numberField() const { return m_number; }
    void showTitle(const QString &criterion, const QString &title, bool isCurrent);
    void showAnswer(const QString &criterion, std::optional<int> value, bool canAnswer);

signals:
    void rated(const QString &criterion, int value);
    void numberOffered();

private:
    struct Row
    {
        QLabel *title = nullptr;
        QButtonGroup *buttons = nullptr;
    };

    void clear();
    void addCriterionRow(const QString &criterion, int line);

    QWidget *m_pane;
    QGridLayout *m_grid;
    QMap<QString, Row> m_rows;
    QLineEdit *m_number = nullptr;
};

} // namespace dwb
