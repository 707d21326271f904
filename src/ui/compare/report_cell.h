#pragma once

#include "ui/kit/tokens.h"

#include <QStyledItemDelegate>

namespace dwb {

// Paints a cell of a report: a number with its muted interval, a verdict as a chip, or plain text.
class ReportCell : public QStyledItemDelegate
{
public:
    static constexpr int intervalRole = Qt::UserRole;
    static constexpr int intervalWidthRole = Qt::UserRole + 1; // The room that the column keeps at its right.
    static constexpr int chipToneRole = Qt::UserRole + 2;
    static constexpr int isHeadingRole = Qt::UserRole + 3;

    using QStyledItemDelegate::QStyledItemDelegate;

    static int widthOfInterval(const QString &interval);

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace dwb
