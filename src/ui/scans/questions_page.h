#pragma once

#include "core/exhibit.h"
#include "scans/question_rows.h"
#include "ui/session/live_query.h"

#include <QWidget>

namespace dwb {

class TableModel;

namespace Ui {
class QuestionsPage;
}

// Every question that the selected runs have asked, one on each row.
class QuestionsPage : public QWidget
{
    Q_OBJECT

public:
    explicit QuestionsPage(QWidget *parent = nullptr);
    ~QuestionsPage() override;

    void attach(Session &session);

signals:
    void episodeWanted(qint64 episodeId, const QString &quote);
    void chartWanted(const dwb::Exhibit &exhibit);
    void scanWanted(const QString &name);

private:
    struct Questions
    {
        QList<QuestionRow> rows;
        QHash<qint64, QString> titleOfRun;
        int all = 0; // There may be more than are listed.
    };

    void load();
    void offerKinds();
    void display();
    void showCurrent();
    void openCurrent();

    std::unique_ptr<Ui::QuestionsPage> m_ui;
    Session *m_session = nullptr;
    TableModel *m_table;
    Questions m_questions;
    LiveQuery m_query;
};

} // namespace dwb
