#pragma once

#include "reading/browsing.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class FilterBar;
}

// A box for each part of an EpisodeFilter.
class FilterBar : public QWidget
{
    Q_OBJECT

public:
    explicit FilterBar(QWidget *parent = nullptr);
    ~FilterBar() override;

    void setChoices(const FilterChoices &choices);
    void setFilter(const EpisodeFilter &filter);
    EpisodeFilter filter() const;

signals:
    // By the user.
    void edited();

private:
    std::unique_ptr<Ui::FilterBar> m_ui;
};

} // namespace dwb
