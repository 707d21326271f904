#pragma once

#include "labels/sampling.h"
#include "ui/session/session.h"

#include <QWidget>

#include <map>

namespace dwb {

class RatingRows;

namespace Ui {
class RatingPane;
}

// Takes one person through a sample. It never learns which run a dialogue is from, or what anyone else gave
// it.
class RatingPane : public QWidget
{
    Q_OBJECT

public:
    explicit RatingPane(QWidget *parent = nullptr);
    ~RatingPane() override;

    void attach(Session &session) { m_session = &session; }
    // Goes to the first item that this rater has not finished.
    void open(const Sample &sample, const QString &raterName);

signals:
    void agreementWanted();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    struct Progress
    {
        Rater rater;
        QList<SampleItem> items;
        std::map<LabelPlace, int> labels;
    };

    void takeNumber();
    QString titleOfRow(const QString &criterion) const;
    QHash<int, int> valuesOfKeys() const;
    bool handleKey(int key);
    void rate(const QString &criterion, int value);
    void goTo(qsizetype index);
    void goToUnfinished();
    void showDialogue(const BlindDialogue &blind);
    void loadRecord(const Scan &scan);
    void showState();
    void showProgress();
    void showGuidance();
    LabelPlace placeOf(qsizetype index, const QString &criterion) const;
    // What this rater has given the item that is shown.
    std::optional<int> givenValue(const QString &criterion) const;
    std::optional<QString> firstOpen(qsizetype index) const;

    std::unique_ptr<Ui::RatingPane> m_ui;
    Session *m_session = nullptr;
    RatingRows *m_rows = nullptr;
    Sample m_sample;
    std::optional<Scan> m_scan; // The sample's scan, if it checks one.
    ScanItem m_item;            // What the scan asks about in the dialogue that is shown.
    Progress m_progress;
    qsizetype m_index = 0;
    QString m_criterion;
    QList<std::pair<qsizetype, QString>> m_rated; // For Backspace, the latest last.
    bool m_isShown = false;                       // Nothing can be rated before its dialogue is in view.
    Question m_progressQuestion;
    Question m_dialogueQuestion;
};

} // namespace dwb
