#include "core/rubric_names.h"

#include "base/tr.h"

#include <QRegularExpression>
#include <QSet>

namespace dwb {
namespace {

// The fields and columns that stand beside a scale's, in any list, export or file of labels.
bool isTakenField(const QString &name)
{
    static const QStringList fields = QString(R"(
        agent answered_rate attempt_open awaited_turn ci ci_high ci_low condition correction_rate corrections
        cost cost_usd defective_replies dialogues difficulty dropped_questions dropped_rate empty_patch ending error
        failure faithful global_share graded information_seeking_turns instance_id judge judge_cost_usd
        local_share messages model model_name_or_path model_patch name on_goal outcome pairs patch planned
        possible quality questions questions_by_rule questions_by_turn questions_counted_by rater rater_kind
        repeat reply resolve_rate resolved run runs scaffold scales seconds state status steps system tags task
        test_setup_files user_cost_usd user_replies verdict warnings
        first_resolving_turn resolved_before_review resolved_by_turn resolved_then_broken review_effort reviews
        turns_after_resolving
        fact_f1 fact_recall gains interim measures overtelling_replies scans stopped_early withholding_replies
    )")
                                          .simplified()
                                          .split(' ');
    return fields.contains(name);
}

} // namespace

QStringList builtInScales()
{
    return {naturalnessRubric, coherenceRubric};
}

QStringList builtInRubrics()
{
    return rubricsAmong({});
}

bool isAddedScale(const QString &name)
{
    static const QRegularExpression plain(R"(\A[a-z][a-z0-9_-]{0,39}\z)");
    static const QStringList builtIn = builtInRubrics();
    return !builtIn.contains(name) && name.contains(plain) && !isTakenField(name);
}

bool isScale(const QString &name)
{
    return name == naturalnessRubric || name == coherenceRubric || isAddedScale(name);
}

QStringList scalesAmong(QStringList names)
{
    names.removeDuplicates();
    names.removeIf([](const QString &name) { return !isAddedScale(name); });
    names.sort();
    return builtInScales() + names;
}

QStringList rubricsAmong(const QStringList &names)
{
    return scalesAmong(names) + QStringList{turnsRubric, auditRubric, factsRubric};
}

QString rubricId(const QString &name, const QString &version)
{
    return version.isEmpty() ? name : name + '@' + version;
}

QString nameInRubricId(const QString &id)
{
    const qsizetype mark = id.indexOf('@');
    return mark < 0 ? id : id.left(mark);
}

QString versionInRubricId(const QString &id)
{
    return id.section('@', 1);
}

QString titleOfRubric(const QString &name)
{
    const QHash<QString, QString> builtIn{{naturalnessRubric, Tr::tr("Naturalness")},
                                          {coherenceRubric, Tr::tr("Coherence")},
                                          {turnsRubric, Tr::tr("Turns")},
                                          {auditRubric, Tr::tr("Audit")},
                                          {factsRubric, Tr::tr("Facts")}};
    const QString words = QString(name).replace('-', ' ').replace('_', ' ');
    return builtIn.value(name, words.left(1).toUpper() + words.mid(1));
}

} // namespace dwb
