#pragma once

#include "core/report.h"
#include "ui/kit/card.h"

namespace dwb {

namespace Ui {
class FindingsCard;
}

// A report's findings and its caption, as text to read and copy.
class FindingsCard : public Card
{
    Q_OBJECT

public:
    explicit FindingsCard(QWidget *parent = nullptr);
    ~FindingsCard() override;

    // It hides itself if there are none.
    void display(const Report &report);

private:
    void showFindings();

    std::unique_ptr<Ui::FindingsCard> m_ui;
    QStringList m_findings;
    bool m_showsAll = false;
};

} // namespace dwb
