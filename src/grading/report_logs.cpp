#include "grading/log_parsers.h"

#include "base/json.h"

#include <cmath>

namespace dwb {

TestStatuses parseJsonResults(const QString &log)
{
    const QJsonValue results = parseJson(log.toUtf8()).value_or(QJsonValue());
    TestStatuses statuses;
    const auto set = [&](const QString &test, const QJsonValue &given) {
        const QString word = given.toString().toUpper();
        const bool isKnown =
            TestStatuses::isPassing(word) || word == status::skipped || word == status::error;
        // SWE-bench Pro counts a test that is listed twice as passed if it passed once.
        if (!TestStatuses::isPassing(statuses.exactly(test)))
            statuses.set(test, isKnown ? word : QString(status::failed));
    };
    if (results["tests"].isArray()) {
        for (const auto &item : results["tests"].toArray()) {
            const QJsonObject test = item.toObject();
            set(test["name"].toString(), test["status"]);
        }
        return statuses;
    }
    const QJsonObject byName = results.toObject();
    for (const QString &test : byName.keys())
        set(test, byName[test]);
    return statuses;
}

TestStatuses parseReward(const QString &log)
{
    bool isNumber = false;
    QJsonValue reward = log.toDouble(&isNumber);
    if (!isNumber) {
        const QJsonObject rewards = parseJson(log.toUtf8()).value_or(QJsonValue()).toObject();
        reward = rewards.size() == 1 ? *rewards.begin() : rewards["reward"];
    }
    if (reward.isBool())
        reward = reward.toBool() ? 1 : 0;
    TestStatuses statuses;
    if (reward.isDouble() && std::isfinite(reward.toDouble()))
        statuses.set("reward", reward.toDouble() >= 1 ? status::passed : status::failed);
    return statuses;
}

} // namespace dwb
