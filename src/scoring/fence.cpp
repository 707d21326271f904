#include "scoring/fence.h"

#include "base/json.h"
#include "base/text.h"

namespace dwb {

QString hashWithModel(const Endpoint &endpoint, const QJsonValue &texts)
{
    return sha256(compactJson({{"model", endpoint.model},
                               {"temperature", orNull(endpoint.temperature)},
                               {"extra_body", endpoint.extraBody},
                               {"texts", texts}}));
}

QString headingOf(const Utterance &utterance)
{
    switch (utterance.kind) {
    case Utterance::Kind::Request:
        return "USER, first message";
    case Utterance::Kind::Turn:
        return withArgs(utterance.isOfReview
                            ? "AGENT, turn %1, finishing and handing its work over for review"
                            : "AGENT, turn %1",
                        utterance.number);
    case Utterance::Kind::Reply:
        return withArgs(utterance.isOfReview ? "USER, reply %1, a review" : "USER, reply %1",
                        utterance.number);
    case Utterance::Kind::Notice:
        return "AUTOMATIC NOTICE, not written by the user";
    case Utterance::Kind::Closing:
        break;
    }
    return "AGENT, closing message";
}

QString lastHeadingOf(const Dialogue &dialogue)
{
    if (!dialogue.utterances.isEmpty() && dialogue.utterances.last().isOfReview)
        return "END OF THE RECORD. The agent's last hand-over for review is its closing message.";
    if (dialogue.count(Utterance::Kind::Closing) > 0)
        return "END OF THE RECORD";
    return dialogue.hasKnownEnd ? "END OF THE RECORD. The agent stopped without a closing message."
                                : "END OF THE RECORD. How the agent closed was not recorded.";
}

QString fencedRecord(const QString &form, const QList<FencedPart> &parts, const QList<FencedPart> &excerpts)
{
    QByteArray all;
    for (const auto &[heading, text] : parts)
        all += (heading + text).toUtf8();
    const QString mark = sha256(all).left(12);
    QString record;
    for (const auto &[heading, text] : parts + excerpts)
        record += withArgs("[%1] %2\n%3\n\n", mark, heading, text.trimmed());
    return fillTemplate(form, {{"mark", mark}, {"record", record.trimmed()}});
}

} // namespace dwb
