#pragma once

#include "core/episode.h"
#include "core/experiment.h"
#include "ui/kit/tokens.h"

#include <QStyledItemDelegate>

class QTableWidgetItem;

// The cells of TaskOutcomes. A result is painted as a chip, and any other cell as text.
namespace dwb {

QTableWidgetItem *outcomeText(const QString &text, TextStyle style);
// The episodes are one run's repeats of the task.
QTableWidgetItem *outcomeOf(const Run &run, const QList<Episode> &episodes, bool isAloneInRow);
// Zero if the cell is no result.
qint64 runIdOfOutcome(const QModelIndex &cell);

// "Repeat 2: unresolved"
QString describeRepeat(const Episode &episode);
// Of the chip that says "unresolved".
int usualOutcomeWidth();

class OutcomeDelegate : public QStyledItemDelegate
{
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    // Among many runs a verdict is only a tick or a cross.
    void setCompact(bool isCompact) { m_isCompact = isCompact; }
    bool isCompact() const { return m_isCompact; }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    bool m_isCompact = false;
};

} // namespace dwb
