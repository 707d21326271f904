#include "core/writing_profile.h"

#include "base/json.h"
#include "base/json_fields.h"
#include "core/questions.h"
#include "core/reply_features.h"

#include <QJsonDocument>

namespace dwb {

template <>
constexpr auto jsonFields<WritingProfile::Replies> = [](auto &replies, auto field) {
    field("replies", replies.count);
    field("words", replies.words);
    field("habits", replies.habits);
};

template <>
constexpr auto jsonFields<WritingProfile> = [](auto &profile, auto field) {
    field("source", profile.source);
    field("to_questions", profile.toQuestions);
    field("to_reports", profile.toReports);
};

namespace {

constexpr qsizetype fewestReplies = 20;

WritingProfile::Replies figuresOfReplies(const QStringList &texts)
{
    QList<int> lengths;
    for (const QString &text : texts)
        lengths << wordCountOf(text);
    std::ranges::sort(lengths);

    WritingProfile::Replies replies{.count = static_cast<int>(texts.size())};
    for (qsizetype slice = 0; slice < fewestReplies; ++slice)
        replies.words << lengths[(2 * slice + 1) * lengths.size() / (2 * fewestReplies)];
    for (const ReplyFeature &feature : replyFeatures()) {
        if (!feature.isShare)
            continue;
        const auto having = static_cast<double>(std::ranges::count(texts, 1.0, feature.of));
        replies.habits[feature.key] = std::round(100 * having / replies.count) / 100;
    }
    return replies;
}

} // namespace

Result<WritingProfile> writingProfileOf(const QString &source, const QList<Dialogue> &dialogues)
{
    QStringList toQuestions;
    QStringList toReports;
    for (const Dialogue &dialogue : dialogues) {
        bool followsQuestion = false;
        for (const Utterance &utterance : dialogue.utterances) {
            if (utterance.kind == Utterance::Kind::Reply)
                (followsQuestion ? toQuestions : toReports) << utterance.text;
            followsQuestion =
                utterance.kind == Utterance::Kind::Turn && questionsIn(utterance.text).count > 0;
        }
    }
    const QStringList all = toQuestions + toReports;
    if (all.size() < fewestReplies)
        return badInput(Tr::tr("\"%1\" has %2 replies by its users, and %3 are needed to draw from."), source,
                        all.size(), fewestReplies);
    return WritingProfile{source, figuresOfReplies(toQuestions.size() < fewestReplies ? all : toQuestions),
                          figuresOfReplies(toReports.size() < fewestReplies ? all : toReports)};
}

QString writingProfileText(const WritingProfile &profile)
{
    return QString::fromUtf8(QJsonDocument(encodeJson(profile).toObject()).toJson());
}

Result<WritingProfile> parseWritingProfile(const QString &text)
{
    auto profile = fromJson<WritingProfile>(DWB_TRY(parseJson(text.toUtf8())));
    if (profile.toQuestions.words.isEmpty() || profile.toReports.words.isEmpty())
        return badInput(Tr::tr(
            "It needs a list of lengths as \"words\", under both \"to_questions\" and \"to_reports\"."));
    return profile;
}

} // namespace dwb
