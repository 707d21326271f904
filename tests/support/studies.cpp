#include "support/studies.h"

#include "base/json.h"

namespace dwb::test {

QByteArray outcomeRows(const QString &model, const QString &outcomes, const QString &condition, bool isScored)
{
    const auto message = [](const char *role, const QString &text) {
        return QJsonObject{{"role", role}, {"content", text}};
    };
    QByteArray rows;
    for (int task = 0; task < outcomes.size(); ++task) {
        const QChar outcome = outcomes[task];
        QJsonObject row{{"instance_id", withArgs("t%1", task)},
                        {"model", model},
                        {"agent", "plain"},
                        {"condition", condition},
                        {"difficulty", task % 2 == 0 ? "<15 min fix" : "1-4 hours"},
                        {"resolved", outcome == '?' ? QJsonValue() : outcome == 'y'},
                        {"cost_usd", 0.01 * (task + 1)}};
        if (condition == "dialogue")
            row["messages"] = QJsonArray{
                message("user", "It is broken."),
                message("assistant", "I will look. " + QString("Which file is it? ").repeated(task % 3)),
                message("user", "The first.")};
        if (condition == "dialogue" && isScored) {
            row["naturalness"] = outcome == 'y' ? 3 : 1 + task % 2;
            row["coherence"] = 2;
        }
        if (outcome != ' ')
            rows += compactJson(row) + '\n';
    }
    return rows;
}

} // namespace dwb::test
