#include "reports/tables/tables.h"

#include "base/json.h"
#include "reading/factor_names.h"
#include "reports/comparing/captions.h"
#include "reports/comparing/levels.h"
#include "reports/tables/setup.h"

namespace dwb {
namespace {

// One thing that the table tells. It has a row for each variant.
struct SetupItem
{
    QString key;
    QString title;
    QList<SetupVariant> variants;
};

QList<SetupVariant> saidOnce(const QString &value)
{
    return value.isEmpty() ? QList<SetupVariant>() : QList<SetupVariant>{{value, {}}};
}

QList<SetupVariant> levelsSaidOnce(const Study &study, const QString &factor)
{
    QStringList titles;
    for (const QString &level : levelsOfRunsIn(study, factor))
        titles << publicTitle(study, factor, level);
    return saidOnce(titles.join(", "));
}

// What only some runs record must not read as true of all.
QList<SetupVariant> withUnrecorded(QList<SetupVariant> variants, const Study &study, const SetupTrait &trait)
{
    const qsizetype lacking = std::ranges::count_if(
        study.studiedRuns, [&](const StudiedRun &studied) { return trait(studied).isEmpty(); });
    if (lacking > 0)
        variants << saidOnce(
            withArgs(Tr::tr("not recorded for %1 of %2 runs"), lacking, study.studiedRuns.size()));
    return variants;
}

// Files that all their runs had in one version share a row with the others of their folder.
QList<SetupVariant> promptVariantsOf(const Study &study)
{
    QStringList paths;
    for (const StudiedRun &studied : study.studiedRuns)
        paths << studied.run.provenance["prompts_sha256"].toObject().keys();
    paths.sort();
    paths.removeDuplicates();

    QMap<QString, QStringList> sharedOfFolder;
    QList<SetupVariant> differing;
    for (const QString &path : std::as_const(paths)) {
        const QString name = publicName(path);
        const auto versionOf = [&](const StudiedRun &studied) {
            const QString hash = studied.run.provenance["prompts_sha256"][path].toString();
            return hash.isEmpty() ? hash : name.section('.', 0, -2) + '@' + shortHash(hash);
        };
        const QList<SetupVariant> variants = setupVariantsOf(study, versionOf);
        if (variants.size() == 1)
            sharedOfFolder[name.section('/', 0, -2)] << variants.first().value.section('/', -1);
        else
            differing << variants;
    }
    QList<SetupVariant> variants;
    for (const auto &[folder, versions] : sharedOfFolder.asKeyValueRange())
        variants << saidOnce((folder.isEmpty() ? folder : folder + ": ") + versions.join(", "));
    return variants + differing;
}

QList<SetupVariant> spendVariantsOf(const Study &study)
{
    QStringList parts;
    for (const auto &[form, payer] : {std::pair(Tr::tr("agents: %1"), &Episode::agentSpend),
                                      {Tr::tr("simulator: %1"), &Episode::userSpend},
                                      {Tr::tr("judges: %1"), &Episode::judgeSpend}}) {
        if (const QString text = spendTextOf(study, payer); !text.isEmpty())
            parts << form.arg(text);
    }
    return saidOnce(parts.join(", "));
}

QString importFormatsOf(const StudiedRun &studied)
{
    QStringList formats;
    for (const auto &origin : studied.run.provenance["imported_from"].toArray())
        formats << origin.toObject()["format"].toString();
    formats.removeDuplicates();
    return formats.join(", ");
}

QList<SetupItem> setupItemsOf(const Study &study, const RunHistories &histories)
{
    const auto of = [&](const SetupTrait &trait) { return setupVariantsOf(study, trait); };
    // Names that are the ids themselves need no row each.
    QList<SetupVariant> models = of(modelIdOf);
    if (std::ranges::all_of(models, [](const SetupVariant &model) { return model.value == model.scope; }))
        models = levelsSaidOnce(study, modelFactor);
    const auto levels = [&](const QString &factor, QString Run::*level) {
        return withUnrecorded(levelsSaidOnce(study, factor), study,
                              [level](const StudiedRun &studied) { return studied.run.*level; });
    };
    QList<SetupVariant> judges = of(judgeModelOf);
    if (!judges.isEmpty())
        judges = of([](const StudiedRun &studied) {
            const QString judge = judgeModelOf(studied);
            return judge.isEmpty() ? Tr::tr("not scored") : judge;
        });
    QList<SetupItem> items{
        {"models", Tr::tr("Models"), withUnrecorded(models, study, modelIdOf)},
        {"model_settings", Tr::tr("Model settings"), of(modelSettingsOf)},
        {"scaffolds", Tr::tr("Scaffolds"), levels(scaffoldFactor, &Run::agent)},
        {"conditions", Tr::tr("Conditions"), levels(conditionFactor, &Run::condition)},
        {"simulator", Tr::tr("User"), of(answererOf)},
        {"user_settings", Tr::tr("User settings"), userSettingVariantsOf(study)},
        {"judge", Tr::tr("Judge"), judges},
        {"rubrics", Tr::tr("Rubrics"), of(rubricVersionsOf)},
        {"suite", Tr::tr("Suite"), withUnrecorded(of(suiteVersionOf), study, suiteVersionOf)},
        {"tasks", Tr::tr("Tasks"), of(taskCountTextOf)},
        {"repeats", Tr::tr("Repeats"), of(repeatsTextOf)},
        {"seed", Tr::tr("Seed"), of(seedTextOf)},
        {"limits", Tr::tr("Limits"), of(limitsTextOf)},
        {"sandbox", Tr::tr("Sandbox"), of(sandboxTextOf)},
        {"grader", Tr::tr("Grader"), of(graderTextOf)},
        {"prompts", Tr::tr("Prompts"), promptVariantsOf(study)},
        {"program", "Dialogue Workbench", saidOnce(programVersionsOf(histories).join(", "))},
        {"dates", Tr::tr("Dates"), saidOnce(periodOf(histories).join(QStringLiteral(" – ")))},
        {"spend", Tr::tr("Spend"), spendVariantsOf(study)},
        {"imported_from", Tr::tr("Imported format"), of(importFormatsOf)}};

    const QString lacking = Tr::tr("model settings, user, seed, limits, sandbox, prompts, program and dates");
    const QList<SetupVariant> origins = of([](const StudiedRun &studied) {
        return studied.run.isImported ? QString("imported") : QString("launched");
    });
    for (const SetupVariant &origin : origins) {
        if (origin.value == "imported")
            items.append({"not_recorded", Tr::tr("Not recorded"), {{lacking, origin.scope}}});
    }
    items.removeIf([](const SetupItem &item) { return item.variants.isEmpty(); });
    return items;
}

// Each row says its item in the window, where rows can be sorted.
void addSetupRows(Table &table, const SetupItem &item, bool isForWindow)
{
    for (bool isFirst = true; const auto &[value, scope] : item.variants) {
        table.rows.append({item.key,
                           {isFirst || isForWindow ? item.title : QString(),
                            scope.isEmpty() || scope == value ? value : withArgs("%1: %2", scope, value)},
                           {{"item", item.key}, {"applies_to", orNull(scope)}, {"value", value}}});
        isFirst = false;
    }
}

} // namespace

Report reproducibilityTable(const Study &study, const RunHistories &histories)
{
    const QStringList &shown = study.selection.shape.shown;
    Report report;
    Table &table = report.table;
    table.columns = {{"item", Tr::tr("Setting"), true}, {"value", Tr::tr("Value"), true}};
    table.valueKeys = {"item", "applies_to", "value"};
    QStringList keys;
    for (const SetupItem &item : setupItemsOf(study, histories)) {
        keys << item.key;
        table.offered.append({item.key, item.title, shown.isEmpty() || shown.contains(item.key)});
        if (table.offered.last().isChosen)
            addSetupRows(table, item, study.isForWindow);
    }
    for (const QString &key : shown) {
        if (!keys.contains(key))
            return {.missing = {{withArgs(Tr::tr("This table has no row \"%1\". It has: %2."), key,
                                          keys.join(", "))}}};
    }

    report.caption << Tr::tr("How the runs (n = %1) were made.").arg(study.studiedRuns.size());
    const auto hasRow = [&](const QString &key) {
        return std::ranges::count(table.rows, key, &Table::Row::name) > 0;
    };
    if (hasRow("prompts") || hasRow("rubrics"))
        report.caption << Tr::tr("After @ is the start of a text's hash. The workbench's own prompts are "
                                 "reconstructions of the benchmark's.");
    if (hasRow("spend"))
        report.caption << Tr::tr("The spend is in US dollars, over all attempts.");
    report.warnings = setupCaveatsOf(study);
    report.caption << selectionSentences(study) << report.warnings;
    return report;
}

} // namespace dwb
