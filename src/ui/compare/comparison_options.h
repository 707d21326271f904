#pragma once

#include "core/exhibit.h"
#include "reading/browsing.h"

#include <QWidget>
#include <memory>

namespace dwb {

namespace Ui {
class ComparisonOptions;
}

// Which pairs are compared and by what measure, or else the baseline and the margins of a gate.
class ComparisonOptions : public QWidget
{
    Q_OBJECT

public:
    explicit ComparisonOptions(QWidget *parent = nullptr);
    ~ComparisonOptions() override;

    // `uses` are those of Kind::Use. It hides itself if it has nothing for them.
    void display(const Selection &selection, const FilterChoices &choices, int uses);

signals:
    // By the user. The function makes the change.
    void edited(const std::function<void(dwb::Selection &)> &change);

private:
    void showPairOptions(const Selection &selection, const FilterChoices &choices);
    void showGateOptions(const Selection &selection, const FilterChoices &choices);
    void takePairOptions();
    void takeGateOptions();

    std::unique_ptr<Ui::ComparisonOptions> m_ui;
    QList<Contrast> m_contrasts; // As they are offered, after "All".
};

} // namespace dwb
