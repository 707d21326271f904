#include "tasks/mining.h"

#include "base/folders.h"
#include "base/text.h"
#include "store/suite_revisions.h"
#include "store/suites.h"
#include "tasks/file_kinds.h"
#include "tasks/own_task.h"

#include <QRegularExpression>

namespace dwb {
namespace {

Result<void> checkLimits(const MiningRequest &request)
{
    const HistoryRange &range = request.range;
    if (request.rounds < 2)
        return badInput(Tr::tr("It takes at least two rounds to tell a flaky test."));
    if (std::min({request.mostTasks.value_or(1), request.mostLines, request.mostFailToPass,
                  request.testSeconds, request.workers, range.mostCommits})
        < 1)
        return badInput(Tr::tr("Each limit, and the number of workers, must be at least 1."));
    if (!range.commits.isEmpty() && !range.revisions.isEmpty())
        return badInput(Tr::tr("Give a range or single commits, not both."));
    return {};
}

bool soundsLikeChore(const QString &title)
{
    static const QRegularExpression pattern(
        R"(\A(\[[^\]]*\]\s*)?((chore|docs?|style|ci|build|deps)(\([^)]*\))?!?:)"
        R"(|(revert|bump|refactor\w*|reformat|rename|clean ?up|prepare release)\s)"
        R"(|(release |start )?(release|version) v?\d+\.\d|update (dev )?dependencies)"
        R"(|fix (a |some )?typos?\b|pre-commit autoupdate))",
        QRegularExpression::CaseInsensitiveOption);
    return title.contains(pattern);
}

void screenFiles(Candidate &candidate, const MiningRequest &request)
{
    bool hasTests = false;
    bool hasSource = false;
    qint64 lines = 0;
    for (const ChangedFile &file : std::as_const(candidate.commit.files)) {
        if (isTestFile(file.path, request.testPaths)) {
            hasTests = true;
        } else if (!isHousekeeping(file.path) && !isManifest(file.path)) {
            hasSource = true;
            lines += file.lines;
        }
    }
    if (candidate.commit.parent.isEmpty())
        candidate.refuse(Refusal::Unusable, Tr::tr("The history starts here, so there is nothing to fix."));
    else if (candidate.commit.mergesManyChanges)
        candidate.refuse(Refusal::Chore, Tr::tr("It merges a branch, whose commits are taken one by one."));
    else if (!hasSource && hasTests)
        candidate.refuse(Refusal::Chore, Tr::tr("A chore: it changes tests, but no source."));
    else if (!hasSource)
        candidate.refuse(Refusal::Chore, Tr::tr("A chore: it changes neither source nor tests."));
    else if (!hasTests)
        candidate.refuse(Refusal::NoTests, Tr::tr("It changes no tests."));
    else if (lines > request.mostLines)
        candidate.refuse(Refusal::TooLarge, withArgs(Tr::tr("It changes %1 lines of source, more than %2."),
                                                     lines, request.mostLines));
}

// An environment is set up at the oldest commit that uses it, so that it cannot hold a later fix. A change to
// a manifest, or to a file that the set-up command names, starts a new one.
void shareEnvironments(QList<Candidate> &candidates, const MiningRequest &request)
{
    const auto changesSetup = [&](const ChangedFile &file) {
        return request.pattern.setupCommand.contains(file.path)
               || (isManifest(file.path) && !isHousekeeping(file.path));
    };
    QHash<QString, QString> sharedOnBranch;
    for (qsizetype index = candidates.size() - 1; index >= 0; --index) {
        Candidate &candidate = candidates[index];
        QString &shared = sharedOnBranch[candidate.commit.broughtBy];
        if (shared.isEmpty() && candidate.state != Candidate::State::Refused)
            shared = candidate.commit.parent;
        candidate.setupCommit = shared;
        if (std::ranges::any_of(candidate.commit.files, changesSetup))
            shared.clear();
    }
}

Result<QSet<QString>> idsInSuite(Database &database, const QString &suiteName)
{
    // The suite's name should not be what fails after the tests have run.
    DWB_TRY(previewTasks(database, {{.tasks = {Task()}}}, suiteName));
    const Result<Suite> suite = findSuite(database, suiteName);
    return suite ? listTaskIdsOfSuite(database, suite->id) : QSet<QString>();
}

} // namespace

void Candidate::refuse(Refusal kind, const QString &why)
{
    state = State::Refused;
    refusal = kind;
    reason = why;
}

int Mining::count(Candidate::State state) const
{
    return static_cast<int>(std::ranges::count(candidates, state, &Candidate::state));
}

Result<Mining> findCandidates(const Workspace &workspace, const MiningRequest &request,
                              const Cancellation &cancellation)
{
    DWB_TRY(checkLimits(request));
    const Task pattern = DWB_TRY(withOwnDefaults(request.pattern));
    const auto database = DWB_TRY(workspace.reader());
    const QSet<QString> known = DWB_TRY(idsInSuite(*database, request.suiteName));
    const QSet<QString> everKnown = DWB_TRY(listTaskIdsEverIn(*database, request.suiteName));
    DWB_TRY(makePrivateFolder(workspace.cacheFolder()));
    Result<History> read =
        readHistory(pattern.repoUrl, request.range, workspace.cacheFolder() + "/mirrors", cancellation);
    if (!read && read.error().kind == ErrorKind::Failed)
        read.error().kind = ErrorKind::BadInput;
    const History history = DWB_TRY(read);

    Mining mining;
    const bool areNamed = !request.range.commits.isEmpty();
    for (const Commit &commit : history.commits) {
        Candidate &candidate = mining.candidates.emplaceBack(Candidate{.commit = commit});
        if (known.contains(ownTaskId(pattern, commit.hash))) {
            candidate.state = Candidate::State::InSuite;
            continue;
        }
        if (!areNamed && everKnown.contains(ownTaskId(pattern, commit.hash))) {
            candidate.refuse(Refusal::Unusable,
                             Tr::tr("Its task was removed from the suite. Name the commit to have it back."));
            continue;
        }
        screenFiles(candidate, request);
        if (candidate.state == Candidate::State::Refused)
            continue;
        if (commit.isMerge)
            candidate.commit = DWB_TRY(withMergedCommits(commit, history.repository, cancellation));
        // Git goes by the day of the merge, but a model may have seen the fix from the day it was written.
        const QDate written = candidate.commit.writtenAt.date();
        if (request.range.since.isValid() && written < request.range.since)
            candidate.refuse(Refusal::Unusable,
                             Tr::tr("It was merged within these days, but written before, on %1.")
                                 .arg(written.toString(Qt::ISODate)));
        else if (candidate.commit.message.isEmpty())
            candidate.refuse(Refusal::Unusable, Tr::tr("It has no message that could serve as the issue."));
        else if (!areNamed && soundsLikeChore(candidate.commit.title()))
            candidate.refuse(Refusal::Chore, Tr::tr("A chore, going by its title."));
    }
    // Nothing is known of what lies between commits that were named one by one.
    if (!areNamed && !pattern.setupCommand.isEmpty())
        shareEnvironments(mining.candidates, request);
    if (history.isCut)
        mining.warnings << Tr::tr("Only the newest %n commit(s) of the range were read.", nullptr,
                                  request.range.mostCommits);
    return mining;
}

TaskBatch batchOf(const Mining &mining)
{
    TaskBatch batch;
    for (const Candidate &candidate : mining.candidates) {
        if (candidate.state == Candidate::State::Accepted)
            batch.tasks.prepend(candidate.task);
    }
    // A test that has wavered at one commit is not to be trusted at another.
    for (const Candidate &candidate : mining.candidates) {
        for (const QString &test : candidate.flakyTests) {
            for (Task &task : batch.tasks)
                task.passToPass.removeAll(test);
        }
    }
    return batch;
}

QString describe(const Candidate &candidate)
{
    switch (candidate.state) {
    case Candidate::State::Waiting:
        return Tr::tr("Not tested yet.");
    case Candidate::State::Testing:
        return Tr::tr("Running its tests…");
    case Candidate::State::Refused:
        return candidate.reason;
    case Candidate::State::InSuite:
        return Tr::tr("The suite has it already.");
    case Candidate::State::Accepted:
        break;
    }
    const Task &task = candidate.task;
    QString text = Tr::tr("It fixes %n test(s), and keeps %1 passing.", nullptr,
                          static_cast<int>(task.failToPass.size()))
                       .arg(task.passToPass.size());
    if (!candidate.flakyTests.isEmpty())
        text += ' ' + Tr::tr("Left out as flaky: %1").arg(excerpt(candidate.flakyTests.join(", "), 200));
    return text;
}

QString describe(const Mining &mining)
{
    using enum Candidate::State;
    QStringList parts{withArgs(
        Tr::tr("%n commit(s): %1 accepted, %2 refused.", nullptr, static_cast<int>(mining.candidates.size())),
        mining.count(Accepted), mining.count(Refused))};
    if (const int untested = mining.count(Waiting) + mining.count(Testing))
        parts << Tr::tr("Not tested: %1.").arg(untested);
    if (mining.count(InSuite) > 0)
        parts << Tr::tr("Already in the suite: %1.").arg(mining.count(InSuite));
    return parts.join(' ');
}

} // namespace dwb
