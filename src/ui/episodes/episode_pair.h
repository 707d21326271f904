#pragma once

#include "ui/session/session.h"

#include <QWidget>

class QMenu;
class QPushButton;

namespace dwb {

namespace Ui {
class EpisodePair;
}

// What stands beside an episode. Without either id it is a fork's parent, or else in the run most like its
// own.
struct Beside
{
    qint64 episodeId = 0;
    qint64 runId = 0;
};

// The open episode, and on request the same task in another run beside it.
class EpisodePair : public QWidget
{
    Q_OBJECT

public:
    explicit EpisodePair(QWidget *parent = nullptr);
    ~EpisodePair() override;

    // The action is ticked while two are shown.
    void attach(Session &session, QAction *comparing);
    void setRuns(const QList<Run> &runs);
    void display(qint64 episodeId, const Beside &beside, const QString &sought);

signals:
    void besideChosen(const dwb::Beside &beside);

private:
    void arrange();
    qint64 idBeside() const;
    void showBeside();
    void fillCompareMenu(QMenu &menu);

    std::unique_ptr<Ui::EpisodePair> m_ui;
    QPushButton *m_compare;
    QAction *m_comparing = nullptr;
    QList<Run> m_runs;
    Beside m_beside;
    QString m_sought;
};

} // namespace dwb
