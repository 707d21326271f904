#pragma once

#include "core/chart.h"

#include <QStyledItemDelegate>

namespace dwb {

// A row of the list of labels. Its title wraps, since runs often differ only in the middle of their names.
// The item's own text is the label, which is what the user edits.
class PartDelegate : public QStyledItemDelegate
{
public:
    enum Role {
        TitleRole = Qt::UserRole,
        OwnLabelRole, // One that the user has given. It stands muted below the title.
        SeriesRole    // A Series in the style of the part, if that has a colour.
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace dwb
