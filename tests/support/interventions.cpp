#include "support/interventions.h"

#include "base/json.h"
#include "support/imports.h"

namespace dwb::test {

HttpReply asks(const QString &question)
{
    return calls("message_user", {{"message", question}});
}

HttpReply setsGreeting(const QString &word)
{
    return calls("bash", {{"command", withArgs(R"(sed -i 's/".*"/"%1"/' greeting.py)", word)}});
}

HttpReply needsTwoFacts(const SeenRequest &request)
{
    const bool knows = request.bytes.contains("Say Ahoy") && request.bytes.contains("In greeting.py");
    return QList{asks("Which word?"), asks("Which file?"), asks("Anything else?"),
                 editsGreeting(knows ? "Ahoy" : "Hi")}
        .value(request.repliesSoFar(), finishes());
}

HttpReply givesOneFact(const SeenRequest &request)
{
    const QString question = request.lastMessage();
    return says(question.contains("word")   ? "Say Ahoy."
                : question.contains("file") ? "In greeting.py."
                                            : "No.");
}

QJsonValue jsonOf(const Bench &bench, const QStringList &arguments)
{
    return must(
        parseJson(must(runChecked(bench.dwb(arguments + QStringList{"--json"}), {}, Cancellation(), "dwb"))));
}

Report reportOf(Bench &bench, const QString &kind, bool isTable, GroupBy groupBy)
{
    const auto database = must(bench.workspace()->reader());
    Selection selection{.groupBy = groupBy};
    for (const RunOverview &overview : bench.runs())
        selection.runs << overview.run.name;
    return must(loadReport(*database, {{}, kind, isTable, selection}, must(loadFilterChoices(*database))));
}

QString curveOf(const Report &report)
{
    QStringList points;
    for (const Datum &datum : report.data)
        points << withArgs("%1:%2", datum.group, datum.value.value_or(-1));
    return points.join(' ');
}

QString columnsOf(const QJsonValue &objects, const QString &keys)
{
    QStringList rows;
    for (const QJsonValue object : objects.toArray())
        rows << valuesOf(object.toObject(), keys);
    return rows.join(", ");
}

ScriptedEndpoint::Script Killer::watching(const ScriptedEndpoint::Script &script)
{
    return [this, script](const SeenRequest &request) {
        return --m_requestsLeft == 0 ? HttpReply{.hangs = true} : script(request);
    };
}

int Killer::run(const Bench &bench, const QStringList &first, const QStringList &again, int request)
{
    for (int deaths = 0;; ++deaths) {
        m_requestsLeft = request;
        ChildProcess program;
        must(program.launch(bench.dwb(deaths == 0 ? first : again)));
        const auto hasEnded = [&] { return program.state() == QProcess::NotRunning; };
        if (!QTest::qWaitFor([&] { return m_requestsLeft <= 0 || hasEnded(); }, 120000))
            throw TestFailure("dwb neither called a model nor ended");
        if (hasEnded()) {
            m_requestsLeft = -1;
            if (program.exitCode() != 0)
                throw TestFailure("dwb failed: " + program.readAllStandardError());
            return deaths;
        }
        program.kill();
        program.waitForFinished();
    }
}

} // namespace dwb::test
