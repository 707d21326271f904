#pragma once

#include <QHeaderView>

namespace dwb {

// A table's titles, with a further row for titles that span several columns.
class SpanningHeader : public QHeaderView
{
public:
    explicit SpanningHeader(QWidget *parent = nullptr);

    // One for each column. Neighbours that have the same share it. If all are empty, the row goes.
    void setSpanningTitles(const QStringList &titles);
    QSize sizeHint() const override;

protected:
    void paintSection(QPainter *painter, const QRect &place, int column) const override;

private:
    int heightOfSpans() const;

    QStringList m_titles;
};

} // namespace dwb
