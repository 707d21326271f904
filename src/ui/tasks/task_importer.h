#pragma once

#include "tasks/task_import.h"
#include "ui/session/session.h"

class QWidget;

namespace dwb {

class TaskSourceDialog;

// The ways in which tasks get into the window's workspace. Each ends in the same preview.
class TaskImporter : public QObject
{
    Q_OBJECT

public:
    TaskImporter(Session &session, QWidget *window);

    void chooseFile(bool attaches = false);
    void chooseFolder();
    // Or a folder.
    void readFile(const QString &path, bool attaches = false);
    // With an address, it starts at once.
    void download(const QString &address = {});
    void addOwnTask();

    // What to offer for first messages, and for a task of one's own.
    void setCurrentSuite(const QString &name) { m_currentSuite = name; }

signals:
    void stored(const dwb::TaskImport &import);

private:
    void open(TaskSourceDialog *dialog);
    void preview(const TaskBatch &batch, const QString &suggestion, QWidget *parent);

    Session &m_session;
    QWidget *m_window;
    Question m_suitesQuestion;
    QString m_currentSuite;
};

} // namespace dwb
