#pragma once

#include "ui/episodes/episode_finder.h"

#include <QWidget>

class QComboBox;

namespace dwb {

namespace Ui {
class QueryStrip;
}

// Under the query: how many episodes it selects and how they did, in all and split, and what to do with them.
class QueryStrip : public QWidget
{
    Q_OBJECT

public:
    explicit QueryStrip(QWidget *parent = nullptr);
    ~QueryStrip() override;

    // The figures of the last query go, but keep their room so that the page does not jump.
    void forgetFigures();
    void displayCount(const FoundEpisodes &found);
    void display(const QuerySummary &summary);
    // Zero if the actions are for the whole list.
    void setPickedCount(int count);
    // A scan takes a query, which picked rows and a chart's mark do not have.
    void setScannable(bool isScannable);

signals:
    void termChosen(const QString &term);
    void factorChosen(const QString &factor);
    void chartWanted();
    void scanWanted();
    void tagWanted();
    void exportWanted();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void placeSubgroups();
    void showSplit(bool isShown);
    void displayRates(const Breakdown &breakdown);

    std::unique_ptr<Ui::QueryStrip> m_ui;
};

// For the button that looks beyond the selection. Empty if that hides nothing.
QString describeHidden(std::optional<int> hidden);
// Fills a box with what the episodes can be split by.
void offerFactors(QComboBox *box, const Breakdown &breakdown);

} // namespace dwb
