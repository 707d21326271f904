#pragma once

#include "tasks/own_task.h"

#include <QDialog>

class QLabel;

namespace dwb {

namespace Ui {
class DataSetDialog;
class OwnTaskDialog;
} // namespace Ui

// A form that gets tasks from somewhere. It stays open after an error, so that nothing has to be typed again.
class TaskSourceDialog : public QDialog
{
    Q_OBJECT

public:
    using QDialog::QDialog;

signals:
    void tasksRead(const dwb::TaskBatch &batch, const QString &suggestedSuite);

protected:
    void read(const std::function<Result<TaskBatch>(const Watcher &, const Cancellation &)> &work,
              const QString &suggestedSuite);
    void fitHeight();

private:
    void showProblem(QLabel *notice, const QString &message);
};

class DataSetDialog : public TaskSourceDialog
{
    Q_OBJECT

public:
    explicit DataSetDialog(QWidget *parent);
    ~DataSetDialog() override;

    void setAddress(const QString &address);
    void download();

private:
    std::unique_ptr<Ui::DataSetDialog> m_ui;
};

class OwnTaskDialog : public TaskSourceDialog
{
    Q_OBJECT

public:
    OwnTaskDialog(std::shared_ptr<Workspace> workspace, QWidget *parent);
    ~OwnTaskDialog() override;

private:
    void enableStart();
    void derive();

    std::unique_ptr<Ui::OwnTaskDialog> m_ui;
    std::shared_ptr<Workspace> m_workspace;
};

} // namespace dwb
