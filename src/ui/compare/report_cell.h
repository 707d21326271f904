#pragma once

#include "ui/kit/tokens.h"

#include <QStyledItemDelegate>

namespace dwb {

// Paints a cell of a report: a number with its marks and its muted interval, a verdict as a chip, or plain
// text.
class ReportCell : public QStyledItemDelegate
{
public:
    static constexpr int intervalRole = Qt::UserRole;
    static constexpr int chipToneRole = Qt::UserRole + 1;
    static constexpr int isHeadingRole = Qt::UserRole + 2;
    static constexpr int isMutedRole = Qt::UserRole + 3;
    static constexpr int rateRole = Qt::UserRole + 4;
    static constexpr int marksRole = Qt::UserRole + 5;
    static constexpr int wrapsRole = Qt::UserRole + 6;

    using QStyledItemDelegate::QStyledItemDelegate;

    // Without any room around them.
    static int widthOfText(const QModelIndex &index);
    static int widthOfInterval(const QModelIndex &index);

    // For each column, the room that its intervals get beside their numbers. Without any, they stand below.
    void setIntervalWidths(const QList<int> &widths) { m_intervalWidths = widths; }

    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    QList<int> m_intervalWidths;
};

// What a column keeps free at its sides. The outer ones line up with the card's title.
QMargins marginsOfColumn(int column, int columnCount);

} // namespace dwb
