#pragma once

#include "tasks/message_review.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

class TableModel;

namespace Ui {
class MessageReviewDialog;
}

// A suite's first messages: has a model draft them, and takes a person through accepting or editing each.
class MessageReviewDialog : public QDialog
{
    Q_OBJECT

public:
    MessageReviewDialog(Session &session, QString suiteName, QWidget *parent);
    ~MessageReviewDialog() override;

    void reject() override;

signals:
    void applied(const dwb::TaskImport &import);

private:
    void load();
    void showQueue();
    void showCurrent();
    void checkText();
    void draft(const QStringList &taskIds, bool alsoOthers);
    void draftForMined();
    void editCurrentIssue();
    void acceptCurrent();
    void apply();
    QueuedMessage *messageOf(const QString &taskId);

    std::unique_ptr<Ui::MessageReviewDialog> m_ui;
    Session &m_session;
    QString m_suiteName;
    TableModel *m_table;
    MessageQueue m_queue;
    QHash<QString, QString> m_edits; // Not yet accepted, by task.
    Question m_question;
};

} // namespace dwb
