#pragma once

#include <QWidget>

namespace dwb {

// An icon in the accent's colour, beside a title. Its form names it in the property "iconName".
class IconLabel : public QWidget
{
    Q_OBJECT

public:
    explicit IconLabel(QWidget *parent = nullptr);

protected:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace dwb
