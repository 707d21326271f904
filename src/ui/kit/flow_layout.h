#pragma once

#include <QLayout>

namespace dwb {

// Sets its items in a row, and goes on in the next where the width ends.
class FlowLayout : public QLayout
{
public:
    explicit FlowLayout(QWidget *parent = nullptr);
    ~FlowLayout() override;
    Q_DISABLE_COPY_MOVE(FlowLayout)

    void addItem(QLayoutItem *item) override { m_items << item; }
    int count() const override { return static_cast<int>(m_items.size()); }
    QLayoutItem *itemAt(int index) const override { return m_items.value(index); }
    QLayoutItem *takeAt(int index) override;

    Qt::Orientations expandingDirections() const override { return {}; }
    bool hasHeightForWidth() const override { return true; }
    int heightForWidth(int width) const override;
    QSize minimumSize() const override;
    QSize sizeHint() const override;
    void setGeometry(const QRect &area) override;

private:
    // Of the items that are shown, from the top left corner.
    QList<std::pair<QLayoutItem *, QRect>> placesWithin(int width) const;

    QList<QLayoutItem *> m_items;
};

// Designer knows no such layout. A form lays the widgets out in a row, and this makes that row wrap.
void letWrap(QWidget *row);

} // namespace dwb
