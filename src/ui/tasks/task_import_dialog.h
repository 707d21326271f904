#pragma once

#include "tasks/task_import.h"
#include "ui/session/session.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class TaskImportDialog;
}

// Shows tasks that have been read, as the chosen suite would have them, and stores them on request.
class TaskImportDialog : public QDialog
{
    Q_OBJECT

public:
    TaskImportDialog(Session &session, TaskBatch batch, const QStringList &suiteNames,
                     const QString &suggestion, QWidget *parent);
    ~TaskImportDialog() override;

    // Reads the tasks again, with this checkout of their set's repository.
    void useHarness(const QString &folder);

signals:
    void stored(const dwb::TaskImport &import);

private:
    void showUnusable();
    void chooseHarness();
    void preview();
    void store();

    std::unique_ptr<Ui::TaskImportDialog> m_ui;
    Session &m_session;
    TaskBatch m_batch;
    Question m_previewQuestion;
};

} // namespace dwb
