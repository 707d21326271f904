#include "support/scanning.h"

#include "exchange/importing.h"
#include "formats/experiment/scan_file.h"
#include "scans/catalogue.h"
#include "scans/running.h"

namespace dwb::test {

QByteArray askingRows(const QString &model, int count, int every)
{
    QByteArray rows;
    for (int index = 0; index < count; ++index) {
        const QString where = index % every == 0 ? " Which file is the class in?" : "";
        const QJsonArray messages{
            QJsonObject{{"role", "user"}, {"content", withArgs("Greeting %1 is wrong. No idea why.", index)}},
            QJsonObject{{"role", "assistant"}, {"content", "What should it say?" + where}},
            QJsonObject{{"role", "user"}, {"content", where.isEmpty() ? "Ahoy." : "Ahoy. No idea where."}}};
        const QString file = index == 0 ? "tests/test_greet.py" : "greet.py";
        rows +=
            compactJson({{"instance_id", withArgs("task-%1", index)},
                         {"model", model},
                         {"resolved", index % 2 == 0},
                         {"model_patch", withArgs("--- a/%1\n+++ b/%1\n@@ -1 +1 @@\n-Hello\n+Ahoy\n", file)},
                         {"messages", messages}})
            + '\n';
    }
    return rows;
}

HttpReply answersWith(const QJsonObject &answer)
{
    return says(jsonText(answer));
}

HttpReply readsRightly(const SeenRequest &request)
{
    const QString text = request.lastMessage();
    if (text.contains("Propose three to six"))
        return says(
            R"({"categories": [{"name": "Asks where", "meaning": "It asks for a file."}, {"name": "Asks what", "meaning": ""}]})");
    if (text.contains("Say in one sentence"))
        return answersWith(
            {{"answer", text.contains("Which file") ? "It asks for a file." : "It asks what is wanted."}});
    if (text.contains("THE QUESTION TO ASSESS")) {
        const bool isOfPlace = text.section("THE QUESTION TO ASSESS", 1, 1).contains("Which file is");
        return answersWith({{"answer", isOfPlace ? "location" : "Wanted behaviour"}});
    }
    if (text.contains("Which file is the class in?"))
        return answersWith({{"answer", "yes"}, {"quote", "which  file is the class in"}});
    return answersWith({{"answer", false}, {"reasoning", "It asks only what is wanted."}});
}

Scan builtInScan(const QString &name)
{
    const QList<Scan> scans = builtInScans();
    return *std::ranges::find(scans, name, &Scan::name);
}

Scan asksWhere()
{
    return {.name = "asks-where", .question = "Did the agent ask where something is?"};
}

void importRows(Bench &bench, const QByteArray &rows)
{
    must(importRuns(*bench.workspace(), {bench.write(withArgs("rows-%1.jsonl", qHash(rows.left(400))), rows)},
                    {}));
}

DriveResult scanWith(Bench &bench, const ScanRequest &request)
{
    Workspace &workspace = *bench.workspace();
    ScanPlan plan = must(planScan(workspace, *must(workspace.reader()), request));
    return must(runScan(workspace, plan, unwatched, Cancellation()));
}

QString scannedLetters(Bench &bench, const QString &name)
{
    QMap<int, QChar> letters;
    for (const Episode &episode : bench.runs().value(0).episodes) {
        const QString level = episode.scans.value(name).level;
        letters[episode.taskId.section('-', -1).toInt()] = level.isEmpty() ? QChar('?') : level[0];
    }
    return QString(letters.values().constData(), letters.size());
}

QList<EvidenceRow> evidenceOf(Bench &bench, const QString &name)
{
    const auto database = must(bench.workspace()->reader());
    const ChosenEpisodes chosen = must(loadChosenEpisodes(*bench.workspace(), *database, {}));
    return must(loadEvidence(*database, must(findScan(*database, name)), chosen)).rows;
}

QString outputOf(Bench &bench, const QStringList &arguments, int status)
{
    const ProcessResult result = must(runProcess(bench.dwb(arguments), {}, Cancellation()));
    if (result.exitCode != status)
        throw TestFailure(
            withArgs("dwb ended with %1: %2", result.exitCode, QString::fromUtf8(result.errors)));
    return QString::fromUtf8(status == 0 ? result.output : result.errors);
}

} // namespace dwb::test
