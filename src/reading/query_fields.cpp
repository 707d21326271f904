#include "reading/query_fields.h"

#include "analysis/difficulty.h"
#include "analysis/scan_measures.h"
#include "reading/factor_names.h"
#include "reading/query_terms.h"
#include "store/filtered_episodes.h"

namespace dwb {
namespace {

using FieldChoices = QList<QueryField::Choice>;

// Adds the value to the choice of that name, which is made if it is new.
void offerUnder(FieldChoices &choices, const QString &name, const QVariant &value, bool isAlias = false)
{
    if (name.isEmpty())
        return;
    const auto known = std::ranges::find(choices, name, &QueryField::Choice::name);
    if (known == choices.end()) {
        choices.append({name, {value}, isAlias});
        return;
    }
    known->values << value;
    known->isAlias = known->isAlias && isAlias;
}

FieldChoices choicesNamed(const QStringList &names)
{
    FieldChoices choices;
    for (const QString &name : names)
        choices.append({name, {name}});
    return choices;
}

FieldChoices levelChoices(const QString &factor, const QList<Run> &runs)
{
    FieldChoices choices;
    const QStringList levels = levelOfEach(factor, runs);
    for (qsizetype index = 0; const Run &run : runs) {
        offerUnder(choices, levels[index++], run.id);
        if (factor == modelFactor) {
            offerUnder(choices, run.model, run.id, true);
            offerUnder(choices, run.modelId(), run.id, true);
        }
    }
    // A condition is no typing mistake merely because it has not been run here.
    if (factor == conditionFactor) {
        for (const QString &condition : allNames<Condition>())
            choices.append({condition, {}, true});
    }
    return choices;
}

// Wherever runs are named, an experiment stands for its runs.
FieldChoices runChoices(const FilterChoices &all)
{
    FieldChoices choices;
    for (const Run &run : all.runs) {
        offerUnder(choices, run.name, run.id);
        offerUnder(choices, run.experimentName, run.id, true);
    }
    return choices;
}

FieldChoices experimentChoices(const FilterChoices &all)
{
    FieldChoices choices;
    for (const Run &run : all.runs)
        offerUnder(choices, run.experimentName, run.id);
    return choices;
}

FieldChoices taskChoices(const FilterChoices &all)
{
    FieldChoices choices;
    for (const QStringList &tasks : all.tasksOfRepo)
        choices << choicesNamed(tasks);
    return choices;
}

FieldChoices repoChoices(const FilterChoices &all)
{
    FieldChoices choices;
    for (const auto &[repo, tasks] : all.tasksOfRepo.asKeyValueRange()) {
        if (!repo.isEmpty())
            choices.append({repo, QVariantList(tasks.begin(), tasks.end())});
    }
    return choices;
}

FieldChoices difficultyChoices(const FilterChoices &all)
{
    FieldChoices choices;
    for (const QString &label : all.difficulties) {
        offerUnder(choices, difficultyGroup(label, Grouping::AsLabelled), label);
        offerUnder(choices, difficultyGroup(label, Grouping::MergeHardest), label);
    }
    std::ranges::stable_sort(choices, isEasier, &QueryField::Choice::name);
    return choices;
}

FieldChoices traitChoices(const FilterChoices &all)
{
    FieldChoices choices = choicesNamed(episodeTraits());
    for (const Measure &measure : measuresWith(all.scales, all.scans))
        choices.append({measure.key, {measure.key}, true});
    return choices;
}

QList<QueryField> fieldsOfNames()
{
    using Subject = EpisodeTest::Subject;
    QList<QueryField> fields;
    const auto add = [&](const QString &name, const QString &title, Subject subject,
                         const std::function<FieldChoices(const FilterChoices &)> &choicesIn) {
        fields.append({.name = name, .title = title, .subject = subject, .choicesIn = choicesIn});
    };
    const auto fixed = [](const QStringList &names) {
        return [names](const FilterChoices &) { return choicesNamed(names); };
    };
    add("verdict", Tr::tr("Verdict"), Subject::Verdict, fixed({"resolved", "unresolved", "none"}));
    add("experiment", Tr::tr("Experiment"), Subject::RunId, experimentChoices);
    add("run", Tr::tr("Run"), Subject::RunId, runChoices);
    for (const QString &factor : runFactors())
        add(factor, factorTitle(factor), Subject::RunId,
            [factor](const FilterChoices &all) { return levelChoices(factor, all.runs); });
    add("task", Tr::tr("Task"), Subject::Task, taskChoices);
    add(difficultyFactor, Tr::tr("Difficulty"), Subject::Difficulty, difficultyChoices);
    add(repoFactor, Tr::tr("Repository"), Subject::Task, repoChoices);
    add("ending", Tr::tr("Ending"), Subject::Ending, fixed(allNames<Ending>() << "none"));
    add("state", Tr::tr("State"), Subject::State, fixed(allNames<EpisodeState>()));
    add("tag", Tr::tr("Tag"), Subject::Tag, [](const FilterChoices &all) { return choicesNamed(all.tags); });
    add("has", Tr::tr("What it has"), Subject::Trait, traitChoices);
    add("resolved_in", Tr::tr("Resolved in another run"), Subject::ResolvedIn, runChoices);
    add("unresolved_in", Tr::tr("Unresolved in another run"), Subject::UnresolvedIn, runChoices);
    add(inField, Tr::tr("Beyond the selection"), Subject::RunId, fixed({"workspace"}));
    return fields;
}

// A yes or no can be named, or compared as 1 or 0.
QList<QueryField> fieldsOfScan(const Scan &scan)
{
    FieldChoices choices = choicesNamed(scan.choices() << unknownLevel);
    if (scan.answers == AnswerKind::YesNo) {
        choices.append({"true", {yesAnswer}, true});
        choices.append({"false", {noAnswer}, true});
    } else if (scan.unit != ScanUnit::Episode) {
        offerUnder(choices, mixedLevel, mixedLevel);
        offerUnder(choices, emptyLevel, emptyLevel);
    }
    QList<QueryField> fields;
    if (scan.answers != AnswerKind::Number)
        fields.append({.name = scan.name,
                       .title = titleOfScan(scan.name),
                       .subject = EpisodeTest::Subject::ScanLevel,
                       .choicesIn = [choices](const FilterChoices &) { return choices; }});
    if (scan.answers != AnswerKind::Categories)
        fields.append({scan.name, titleOfScan(scan.name), QueryField::Kind::Number});
    return fields;
}

QList<QueryField> fieldsOfTexts()
{
    const auto field = [](const QString &name, const QString &title, TextPlace place) {
        return QueryField{.name = name, .title = title, .kind = QueryField::Kind::Text, .place = place};
    };
    return {field("user", Tr::tr("The user's replies"), TextPlace::Replies),
            field("agent", Tr::tr("The agent's messages"), TextPlace::AgentMessages),
            field("command", Tr::tr("Commands"), TextPlace::Commands),
            field("patch", Tr::tr("The patch"), TextPlace::Patch),
            field("output", Tr::tr("The output of commands"), TextPlace::Output),
            field("anywhere", Tr::tr("Anywhere, output included"), TextPlace::Anywhere)};
}

QList<TermCompletion> valueCompletions(const QueryField &field, const QString &typed,
                                       const FilterChoices &choices)
{
    QList<TermCompletion> completions;
    for (const QString &name : field.offeredIn(choices)) {
        if (name.contains(typed, Qt::CaseInsensitive))
            completions.append({termFor(field.name, name), field.title, true});
    }
    return completions;
}

// The fields that start so, and then the values of any field that hold the word.
QList<TermCompletion> wordCompletions(const QString &word, const FilterChoices &choices)
{
    constexpr qsizetype shortestForValues = 3;
    QList<TermCompletion> fields;
    QList<TermCompletion> values;
    for (const QueryField &field : queryFields(choices.scales, choices.scans)) {
        const bool isOfNames = field.kind == QueryField::Kind::Name;
        if (field.name.startsWith(word, Qt::CaseInsensitive)
            && !(isOfNames && field.offeredIn(choices).isEmpty()))
            fields.append({field.name + (field.kind == QueryField::Kind::Number ? '>' : ':'),
                           field.title == field.name ? QString() : field.title});
        if (!isOfNames || word.size() < shortestForValues || field.name.endsWith("_in"))
            continue;
        const QList<TermCompletion> own = valueCompletions(field, word, choices);
        if (field.name == "task" && own.size() > 1)
            values.append({withArgs("task:*%1*", word),
                           Tr::tr("%n task(s)", nullptr, static_cast<int>(own.size())), true});
        values << own;
    }
    return fields + values;
}

} // namespace

QStringList QueryField::offeredIn(const FilterChoices &choices) const
{
    QStringList names;
    for (const Choice &choice : choicesIn ? choicesIn(choices) : FieldChoices()) {
        if (!choice.isAlias)
            names << choice.name;
    }
    return names;
}

QList<QueryField> queryFields(const QStringList &scales, const QList<Scan> &scans)
{
    QList<QueryField> fields = fieldsOfTexts() + fieldsOfNames();
    for (const Measure &measure : measuresWith(scales))
        fields.append(
            {measure.key, measure.isShare() ? measure.key : measure.title(), QueryField::Kind::Number});
    fields.append({"repeat", Tr::tr("Repeat"), QueryField::Kind::Number});
    for (const Scan &scan : scans)
        fields << fieldsOfScan(scan);
    return fields;
}

QList<Measure> measuresWith(const QStringList &scales, const QList<Scan> &scans)
{
    QList<Measure> all = measures();
    for (const QString &scale : scales)
        all << scaleMeasure(scale);
    return all + measuresOfScans(scans);
}

QList<TermCompletion> completionsOf(const QString &term, const FilterChoices &choices)
{
    constexpr qsizetype most = 60;
    const Term typed = termsOf(term).value(0);
    QList<TermCompletion> completions;
    if (typed.field.isEmpty() && typed.form == Term::Form::Word)
        completions = wordCompletions(typed.value == "-" ? QString() : typed.value, choices);
    for (const QueryField &field : queryFields(choices.scales, choices.scans)) {
        if (field.name == typed.field && typed.form != Term::Form::Regex)
            completions = valueCompletions(field, typed.value, choices);
    }
    completions = completions.mid(0, most);
    if (term.startsWith('-')) {
        for (TermCompletion &completion : completions)
            completion.text.prepend('-');
    }
    return completions;
}

} // namespace dwb
