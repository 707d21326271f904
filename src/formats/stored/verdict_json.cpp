#include "formats/stored/verdict_json.h"

#include <QJsonArray>
#include <QVariant>

namespace dwb {
namespace {

QJsonObject resultsToJson(const TestResults &results)
{
    return {{"success", QJsonArray::fromStringList(results.success)},
            {"failure", QJsonArray::fromStringList(results.failure)}};
}

TestResults resultsFromJson(const QJsonValue &results)
{
    return {results["success"].toVariant().toStringList(), results["failure"].toVariant().toStringList()};
}

} // namespace

QJsonObject reportToJson(const Verdict &verdict)
{
    return {{"resolved", verdict.resolved()},
            {"outcome", nameOf(verdict.outcome)},
            {"FAIL_TO_PASS", resultsToJson(verdict.failToPass)},
            {"PASS_TO_PASS", resultsToJson(verdict.passToPass)}};
}

Verdict reportFromJson(const QJsonObject &report)
{
    return {.outcome = fromName<Outcome>(report["outcome"].toString()).value_or(Outcome::NoResults),
            .failToPass = resultsFromJson(report["FAIL_TO_PASS"]),
            .passToPass = resultsFromJson(report["PASS_TO_PASS"])};
}

} // namespace dwb
