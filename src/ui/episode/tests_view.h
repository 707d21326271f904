#pragma once

#include "core/verdict.h"

#include <QWidget>

namespace dwb {

class TableModel;

namespace Ui {
class TestsView;
}

// A verdict's tests, the failures first, each leading to its place in the log below.
class TestsView : public QWidget
{
    Q_OBJECT

public:
    explicit TestsView(QWidget *parent = nullptr);
    ~TestsView() override;

    // The placeholder stands in for an empty log.
    void display(const Verdict &verdict, const QString &placeholder);

protected:
    void showEvent(QShowEvent *event) override;

private:
    void draw();
    // The first of FAIL_TO_PASS or of PASS_TO_PASS.
    void goToFirstOf(const QString &list);
    void goToCurrent();

    std::unique_ptr<Ui::TestsView> m_ui;
    TableModel *m_table;
    Verdict m_verdict;
    bool m_isDrawn = false;
};

} // namespace dwb
