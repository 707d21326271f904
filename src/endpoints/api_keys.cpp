#include "endpoints/api_keys.h"

#include "endpoints/key_pairings.h"
#include "endpoints/local/server_program.h"
#include "runner/desktop.h"

#include <QCoreApplication>
#include <QFutureWatcher>
#include <QPromise>
#include <QRegularExpression>

#include <qt6keychain/keychain.h>

#include <mutex>

namespace dwb {
namespace {

// Gives the key that was read, which is empty if there is none. QtKeychain works on one thread only.
template <typename Job>
Result<QString> askKeychain(const QString &name, const QString &key, const Cancellation &cancellation)
{
    if (!hasSessionBus())
        return badInput(Tr::tr("There is no desktop session, and so no keychain."));
    const auto promise = std::make_shared<QPromise<Result<QString>>>();
    promise->start();
    QEventLoop loop;
    QFutureWatcher<Result<QString>> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &loop, &QEventLoop::quit);
    watcher.setFuture(promise->future());
    const auto start = [name, key, promise] {
        auto *job = new Job("dialogue-workbench"); // Deletes itself.
        job->setKey(name);
        if constexpr (std::is_same_v<Job, QKeychain::WritePasswordJob>)
            job->setTextData(key);
        QObject::connect(job, &QKeychain::Job::finished, job, [job, promise] {
            Result<QString> answer;
            if (job->error() != QKeychain::NoError && job->error() != QKeychain::EntryNotFound)
                answer = badInput(Tr::tr("The keychain says: %1"), job->errorString());
            else if constexpr (std::is_same_v<Job, QKeychain::ReadPasswordJob>)
                answer = job->textData();
            promise->addResult(answer);
            promise->finish();
        });
        job->start();
    };
    QMetaObject::invokeMethod(QCoreApplication::instance(), start, Qt::QueuedConnection);
    // Long enough for a person to unlock it.
    if (cancellation.wait(loop, QDeadlineTimer(std::chrono::minutes(2))) == Cancellation::Wake::Cancelled)
        return cancelled();
    if (!watcher.isFinished())
        return badInput(Tr::tr("The keychain does not answer."));
    return watcher.result();
}

Result<void> checkKey(const QString &name, const QString &key)
{
    if (key.contains(QRegularExpression("[^ -~]")))
        return badInput(Tr::tr("The key in %1 holds a line break or another character that no key has."),
                        name);
    return {};
}

Result<void> checkHostIsConfirmed(const Endpoint &endpoint)
{
    if (const QList<KeyPairing> pairings = unconfirmedPairings({endpoint}); !pairings.isEmpty())
        return badInput(Tr::tr("Sending the key in %1 to %2 has not been confirmed."), endpoint.apiKeyEnv,
                        pairings[0].origin.toString());
    return {};
}

struct HeldKeys
{
    std::mutex mutex;
    QHash<QString, QString> byName;
};

HeldKeys &heldKeys()
{
    static HeldKeys keys;
    return keys;
}

QString heldKey(const QString &name)
{
    const std::scoped_lock lock(heldKeys().mutex);
    return heldKeys().byName.value(name);
}

} // namespace

void holdKeyInMemory(const QString &name, const QString &key)
{
    const std::scoped_lock lock(heldKeys().mutex);
    heldKeys().byName.insert(name, key);
}

Result<EndpointAccess> unlockWith(const Endpoint &endpoint, const QString &key)
{
    DWB_TRY(checkHostIsConfirmed(endpoint));
    DWB_TRY(checkKey(endpoint.apiKeyEnv, key));
    return EndpointAccess{endpoint, key};
}

Result<EndpointAccess> unlock(const Endpoint &endpoint, const Cancellation &cancellation)
{
    if (endpoint.isLocal())
        return serveLocally(endpoint, cancellation);
    const QString &name = endpoint.apiKeyEnv;
    if (name.isEmpty())
        return EndpointAccess{endpoint};
    DWB_TRY(checkHostIsConfirmed(endpoint));
    QString key = qEnvironmentVariable(qPrintable(name)).trimmed();
    if (key.isEmpty())
        key = heldKey(name);
    if (key.isEmpty()) {
        const Result<QString> stored = askKeychain<QKeychain::ReadPasswordJob>(name, {}, cancellation);
        key = stored.value_or(QString());
        if (key.isEmpty())
            return badInput(
                Tr::tr(
                    "Endpoint \"%1\" takes its key from the environment variable %2, which is not set. %3"),
                endpoint.name, name,
                stored ? Tr::tr("Nor is there a key of that name in the keychain.") : stored.error().message);
    }
    DWB_TRY(checkKey(name, key));
    return EndpointAccess{endpoint, key};
}

Result<void> checkKeyName(const QString &name)
{
    if (!name.contains(QRegularExpression(R"(\A[A-Za-z_][A-Za-z0-9_]*\z)")))
        return badInput(
            Tr::tr("A key needs a name, written like an environment variable: OPENAI_API_KEY, say."));
    return {};
}

Result<void> storeKey(const QString &name, const QString &key, const Cancellation &cancellation)
{
    DWB_TRY(checkKeyName(name));
    if (key.trimmed().isEmpty())
        return badInput(Tr::tr("The key is empty."));
    DWB_TRY(checkKey(name, key.trimmed()));
    DWB_TRY(askKeychain<QKeychain::WritePasswordJob>(name, key.trimmed(), cancellation));
    holdKeyInMemory(name, {});
    return {};
}

Result<void> removeKey(const QString &name, const Cancellation &cancellation)
{
    holdKeyInMemory(name, {});
    DWB_TRY(askKeychain<QKeychain::DeletePasswordJob>(name, {}, cancellation));
    return {};
}

} // namespace dwb
