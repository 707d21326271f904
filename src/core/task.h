#pragma once

#include <QJsonObject>
#include <QMap>
#include <QStringList>
#include <QVariant>

namespace dwb {

struct Task
{
    QString id;
    QString repo;
    QString version;
    QString baseCommit;
    QString difficulty;

    QString issue;
    QString firstMessage;
    QString persona; // The name of a persona file, or a description.

    QString goldPatch;
    QString testPatch;
    QStringList failToPass;
    QStringList passToPass;

    // Only in tasks that need no official image.
    QString repoUrl;
    QMap<QString, QString> repoFiles; // The whole repository, instead of repoUrl.
    QString setupCommand;
    QString testCommand;
    QString logParser;
    bool testsNeedNetwork = false;

    QJsonObject otherColumns;

    bool hasOwnRepository() const { return !repoUrl.isEmpty() || !repoFiles.isEmpty(); }
    QString image() const { return otherColumns.value("image").toString(); }
    // Tasks that name the same commit here share one run of their set-up command.
    QString setupCommit() const { return otherColumns.value("setup_commit").toString(); }
    // Folders of this computer that hold a compiler or an interpreter which the task needs.
    QStringList toolchains() const { return otherColumns.value("toolchains").toVariant().toStringList(); }
    bool operator==(const Task &) const = default;
};

struct Suite
{
    qint64 id = 0;
    QString name;
    QString hash;
    int taskCount = 0;
    QString origin;         // The data set and commit that it was last downloaded from.
    bool isPartial = false; // It has only the tasks that came along with someone's runs.

    bool operator==(const Suite &) const = default;
};

} // namespace dwb
