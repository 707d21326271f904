#pragma once

#include <QCoreApplication>
#include <QDeadlineTimer>
#include <QElapsedTimer>
#include <QJsonObject>
#include <QTimer>

#include <functional>

namespace dwb::test {

// The longest that the GUI thread has gone without turning to a timer.
class StallMeter
{
public:
    StallMeter()
    {
        QObject::connect(&m_timer, &QTimer::timeout, &m_timer,
                         [this] { m_longest = std::max(m_longest, m_sinceTick.restart()); });
        m_timer.setTimerType(Qt::PreciseTimer);
        m_timer.start(1);
        m_sinceTick.start();
    }

    qint64 longest() const { return std::max(m_longest, m_sinceTick.elapsed()); }

private:
    QTimer m_timer;
    QElapsedTimer m_sinceTick;
    qint64 m_longest = 0;
};

inline void waitFor(const std::function<bool()> &condition)
{
    const QDeadlineTimer patience(600000);
    while (!condition()) {
        if (patience.hasExpired())
            qFatal("The window did not get there");
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
}

inline double millisecondsOf(const std::function<void()> &work)
{
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

// Each is a command of the program, and gives its figures.
QJsonObject measureLongEpisodes(const QStringList &arguments);
QJsonObject measureStreams(const QStringList &arguments);
QJsonObject measureGrading(const QStringList &arguments);
QJsonObject measureStarting(const QStringList &arguments);
QJsonObject fillWorkspace(const QStringList &arguments);
QJsonObject measureBrowsing(const QStringList &arguments);
QJsonObject measureWindowDuringRun(const QStringList &arguments);

} // namespace dwb::test
