#pragma once

#include "reading/queries.h"
#include "reading/wording.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

class TableModel;

namespace Ui {
class ScoresPane;
}

// What the judge made of one run's agent, or of its simulated user. It reads only while it is in view.
class ScoresPane : public QWidget
{
    Q_OBJECT

public:
    enum class Subject { Agent, Simulator };

    explicit ScoresPane(QWidget *parent = nullptr);
    ~ScoresPane() override;

    void attach(Session &session, Subject subject);
    void display(const RunOverview &run, bool isIdle);

signals:
    void scoringRequested();
    void episodesRequested(const QString &title, const QList<qint64> &episodeIds);
    void failed(const dwb::Error &error);

private:
    struct Report
    {
        QList<RunFigure> figures;
        QStringList gaps;
        QList<qint64> flagged;
        QList<std::pair<QString, QVariant>> judges;
    };

    static Result<Report> reportOn(Database &database, const RunOverview &run, Subject subject);
    void load();

    std::unique_ptr<Ui::ScoresPane> m_ui;
    Session *m_session = nullptr;
    Subject m_subject = Subject::Agent;
    TableModel *m_table;
    RunOverview m_run;
    QList<qint64> m_flagged;
    LiveQuery m_query;
};

} // namespace dwb
