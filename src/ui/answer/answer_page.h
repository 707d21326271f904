#pragma once

#include "experiments/answering.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

class Launcher;

namespace Ui {
class AnswerPage;
}

// A person plays the user. Like the simulator, they see neither the agent's steps nor its model's name.
class AnswerPage : public QWidget
{
    Q_OBJECT

public:
    explicit AnswerPage(QWidget *parent = nullptr);
    ~AnswerPage() override;

    void attach(Session &session, Launcher &launcher);

signals:
    void countChanged(int waiting);
    void experimentWanted();

private:
    void load();
    void loadCount();
    void display(const QList<WaitingEpisode> &waiting);
    void showCurrent();
    void send(std::optional<Review> review);
    void resume();

    std::unique_ptr<Ui::AnswerPage> m_ui;
    Session *m_session = nullptr;
    Launcher *m_launcher = nullptr;
    QList<WaitingEpisode> m_waiting;
    Episode m_shown;
    QHash<qint64, QString> m_drafts; // By episode.
    QString m_pausedExperiment;      // The first that has a question, or a reply still to pass on.
    QString m_problem;
    LiveQuery m_query;
    LiveQuery m_countQuery;
    Question m_resumeQuestion;
};

} // namespace dwb
