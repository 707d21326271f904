#pragma once

#include "ui/kit/tokens.h"

#include <QListWidget>
#include <QStyledItemDelegate>

namespace dwb {

// A painted row of one to three lines. What is empty is left out.
struct ListRow
{
    static constexpr int role = Qt::UserRole + 20; // Under which any model gives it to RowDelegate.

    QString title;
    QString subtitle; // Small and muted.
    QString detail;   // It wraps to two lines, unless it is code.
    bool isCode = false;
    QString iconName;
    Tone iconTone = Tone::Quiet;
    QString chip; // At the end of the first line.
    Tone chipTone = Tone::Quiet;
    bool isSection = false; // It heads the rows below it, and cannot be chosen.
    bool isMuted = false;   // It can be chosen, but has little to show.

    bool operator==(const ListRow &) const = default;
};

class RowDelegate : public QStyledItemDelegate
{
public:
    enum class Look {
        Ruled,     // Strong titles and a line between rows, for a list in a flush card.
        Navigation // Rounded, for a list that stands on the page itself.
    };

    RowDelegate(Look look, QObject *parent) : QStyledItemDelegate(parent), m_look(look) {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    Look m_look;
};

// A short list of such rows, each known by a key. A long one takes a model of its own and RowDelegate.
class RowList : public QListWidget
{
    Q_OBJECT
    Q_PROPERTY(bool navigation READ isNavigation WRITE setNavigation)

public:
    struct Entry
    {
        QVariant key;
        ListRow row;
        QString toolTip; // Plain text.
    };

    explicit RowList(QWidget *parent = nullptr);

    bool isNavigation() const { return m_isNavigation; }
    void setNavigation(bool isNavigation);

    // The current row stays current while its key is there, and the list keeps its place.
    void setEntries(const QList<Entry> &entries);
    // From now on it is as high as its rows, and never scrolls.
    void fitHeightToRows();
    QVariant currentKey() const;
    // A key that is not there leaves no row current.
    void setCurrentKey(const QVariant &key);

signals:
    // The user has moved to a row. It is not emitted for setEntries() or setCurrentKey().
    void picked(const QVariant &key);
    // The user has clicked a row, or pressed Enter on it.
    void opened(const QVariant &key);

protected:
    void focusInEvent(QFocusEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void updateGeometries() override;

private:
    bool m_isNavigation = false;
    bool m_fitsRows = false;
    bool m_isUpdating = false;
};

} // namespace dwb
