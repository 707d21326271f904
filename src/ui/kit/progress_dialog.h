#pragma once

#include "base/progress.h"
#include "ui/kit/background_job.h"

#include <QDialog>

class QLabel;
class QProgressBar;

namespace dwb {

// Does slow work in the background. After a moment it shows its progress and a Cancel button.
class ProgressDialog : public QDialog
{
    Q_OBJECT

public:
    // `work` may capture only values. `done` runs on the GUI thread, also after a cancel, unless the parent
    // is gone.
    template <typename T>
    static void run(QWidget *parent, const QString &title,
                    const std::function<Result<T>(const Watcher &, const Cancellation &)> &work,
                    const std::function<void(const Result<T> &)> &done)
    {
        (new ProgressDialog(parent, title))
            ->start([work, done](const Watcher &watcher, const Cancellation &cancellation) {
                return [done, result = work(watcher, cancellation)] { done(result); };
            });
    }

    void reject() override;

private:
    // Gives what is to be done with its result.
    using Work = std::function<std::function<void()>(const Watcher &, const Cancellation &)>;

    ProgressDialog(QWidget *parent, const QString &title);
    void start(const Work &work);
    void display(const QString &activity, qint64 done, qint64 total);

    QLabel *m_activity;
    QProgressBar *m_bar;
    bool m_isDone = false;
    BackgroundJob m_job;
};

} // namespace dwb
