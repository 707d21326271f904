#include "store/message_drafts.h"

namespace dwb {

Result<void> appendMessageDraft(Database &database, const QString &suiteName, const MessageDraft &draft)
{
    const char *sql = R"(
        INSERT INTO message_drafts (suite_name, instance_id, issue_sha256, replaced, writer, draft,
            proposal, accepted)
        VALUES (?, ?, ?, ?, ?, ?, ?, ?))";
    return database.execute(sql, {suiteName, draft.taskId, draft.issueHash, draft.replaced, draft.writer,
                                  draft.draft, draft.proposal, nullable(draft.accepted)});
}

Result<QHash<QString, MessageDraft>> loadMessageDrafts(Database &database, const QString &suiteName)
{
    const char *sql = R"(
        SELECT instance_id, issue_sha256, replaced, writer, draft, proposal, accepted
        FROM message_drafts
        WHERE suite_name = ?
        ORDER BY id)";
    const QList<MessageDraft> all = DWB_TRY(database.rows(sql, {suiteName}, [](Row &row) {
        return MessageDraft{row.next<QString>(),      row.next<QString>(), row.next<QString>(),
                            row.next<QString>(),      row.next<QString>(), row.next<QString>(),
                            row.nextOrNull<QString>()};
    }));
    QHash<QString, MessageDraft> latest;
    for (const MessageDraft &draft : all)
        latest[draft.taskId] = draft;
    return latest;
}

} // namespace dwb
