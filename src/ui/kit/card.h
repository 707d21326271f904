#pragma once

#include <QFrame>

namespace dwb {

// A rounded sheet on the page. Its layout has margins of 16 and a spacing of 12.
class Card : public QFrame
{
    Q_OBJECT
    // A flush card has no margins or spacing, so that a list or table reaches its edges. A header in it is
    // a widget with the role "padded".
    Q_PROPERTY(bool flush READ isFlush WRITE setFlush)

public:
    explicit Card(QWidget *parent = nullptr);

    bool isFlush() const { return m_isFlush; }
    void setFlush(bool isFlush);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    bool m_isFlush = false;
    QWidget *m_outline; // It lies above the children, and rounds their corners off.
};

} // namespace dwb
