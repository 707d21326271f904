#include "experiments/kept_prompts.h"

#include "formats/experiment/prompt_folder.h"
#include "runner/planner.h"
#include "scoring/judging.h"
#include "store/experiments.h"
#include "store/judges.h"

namespace dwb {

Prompts keptPrompts(const Prompts &stored, const Prompts &current)
{
    Prompts kept = current;
    // A further persona would change who is cast for each task.
    kept.files.removeIf([](const auto &file) { return file.key().startsWith("personas/"); });
    kept.files.insert(stored.files);
    return kept;
}

Prompts withUsersEdits(Prompts kept, const Prompts &current)
{
    const Prompts builtIn = builtInPrompts();
    for (const auto &[path, text] : current.files.asKeyValueRange()) {
        if (kept.files.contains(path) && text != builtIn.files.value(path))
            kept.files[path] = text;
    }
    return kept;
}

Result<Prompts> promptsForItsJudge(Database &database, qint64 experimentId, const Prompts &current)
{
    qint64 latestJudge = 0;
    for (const Run &run : DWB_TRY(listRuns(database, experimentId)))
        latestJudge = std::max(latestJudge, run.judgeId);
    const Judge judge = DWB_TRY(loadJudge(database, latestJudge));
    Prompts kept = current;
    // A judge that has had no schemas would become another with them.
    for (const QString &rubric : builtInRubrics()) {
        if (judge.id != 0 && !judge.prompts.files.contains(schemaPathOf(rubric)))
            kept.files.remove(schemaPathOf(rubric));
    }
    for (const auto &[path, text] : judge.prompts.files.asKeyValueRange()) {
        if (current.files.contains(path))
            kept.files[path] = text;
    }
    return withUsersEdits(kept, current);
}

QStringList keptPromptWarnings(const Plan &plan, const Prompts &current)
{
    QStringList warnings;
    const auto keepsOthers = [&](const Run &run) {
        return promptHashesOf(run, plan.prompts) != promptHashesOf(run, current);
    };
    if (std::ranges::any_of(plan.runs, keepsOthers))
        warnings << Tr::tr("The prompts have changed since this experiment started. It keeps its own.");
    const Judging judging = plan.judgings.values().value(0);
    const Prompts newRubrics = inRubricEdition(current, plan.experiment.judge.rubrics);
    if (!judging.rubrics.isEmpty() && makeJudge(judging.judge.endpoint, newRubrics).key != judging.judge.key)
        warnings << Tr::tr(
                        "The rubrics have changed since this experiment was first scored. It keeps the judge "
                        "%1. To use the new ones, score it again.")
                        .arg(judging.judge.name());
    return warnings;
}

} // namespace dwb
