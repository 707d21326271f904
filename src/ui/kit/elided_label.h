#pragma once

#include <QLabel>

namespace dwb {

// One line of plain text that ends in an ellipsis where it lacks room, and is then whole in its tooltip.
// With word wrap it is an ordinary label.
class ElidedLabel : public QLabel
{
    Q_OBJECT

public:
    using QLabel::QLabel;

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace dwb
