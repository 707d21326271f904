#pragma once

#include "support/bench.h"

namespace dwb::test {

// Podman with a store of its own, its service for the docker client, and a registry on loopback. The
// store, and the folder of Apptainer, hold the official image of task(). Sets this process's environment.
class ContainerBench
{
public:
    explicit ContainerBench(const Bench &bench);
    ~ContainerBench();
    Q_DISABLE_COPY_MOVE(ContainerBench)

    Task task() const { return m_task; }
    // The same layout, to be pulled. A repository named "limited" refuses.
    QString remoteImage(const QString &repository) const;
    qsizetype registryRequests() const { return m_registry.requests().size(); }
    QString podman(const QString &arguments) const;

private:
    HttpReply serve(const SeenRequest &request) const;

    QTemporaryDir m_folder;
    Task m_task;
    QHash<QString, QByteArray> m_blobs;
    QByteArray m_manifest;
    ScriptedEndpoint m_registry;
    ChildProcess m_service;
};

} // namespace dwb::test
