#include "users/habits.h"

#include "base/json.h"
#include "base/text.h"
#include "core/writing_profile.h"

namespace dwb {

Result<QString> habitsNoteFor(const HabitDraw &draw, const Prompts &prompts)
{
    const WritingProfile profile = DWB_TRY(parseWritingProfile(prompts.text(writingProfilePath)));
    const WritingProfile::Replies &replies = draw.isReview ? profile.toReports : profile.toQuestions;
    const auto lotFor = [&](const QString &what, qsizetype choices) {
        const QString label = withArgs("%1:%2:%3", what, draw.taskId, draw.reply);
        return static_cast<qsizetype>(seededNumber(draw.seed, label) % static_cast<quint64>(choices));
    };
    const int words = std::clamp(replies.words[lotFor("words", replies.words.size())], 1, draw.mostWords);

    const QJsonObject wordings = storedObject(prompts.text("variants/habits.json").toUtf8());
    const auto shows = [&](const QString &key) {
        const bool hasRoom = words >= wordings[key]["least_words"].toInt();
        return hasRoom && lotFor(key, 100) < qRound(100 * replies.habits.value(key));
    };
    QStringList habits;
    for (const QString &key : wordings.keys()) {
        const QJsonValue wording = wordings[key];
        // One habit may rule out another, as a question mark does an open end.
        if (!shows(wording["unless"].toString()))
            habits << wording[QLatin1String(shows(key) ? "with" : "without")].toString();
    }
    habits.removeAll(QString());
    return fillTemplate(prompts.text("variants/like-people-note.md"),
                        {{"words", QString::number(words)}, {"habits", habits.join(' ')}});
}

} // namespace dwb
