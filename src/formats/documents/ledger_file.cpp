#include "formats/documents/ledger_file.h"

#include "base/json.h"
#include "formats/csv.h"

namespace dwb {
namespace {

QList<std::pair<QString, QJsonValue>> fieldsOf(const LedgerEntry &entry)
{
    const auto tokens = [&](qint64 Usage::*count) {
        return entry.usage ? QJsonValue(*entry.usage.*count) : QJsonValue();
    };
    return {{"run", entry.run},
            {"instance_id", entry.taskId},
            {"repeat", entry.repeat},
            {"attempt", entry.attempt},
            {"sent_at", entry.sentAt},
            {"caller", nameOf(entry.request.caller)},
            {"endpoint", entry.request.endpoint},
            {"body_sha256", entry.request.bodyHash},
            {"outcome", nameOf(entry.fate)},
            {"input_tokens", tokens(&Usage::inputTokens)},
            {"cached_input_tokens", tokens(&Usage::cachedInputTokens)},
            {"cache_write_tokens", tokens(&Usage::cacheWriteTokens)},
            {"output_tokens", tokens(&Usage::outputTokens)},
            {"cost_usd", orNull(entry.costUsd)},
            {"error", orNull(entry.problem)}};
}

} // namespace

QJsonArray ledgerToJson(const QList<LedgerEntry> &ledger)
{
    QJsonArray items;
    for (const LedgerEntry &entry : ledger) {
        QJsonObject item;
        for (const auto &[name, value] : fieldsOf(entry))
            item[name] = value;
        items << item;
    }
    return items;
}

QByteArray ledgerToCsv(const QList<LedgerEntry> &ledger)
{
    QStringList columns;
    for (const auto &field : fieldsOf({}))
        columns << field.first;
    return toCsv(columns, ledgerToJson(ledger));
}

} // namespace dwb
