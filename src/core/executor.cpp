#include "core/executor.h"

namespace dwb {
namespace {

QList<ExecutorSetting> settingsOfPlaces()
{
    return {
        {.key = "host",
         .pattern = R"((\w[\w.-]*@)?\w[\w.-]*)",
         .rule =
             QT_TRANSLATE_NOOP("dwb::Tr", "must be a name that ssh knows, such as \"me@login.example.org\". "
                                          "A port or a jump host belongs in ~/.ssh/config."),
         .label = QT_TRANSLATE_NOOP("dwb::Tr", "Host"),
         .example = QT_TRANSLATE_NOOP("dwb::Tr", "this computer"),
         .toolTip = QT_TRANSLATE_NOOP(
             "dwb::Tr", "A name that ssh reaches without asking anything, such as me@login.example.org.")},
        {.key = "folder",
         .usual = "dialogue-workbench-jobs",
         .pattern = R"([^-~\p{Cc}]\P{Cc}*)",
         .rule = QT_TRANSLATE_NOOP(
             "dwb::Tr", "must be an absolute path, or one below the home folder, written without \"~\"."),
         .label = QT_TRANSLATE_NOOP("dwb::Tr", "Shared folder"),
         .toolTip = QT_TRANSLATE_NOOP("dwb::Tr",
                                      "All nodes must see it. A relative path starts in the home folder.")},
        {.key = "scratch",
         .pattern = R"(/\P{Cc}*)",
         .rule = QT_TRANSLATE_NOOP("dwb::Tr", "must be an absolute path."),
         .label = QT_TRANSLATE_NOOP("dwb::Tr", "Folder on each node"),
         .example = "$TMPDIR"},
        {.key = "prepared",
         .pattern = R"(/\P{Cc}*)",
         .rule = QT_TRANSLATE_NOOP("dwb::Tr", "must be an absolute path."),
         .label = QT_TRANSLATE_NOOP("dwb::Tr", "Prepared folder"),
         .example = QT_TRANSLATE_NOOP("dwb::Tr", "for nodes without a network"),
         .toolTip =
             QT_TRANSLATE_NOOP("dwb::Tr", "Jobs take their images and environments from this folder of "
                                          "the cluster. Fill it with: dwb tasks prepare --into FOLDER")},
        {.key = "archive",
         .pattern = R"(/\P{Cc}*)",
         .rule = QT_TRANSLATE_NOOP("dwb::Tr", "must be an absolute path."),
         .label = QT_TRANSLATE_NOOP("dwb::Tr", "Archive to send"),
         .example = QT_TRANSLATE_NOOP("dwb::Tr", "if the cluster has no dwb"),
         .toolTip = QT_TRANSLATE_NOOP("dwb::Tr", "The .tar.gz of this version of Dialogue Workbench, on this "
                                                 "computer. It is sent once, and the jobs run it.")}};
}

QList<ExecutorSetting> settingsOfShards()
{
    return {{.key = "shards",
             .usual = 10,
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Shards"),
             .toolTip = QT_TRANSLATE_NOOP("dwb::Tr", "The tasks are dealt out to so many jobs.")},
            {.key = "width",
             .label = QT_TRANSLATE_NOOP("dwb::Tr", "Shards at once"),
             .example = QT_TRANSLATE_NOOP("dwb::Tr", "all")},
            {.key = "poll_seconds", .usual = 15, .most = 3600}};
}

} // namespace

QJsonObject ClusterSettings::allValues() const
{
    QJsonObject all = values;
    for (const ExecutorSetting &setting : findExecutor(executor).value_or(Executor()).settings()) {
        if (!all.contains(setting.key) && !setting.usual.isNull())
            all[setting.key] = setting.usual;
    }
    return all;
}

int ClusterSettings::shardsAtOnce() const
{
    const int shards = number("shards");
    return std::min(shards, values["width"].toInt(shards));
}

bool ClusterSettings::operator==(const ClusterSettings &other) const
{
    return executor == other.executor && allValues() == other.allValues();
}

QList<ExecutorSetting> Executor::settings() const
{
    return settingsOfPlaces() + ownSettings + settingsOfShards();
}

QList<Executor> &executors()
{
    static QList<Executor> table;
    return table;
}

std::optional<Executor> findExecutor(const QString &name)
{
    for (const Executor &executor : std::as_const(executors())) {
        if (executor.name == name)
            return executor;
    }
    return std::nullopt;
}

} // namespace dwb
