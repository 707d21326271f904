#pragma once

#include <QStackedWidget>

namespace dwb {

// Shows one of several pages, each of which fills the room that it is given.
// Qt's own stack asks even its hidden pages how high they would like to be, whenever any label changes.
class PageStack : public QStackedWidget
{
public:
    using QStackedWidget::QStackedWidget;

    bool hasHeightForWidth() const override { return false; }
    QSize sizeHint() const override { return minimumSizeHint(); }
};

} // namespace dwb
