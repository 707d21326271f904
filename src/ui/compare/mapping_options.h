#pragma once

#include "reports/kinds.h"

#include <QWidget>

#include <functional>

namespace dwb {

namespace Ui {
class MappingOptions;
}

// Which factor a chart shows by position, colour and panel, and its marks, order and axes.
class MappingOptions : public QWidget
{
    Q_OBJECT

public:
    explicit MappingOptions(QWidget *parent = nullptr);
    ~MappingOptions() override;

    // It shows only what the kind follows.
    void display(const Selection &selection, const FilterChoices &choices, const Kind &kind);
    // Says which factors the chart has chosen by itself.
    void showChosen(const Roles &roles);

signals:
    // By the user. The function makes the change.
    void edited(const std::function<void(dwb::Selection &)> &change);
    void namesWanted();

private:
    void showFactors(const Selection &selection, const FilterChoices &choices, const Kind &kind);
    void showAxes(const Kind &kind);
    void takeChoices();

    std::unique_ptr<Ui::MappingOptions> m_ui;
    Mapping m_mapping;
    QList<Scan> m_scans;
};

} // namespace dwb
