#pragma once

#include "base/result.h"
#include "core/dialogue.h"

#include <QMap>

namespace dwb {

// How some people write, in figures alone.
struct WritingProfile
{
    struct Replies
    {
        int count = 0;
        QList<int> words;             // Evenly spaced quantiles, so that each is as likely as the others.
        QMap<QString, double> habits; // The share that has it, by the key of a reply's feature.
    };

    QString source;
    Replies toQuestions;
    Replies toReports; // To any message without a question, such as one about finished work.
};

// Among the prompts.
inline constexpr QLatin1String writingProfilePath("variants/people.json");

// Refused if the replies are too few to draw from.
Result<WritingProfile> writingProfileOf(const QString &source, const QList<Dialogue> &dialogues);
QString writingProfileText(const WritingProfile &profile);
Result<WritingProfile> parseWritingProfile(const QString &text);

} // namespace dwb
