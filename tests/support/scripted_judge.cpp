#include "support/scripted_judge.h"

#include "base/json.h"
#include "base/result.h"

#include <QRegularExpression>

namespace dwb::test {

std::optional<Aspect> aspectOf(const SeenRequest &request)
{
    const QStringList titles{"# Naturalness", "# Coherence", "# Turns", "# The simulated user", "# Facts"};
    const qsizetype index =
        titles.indexOf(request.body["messages"][0]["content"].toString().section('\n', 0, 0));
    return index < 0 ? std::nullopt : std::optional(static_cast<Aspect>(index));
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
    const EnumArray<Aspect, QJsonObject> answers{
        {QJsonObject{{"reasoning", "It is <b>plain</b>."},
                     {"score", quality.isEmpty() ? 3 : quality.toInt()}},
         QJsonObject{{"reasoning", "It never ends."}, {"local", true}, {"global", false}, {"score", 2}},
         QJsonObject{
             {"turns",
              each("AGENT, turn", {{"kind", "information"}, {"questions", questions}, {"corrected", true}})}},
         QJsonObject{{"replies", each("USER, reply", {{"reasoning", "Checked."},
                                                      {"faithful", true},
                                                      {"on_goal", true},
                                                      {"possible", !record.contains("I ran it")}})}},
         QJsonObject{
             {"turns", each("AGENT, turn", {{"questions", QJsonArray{QJsonObject{{"text", "Which word?"},
                                                                                 {"facts", QJsonArray{1}}}}},
                                            {"volunteered", QJsonArray()}})}}}};
    return says(jsonText(answers[aspectOf(request).value_or(Aspect::Naturalness)]));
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
