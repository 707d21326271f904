#pragma once

#include "ui/session/launcher.h"
#include "ui/session/session.h"

namespace dwb {

// Starts a ready-made experiment under a free name, without its dialog.
class QuickStart : public QObject
{
    Q_OBJECT

public:
    QuickStart(Session &session, Launcher &launcher, QWidget *asker);

    void start(const Experiment &experiment);

signals:
    void started(qint64 experimentId);
    void failed(const dwb::Error &error);

private:
    Session &m_session;
    Launcher &m_launcher;
    QWidget *m_asker;
    Question m_planning;
    bool m_isStarting = false;
};

} // namespace dwb
