#include "reading/outline.h"

#include "base/text.h"
#include "base/tr.h"

#include <QSet>

namespace dwb {
namespace {

// What several steps did of one kind.
struct ActionTally
{
    StepAction::Kind kind = StepAction::Kind::Run;
    int steps = 0;
    QSet<QString> files;
    bool hasUnnamedFile = false;
};

// In the order in which each kind first came up.
QList<ActionTally> actionTalliesOf(const QList<TranscriptEntry> &steps)
{
    QList<ActionTally> tallies;
    for (const TranscriptEntry &step : steps) {
        QList<StepAction::Kind> counted;
        for (const StepAction &action : step.actions) {
            const auto known = std::ranges::find(tallies, action.kind, &ActionTally::kind);
            ActionTally &tally =
                known == tallies.end() ? tallies.emplaceBack(ActionTally{action.kind}) : *known;
            if (action.file.isEmpty())
                tally.hasUnnamedFile = true;
            else
                tally.files << action.file;
            if (!counted.contains(action.kind)) {
                ++tally.steps;
                counted << action.kind;
            }
        }
    }
    return tallies;
}

QString clauseOf(const ActionTally &tally)
{
    constexpr qsizetype longestName = 40;
    const auto files = static_cast<int>(tally.files.size());
    const QString name =
        files == 1
            ? excerpt(tally.files.cbegin()->section('/', -1, -1, QString::SectionSkipEmpty), longestName)
            : QString();
    switch (tally.kind) {
    case StepAction::Kind::List:
        return Tr::tr("listed files");
    case StepAction::Kind::Search:
        if (tally.steps > 2)
            return Tr::tr("searched %n times", nullptr, tally.steps);
        return tally.steps == 1 ? Tr::tr("searched once") : Tr::tr("searched twice");
    case StepAction::Kind::Read:
        if (files > 1)
            return Tr::tr("read %n files", nullptr, files);
        return name.isEmpty() ? Tr::tr("looked at the code") : Tr::tr("read %1").arg(name);
    case StepAction::Kind::Edit:
        // A script that writes may have changed any number of files.
        if (tally.hasUnnamedFile)
            return Tr::tr("edited the code");
        return files > 1 ? Tr::tr("edited %n files", nullptr, files) : Tr::tr("edited %1").arg(name);
    case StepAction::Kind::Test:
        if (tally.steps > 2)
            return Tr::tr("ran the tests %n times", nullptr, tally.steps);
        return tally.steps == 1 ? Tr::tr("ran the tests") : Tr::tr("ran the tests twice");
    case StepAction::Kind::Run:
        break;
    }
    return tally.steps == 1 ? Tr::tr("ran a command") : Tr::tr("ran %n commands", nullptr, tally.steps);
}

// A step that edits and then tests is in both phases.
QList<Phase::Kind> phaseKindsOf(const QList<StepAction> &actions)
{
    if (actions.isEmpty())
        return {};
    switch (mainKindOf(actions)) {
    case StepAction::Kind::Edit:
        if (std::ranges::count(actions, StepAction::Kind::Test, &StepAction::kind) > 0)
            return {Phase::Kind::Edit, Phase::Kind::Test};
        return {Phase::Kind::Edit};
    case StepAction::Kind::Test:
        return {Phase::Kind::Test};
    case StepAction::Kind::Run:
        return {Phase::Kind::Run};
    default:
        return {Phase::Kind::Read};
    }
}

std::optional<Phase> phaseOfMessage(const TranscriptEntry &entry, qsizetype index)
{
    if (entry.isLastWord)
        return Phase{entry.failed ? Phase::Kind::Stop : Phase::Kind::Finish, index, index};
    if (entry.questions > 0)
        return Phase{Phase::Kind::Ask, index, index, entry.questions};
    if (entry.kind == TranscriptEntry::Kind::Agent)
        return Phase{Phase::Kind::Tell, index, index};
    if (entry.review)
        return Phase{Phase::Kind::Review, index, index};
    if (entry.newFacts > 0)
        return Phase{Phase::Kind::Facts, index, index, entry.newFacts};
    if (entry.reply > 0)
        return Phase{Phase::Kind::Reply, index, index};
    return std::nullopt;
}

} // namespace

QString describeSteps(const QList<TranscriptEntry> &steps)
{
    constexpr qsizetype fewClauses = 2;
    QList<ActionTally> tallies = actionTalliesOf(steps);
    // What says least goes first: a listing, and then the programs that we know nothing about.
    for (const auto kind : {StepAction::Kind::List, StepAction::Kind::Run}) {
        if (tallies.size() > fewClauses)
            tallies.removeIf([kind](const ActionTally &tally) { return tally.kind == kind; });
    }
    if (tallies.isEmpty())
        return Tr::tr("No tool was called");
    QStringList clauses;
    for (const ActionTally &tally : std::as_const(tallies))
        clauses << clauseOf(tally);
    QString sentence = clauses.join(Tr::tr(", ", "between the things that steps did"));
    sentence[0] = sentence[0].toUpper();
    const auto calls = static_cast<int>(
        std::ranges::count_if(steps, [](const TranscriptEntry &step) { return !step.actions.isEmpty(); }));
    return sentence + QStringLiteral(" · ") + Tr::tr("%n step(s)", nullptr, calls);
}

QList<Phase> phasesOf(const QList<TranscriptEntry> &entries)
{
    QList<Phase> phases;
    const auto continues = [&](Phase::Kind kind) { return !phases.isEmpty() && phases.last().kind == kind; };
    for (qsizetype index = 0; index < entries.size(); ++index) {
        for (const Phase::Kind kind : phaseKindsOf(entries[index].actions)) {
            if (!continues(kind))
                phases.append({kind, index, index, 0});
            phases.last().lastEntry = index;
            ++phases.last().count;
        }
        std::optional<Phase> phase = phaseOfMessage(entries[index], index);
        if (phase)
            phase->treeResolves = entries[index].treeResolves;
        // The closing message and the note of the ending are one phase.
        if (phase && phase->kind == Phase::Kind::Finish && continues(Phase::Kind::Finish))
            phases.last().lastEntry = index;
        else if (phase)
            phases << *phase;
    }
    return phases;
}

namespace {

QString wordOf(const Phase &phase)
{
    const auto times = [&](const QString &word) {
        return phase.count > 1 ? word + QStringLiteral(" ×") + QString::number(phase.count) : word;
    };
    switch (phase.kind) {
    case Phase::Kind::Read:
        return times(Tr::tr("read", "on a timeline"));
    case Phase::Kind::Run:
        return times(Tr::tr("run", "on a timeline"));
    case Phase::Kind::Edit:
        return times(Tr::tr("edit", "on a timeline"));
    case Phase::Kind::Test:
        return times(Tr::tr("test", "on a timeline"));
    case Phase::Kind::Ask:
        return times(Tr::tr("ask", "on a timeline"));
    case Phase::Kind::Tell:
        return Tr::tr("tell", "on a timeline");
    case Phase::Kind::Reply:
        return Tr::tr("reply", "on a timeline");
    case Phase::Kind::Facts:
        return phase.count == 1 ? Tr::tr("1 fact") : Tr::tr("%n facts", nullptr, phase.count);
    case Phase::Kind::Review:
        return Tr::tr("review", "on a timeline");
    case Phase::Kind::Finish:
        return Tr::tr("finish", "on a timeline");
    case Phase::Kind::Stop:
        break;
    }
    return Tr::tr("stopped", "on a timeline");
}

} // namespace

QString describe(const Phase &phase)
{
    if (!phase.treeResolves)
        return wordOf(phase);
    return wordOf(phase) + (*phase.treeResolves ? QStringLiteral(" ✓") : QStringLiteral(" ✗"));
}

} // namespace dwb
