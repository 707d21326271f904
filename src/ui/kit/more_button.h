#pragma once

#include <QPushButton>

namespace dwb {

// Shows and hides the rare settings below it. They start hidden.
class MoreButton : public QPushButton
{
    Q_OBJECT

public:
    explicit MoreButton(QWidget *parent = nullptr);

    void unfolds(QWidget *settings);
};

} // namespace dwb
