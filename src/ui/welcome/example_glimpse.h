#pragma once

#include <QWidget>

namespace dwb {

// The first three messages of the example's opening dialogue, as bubbles.
class ExampleGlimpse : public QWidget
{
    Q_OBJECT

public:
    explicit ExampleGlimpse(QWidget *parent = nullptr);

protected:
    void changeEvent(QEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    void showMessages();

    QWidgetList m_bubbles;
};

} // namespace dwb
