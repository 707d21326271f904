#include "formats/input/starter_suite.h"

#include "base/files.h"
#include "base/json.h"
#include "formats/input/task_rows.h"
#include "formats/stored/fact_json.h"

#include <QDir>

namespace dwb {

Result<QList<Task>> readStarterSuite()
{
    QList<Task> tasks;
    for (const QString &id : QDir(":/starter/tasks").entryList(QDir::Dirs, QDir::Name)) {
        const auto files = DWB_TRY(readTextTree(":/starter/tasks/" + id));
        QJsonObject row = DWB_TRY(at(id, parseJson(files["task.json"].toUtf8()))).toObject();
        const QString project = row.take("project").toString();
        const auto projectFiles = DWB_TRY(readTextTree(":/starter/projects/" + project));
        row["instance_id"] = id;
        row["repo"] = starterSuiteName + '/' + project;
        row["repo_files"] = toJsonObject(projectFiles);
        row["problem_statement"] = files["issue.md"];
        row["patch"] = files["gold.patch"];
        row["test_patch"] = files["tests.patch"];
        row["log_parser"] = "unittest";
        row["difficulty_source"] = "model-labelled";
        tasks << DWB_TRY(at(id, taskFromRow(row)));
    }
    return tasks;
}

QHash<QString, FactList> starterFactLists()
{
    QHash<QString, FactList> factLists;
    for (const QString &id : QDir(":/starter/tasks").entryList(QDir::Dirs)) {
        const QString folder = "starter/tasks/" + id;
        const QJsonValue facts =
            parseJson(resourceText(folder + "/facts.json").toUtf8()).value_or(QJsonValue());
        factLists[factListKeyOf(resourceText(folder + "/issue.md"))] = {
            .facts = fromJson<QList<Fact>>(facts.toArray()),
            .falseBeliefs = resourceText(folder + "/false-beliefs.txt").split('\n', Qt::SkipEmptyParts)};
    }
    return factLists;
}

} // namespace dwb
