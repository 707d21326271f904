#pragma once

#include "core/exhibit.h"
#include "core/experiment.h"

#include <QWidget>

#include <functional>

namespace dwb {

namespace Ui {
class ViewOptions;
}

// How one chart or table groups and counts. The rare settings are in a menu.
class ViewOptions : public QWidget
{
    Q_OBJECT

public:
    explicit ViewOptions(QWidget *parent = nullptr);
    ~ViewOptions() override;

    // `uses` are those of Kind::Use.
    void display(const Selection &selection, const QList<Run> &runs, int uses);

signals:
    // By the user. The function makes the change.
    void edited(const std::function<void(dwb::Selection &)> &change);
    void baselinesWanted();

private:
    void offerGroups(const QList<Run> &runs);
    void offerReferences(const Selection &selection, const QList<Run> &runs);
    void takeChoices();

    std::unique_ptr<Ui::ViewOptions> m_ui;
};

} // namespace dwb
