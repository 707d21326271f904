#include "core/dialogue.h"

#include <QRegularExpression>

#include <algorithm>

namespace dwb {
namespace {

using Kind = Utterance::Kind;

} // namespace

QString withoutModel(QString text, const QString &modelId)
{
    // A name without a digit, such as "local", is a word as well.
    const QString name = modelId.section('/', -1);
    if (name.size() < 4 || std::ranges::none_of(name, [](QChar letter) { return letter.isDigit(); }))
        return text;
    return text.replace(modelId, "[model]", Qt::CaseInsensitive)
        .replace(name, "[model]", Qt::CaseInsensitive);
}

int Dialogue::count(Kind kind) const
{
    return static_cast<int>(std::ranges::count(utterances, kind, &Utterance::kind));
}

QList<bool> Dialogue::repliedTurns() const
{
    QList<bool> replied;
    for (const Utterance &utterance : utterances) {
        if (utterance.kind == Kind::Turn)
            replied << false;
        else if (utterance.kind == Kind::Reply && !replied.isEmpty())
            replied.last() = true;
    }
    return replied;
}

Dialogue dialogueOf(const QList<Event> &events, const QString &modelId)
{
    Dialogue dialogue;
    const auto add = [&](Kind kind, const QString &text, bool isOfReview) {
        const bool isNumbered = kind == Kind::Turn || kind == Kind::Reply;
        dialogue.utterances.append(
            {kind, withoutModel(text, modelId), isNumbered ? dialogue.count(kind) + 1 : 0, isOfReview});
    };
    using namespace event;
    for (const Event &event : events) {
        handleEvent(
            event,
            [&](const AgentMessage &message) {
                dialogue.hasKnownEnd = dialogue.hasKnownEnd || message.closing;
                if (!message.closing || !message.text.trimmed().isEmpty())
                    add(message.closing ? Kind::Closing : Kind::Turn, message.text, message.forReview);
            },
            [&](const UserMessage &message) {
                // A complaint about the form of a reply is between the harness and the model.
                const bool answersTurn =
                    !dialogue.utterances.isEmpty() && dialogue.utterances.last().kind == Kind::Turn;
                if (message.source == UserSource::Nudge && !answersTurn)
                    return;
                const Kind other = message.source == UserSource::Task ? Kind::Request : Kind::Notice;
                add(message.isReply() ? Kind::Reply : other, message.text, message.review.has_value());
            },
            [&](const Ended &) { dialogue.hasKnownEnd = true; },
            ignoring<Instructions, UserCast, Request, Response, RequestFailed, ToolStarted, ToolFinished,
                     Checklist, Compacted, Patch, Suspended, Resumed, Waiting, Forked>());
    }
    return dialogue;
}

} // namespace dwb
