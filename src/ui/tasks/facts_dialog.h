#pragma once

#include "tasks/fact_editing.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

class TableModel;

namespace Ui {
class FactsDialog;
}

// A suite's fact lists: a model writes them, and the user edits them.
class FactsDialog : public QDialog
{
    Q_OBJECT

public:
    FactsDialog(Session &session, QString suiteName, const QString &taskId, QWidget *parent);
    ~FactsDialog() override;

    void reject() override;

private:
    void load(const QString &taskId = {});
    void showFactLists();
    void showCurrent();
    void takeEdit();
    void save();
    void draft(const QStringList &taskIds);

    std::unique_ptr<Ui::FactsDialog> m_ui;
    Session &m_session;
    QString m_suiteName;
    TableModel *m_table;
    QList<TaskFacts> m_tasks;
    TaskFacts m_shown;
    QMap<QString, FactList> m_edits; // By task, until they are saved.
    Question m_tasksQuestion;
};

} // namespace dwb
