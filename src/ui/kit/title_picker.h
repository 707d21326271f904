#pragma once

#include <QComboBox>

namespace dwb {

// A page's title that is also the choice of what the page shows.
class TitlePicker : public QComboBox
{
    Q_OBJECT

public:
    explicit TitlePicker(QWidget *parent = nullptr);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    void showPopup() override;

protected:
    void paintEvent(QPaintEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
};

} // namespace dwb
