#include "ui/kit/progress_dialog.h"

#include "base/text.h"

#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QTimer>
#include <QVBoxLayout>

namespace dwb {

ProgressDialog::ProgressDialog(QWidget *parent, const QString &title) : QDialog(parent)
{
    setWindowTitle(title);
    setWindowModality(Qt::WindowModal);
    setMinimumWidth(460);
    m_activity = new QLabel(title);
    m_activity->setTextFormat(Qt::PlainText);
    m_bar = new QProgressBar;
    m_bar->setAccessibleName(title);
    m_bar->setRange(0, 0);
    auto *buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    connect(buttons, &QDialogButtonBox::rejected, this, &ProgressDialog::reject);
    auto *layout = new QVBoxLayout(this);
    for (QWidget *widget : QList<QWidget *>{m_activity, m_bar, buttons})
        layout->addWidget(widget);
    QTimer::singleShot(std::chrono::milliseconds(300), this, [this] { setVisible(!m_isDone); });
}

void ProgressDialog::start(const Work &work)
{
    m_job.start([this, work](const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
        QThread *const job = QThread::currentThread();
        QDeadlineTimer quiet;
        const Watcher watcher = [&](const QString &activity, qint64 done, qint64 total) -> Result<void> {
            constexpr qint64 fewStages = 10;
            if (cancellation.isCancelled())
                return cancelled();
            // The workspace's writer calls this too, so it goes by the job's thread rather than the
            // current one.
            if (quiet.hasExpired() || (total > 0 && total < fewStages)) {
                quiet.setRemainingTime(50);
                QMetaObject::invokeMethod(job,
                                          [this, activity, done, total] { display(activity, done, total); });
            }
            return {};
        };
        deliver([this, conclude = work(watcher, cancellation)] {
            m_isDone = true;
            hide();
            conclude();
            deleteLater();
        });
    });
}

void ProgressDialog::display(const QString &activity, qint64 done, qint64 total)
{
    constexpr int steps = 1000;
    if (isEnabled())
        m_activity->setText(excerpt(activity, 70));
    m_bar->setRange(0, total > 0 ? steps : 0);
    m_bar->setValue(static_cast<int>(steps * done / std::max<qint64>(1, total)));
}

// It stays until the work has stopped, since only the work knows whether it got through.
void ProgressDialog::reject()
{
    m_job.cancel();
    m_activity->setText(tr("Cancelling…"));
    setEnabled(false);
}

} // namespace dwb
