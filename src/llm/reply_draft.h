#pragma once

#include <QJsonValue>
#include <QString>

namespace dwb {

struct Wire;

// What a model has written so far of a reply that is under way. It is only for showing: the reply that counts
// is decoded from the whole response.
struct ReplyDraft
{
    QString thinking;
    QString text;
    QString tool;      // Of the latest call, if one has begun.
    QString arguments; // Of that call. They are JSON that may break off anywhere.

    void beginCall(const QString &name);
    // The text of one of the arguments, as far as it has come.
    QString argument(const QString &name) const;
};

// Builds a draft from the bytes of a stream, which may be cut anywhere.
class DraftReader
{
public:
    explicit DraftReader(const Wire &wire) : m_wire(&wire) {}

    void add(const QByteArray &bytes);
    const ReplyDraft &draft() const { return m_draft; }

private:
    const Wire *m_wire;
    QByteArray m_openLine;
    ReplyDraft m_draft;
};

} // namespace dwb
