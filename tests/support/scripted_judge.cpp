#include "support/scripted_judge.h"

#include "base/json.h"
#include "base/result.h"

#include <QRegularExpression>

namespace dwb::test {

QString rubricOf(const SeenRequest &request)
{
    const QString heading = request.body["messages"][0]["content"].toString().section('\n', 0, 0);
    if (!request.lastMessage().contains("JSON object") || !heading.startsWith("# "))
        return {};
    return heading == "# The simulated user" ? auditRubric : heading.mid(2).toLower();
}

bool isFromJudge(const SeenRequest &request)
{
    return !rubricOf(request).isEmpty();
}

HttpReply judges(const SeenRequest &request)
{
    const QString record = request.body["messages"][1]["content"].toString();
    const auto each = [&](const QString &heading, const QJsonObject &entry) {
        QJsonArray entries;
        for (qsizetype left = record.count("] " + heading); left > 0; --left)
            entries << entry;
        return entries;
    };
    const QJsonArray questions{
        QJsonObject{{"text", "Which word?"}, {"answered", true}},
        QJsonObject{{"text", "Which file?"}, {"answered", false}, {"asked_again", false}}};
    const QString quality = QRegularExpression("quality (\\d)").match(record).captured(1);
    const QJsonObject turn{{"kind", "information"}, {"questions", questions}, {"corrected", true}};
    const QJsonObject reply{{"reasoning", "Checked."},
                            {"faithful", true},
                            {"on_goal", true},
                            {"possible", !record.contains("I ran it")}};
    const QJsonObject trace{
        {"questions", QJsonArray{QJsonObject{{"text", "Which word?"}, {"facts", QJsonArray{1}}}}},
        {"volunteered", QJsonArray()}};
    const QMap<QString, QJsonObject> answers{
        {coherenceRubric,
         {{"reasoning", "It never ends."}, {"local", true}, {"global", false}, {"score", 2}}},
        {turnsRubric, {{"turns", each("AGENT, turn", turn)}}},
        {auditRubric, {{"replies", each("USER, reply", reply)}}},
        {factsRubric, {{"turns", each("AGENT, turn", trace)}}}};
    const QJsonObject ofAnyOtherScale{{"reasoning", "It is <b>plain</b>."},
                                      {"score", quality.isEmpty() ? 3 : quality.toInt()}};
    return says(jsonText(answers.value(rubricOf(request), ofAnyOtherScale)));
}

QByteArray dialogueRows(const QString &model, int count, const QString &reply)
{
    QByteArray rows;
    for (int index = 0; index < count; ++index) {
        const QString question =
            withArgs("I am %1, of quality %2. What should it say?", model, index % 3 + 1);
        const QJsonArray messages{
            QJsonObject{{"role", "user"}, {"content", withArgs("Greeting %1 is wrong.", index)}},
            QJsonObject{{"role", "assistant"}, {"content", question}},
            QJsonObject{{"role", "user"}, {"content", reply}}};
        rows += compactJson({{"instance_id", withArgs("task-%1", index)},
                             {"model", model},
                             {"resolved", index % 2 == 0},
                             {"cost_usd", 100},
                             {"messages", messages}})
                + '\n';
    }
    return rows;
}

} // namespace dwb::test
