#pragma once

#include "analysis/score_summary.h"
#include "core/judge.h"
#include "core/label.h"
#include "reading/simulator_review.h"
#include "reading/transcript.h"
#include "reading/wording.h"

namespace dwb {

// Scores in words, for the window and the command line.

QString titleOfCriterion(const QString &criterion);
QString describe(QuestionFate fate);
QString describeFaults(const AuditedReply &reply);

QList<RunFigure> scoreFigures(const ScoreSummary &summary, const Spend &judgeSpend,
                              const QStringList &scales);
QList<RunFigure> simulatorFigures(const ScoreSummary &summary, const SimulatorReview &review);
// Why some of a run's dialogues have no value, and what to do about it.
QStringList gapsIn(const ScoreSummary &summary, const QStringList &rubrics);
// A warning if the judge is the model that it judges.
QStringList selfJudgingWarnings(const Run &run, const Judge &judge);
// A warning if the judge's count of questions is far from the rule's.
QStringList countWarnings(const QList<Episode> &episodes);
// A warning if their scores come from more than one judge.
QStringList judgeMismatchIn(const QList<RunOverview> &runs);
// The part of that which is about the texts of added scales.
QStringList scaleMismatchIn(const QList<RunOverview> &runs);

// "Naturalness 3 · Coherence 2". Empty if the episode has no score.
QString describeScales(const Episode &episode);
// The judge's reasons, its reading of each turn, and the audit of each reply.
QList<TranscriptEntry> scoreReportOf(const EpisodeDetail &detail);

} // namespace dwb
