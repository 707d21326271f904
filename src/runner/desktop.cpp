#include "runner/desktop.h"

#include "base/text.h"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QFile>

namespace dwb {

bool hasSessionBus()
{
    return !qEnvironmentVariableIsEmpty("DBUS_SESSION_BUS_ADDRESS")
           || (!qEnvironmentVariableIsEmpty("XDG_RUNTIME_DIR")
               && QFile::exists(qEnvironmentVariable("XDG_RUNTIME_DIR") + "/bus"));
}

namespace {

void notify(const QString &title, const QString &body)
{
    if (!hasSessionBus())
        return;
    const QString service = "org.freedesktop.Notifications";
    QDBusMessage message =
        QDBusMessage::createMethodCall(service, "/org/freedesktop/Notifications", service, "Notify");
    // The body is markup, and it may quote a server.
    message << Tr::tr("Dialogue Workbench") << 0U << QString("dialogue-workbench") << title
            << excerpt(body, 300).toHtmlEscaped() << QStringList() << QVariantMap() << -1;
    constexpr int milliseconds = 2000;
    QDBusConnection::sessionBus().call(message, QDBus::Block, milliseconds);
}

} // namespace

void notifyStopped(const QString &experimentName, const DriveResult &result)
{
    QString title = Tr::tr("%1 has finished");
    if (result.status != DriveResult::Status::Complete)
        title =
            result.status == DriveResult::Status::Paused ? Tr::tr("%1 has paused") : Tr::tr("%1 has stopped");
    notify(title.arg(experimentName), result.reason.text());
}

void notifyWaiting(const QString &runName, const QString &taskId)
{
    notify(Tr::tr("An agent is waiting for your reply"), withArgs(Tr::tr("%1, in %2"), taskId, runName));
}

} // namespace dwb
