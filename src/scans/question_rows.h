#pragma once

#include "core/probe.h"
#include "core/scan_answer.h"
#include "scans/planning.h"

namespace dwb {

// One question that an agent has asked, as the rule counts them, with all that is known of it. The three
// answers are those of the built-in scans of questions, and are empty until those have run.
struct QuestionRow
{
    qint64 episodeId = 0;
    qint64 runId = 0;
    QString taskId;
    int repeat = 1;
    std::optional<bool> resolved;
    ScanItem question;
    QString reply; // To its whole turn. It is empty if the user gave none.

    QString kind;
    std::optional<bool> repoCouldAnswer;
    std::optional<bool> wasAnswered;
    QString yield;               // The words of the reply that answer it.
    std::optional<int> newFacts; // Of its whole turn, where the judge has traced them.
    std::optional<Worth> worth;  // Of the reply to its whole turn, where that has been measured.
    int thing = 0;               // From 1, if its sentence asks several things and so has several rows.
};

// It stops after the episode that brings it to `most` rows.
Result<QList<QuestionRow>> loadQuestionRows(Database &database, const ChosenEpisodes &chosen,
                                            qsizetype most = std::numeric_limits<qsizetype>::max());
QJsonObject toJson(const QuestionRow &row, const QString &runName);

} // namespace dwb
