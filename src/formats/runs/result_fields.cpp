#include "formats/runs/result_fields.h"

#include "formats/input/fields.h"

#include <QRegularExpression>

#include <cmath>

namespace dwb {
namespace {

QString lastPartOf(const QString &path)
{
    return path.section('.', -1);
}

// The first of the names that a field bears, with the shortest path to it.
QString firstNamed(const QJsonObject &fields, const QStringList &names)
{
    QStringList paths = fields.keys();
    std::ranges::stable_sort(paths, {}, [](const QString &path) { return path.count('.'); });
    for (const QString &name : names) {
        for (const QString &path : std::as_const(paths)) {
            if (isSpellingOf(lastPartOf(path), name))
                return path;
        }
    }
    return {};
}

QString plainlyResolvedAmong(const QJsonObject &fields)
{
    QString named = firstNamed(fields, {"resolved", "is_resolved", "reward", "solved", "is_solved"});
    if (!named.isEmpty())
        return named;
    for (const QString &path : fields.keys()) {
        if (fields[path].toString().endsWith("resolved", Qt::CaseInsensitive))
            return path;
    }
    return {};
}

void addResults(const JsonMap &record, const QString &prefix, QJsonObject &results)
{
    // Names such as "tests_passed" and "exit_status" hold counts and endings, so a whole name must fit.
    static const QRegularExpression resultName(
        R"(\A((is|was|eval|test|task|final)[_ ]?)?((re)?solved|pass(ed|@1)?|success(ful)?|correct(ness)?|)"
        R"(reward|score|verdict|result|status|outcome|grade)\z)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr int deepest = 2;
    for (auto field = record.begin(); field != record.end(); ++field) {
        const Json &value = field.value();
        if (value.isObject() && prefix.count('.') < deepest)
            addResults(value.toObject(), prefix + field.key() + '.', results);
        else if (!value.isArray() && field.key().contains(resultName) && !isUnknown(value))
            results[prefix + field.key()] = value.toQt();
    }
}

} // namespace

std::optional<Verdict> verdictOfScore(const Json &score)
{
    // A sum of parts may miss full marks by a rounding error.
    constexpr double fullMarks = 1 - 1e-6;
    bool isNumber = score.isDouble();
    const double number = isNumber ? score.toDouble() : score.toString().toDouble(&isNumber);
    if (isNumber && !std::isnan(number))
        return importedVerdict(number >= fullMarks);
    // Inspect's letters stand for correct, incorrect, partial and no answer.
    const QString word = score.toString().trimmed().toLower();
    if (QStringList{"c", "correct", "solved", "success"}.contains(word))
        return importedVerdict(true);
    if (QStringList{"i", "p", "incorrect", "unsolved", "not resolved", "failure"}.contains(word))
        return importedVerdict(false);
    const std::optional<bool> flag = flagIn({{"score", score}}, "score").value_or(std::nullopt);
    return flag ? std::optional(importedVerdict(*flag)) : std::nullopt;
}

QJsonObject resultsIn(const JsonMap &record)
{
    QJsonObject results;
    addResults(record, {}, results);
    return results;
}

void offerFields(ImportedEpisode &episode, const JsonMap &record)
{
    episode.results = resultsIn(record);
    episode.usualResult = plainlyResolvedAmong(episode.results);
}

void offerScores(ImportedEpisode &episode, const JsonMap &scores)
{
    episode.results = Json(scores).toQt().toObject();
    episode.usualResult = usualAmongScores(episode.results);
}

QString usualAmongScores(const QJsonObject &scores)
{
    if (scores.size() == 1)
        return scores.begin().key();
    const QString plain = plainlyResolvedAmong(scores);
    return plain.isEmpty()
               ? firstNamed(scores, {"passed", "pass", "correct", "correctness", "success", "score"})
               : plain;
}

QString takeVerdict(ImportedEpisode &episode, const QString &chosen)
{
    QString field = episode.results.contains(chosen) ? chosen : QString();
    if (field.isEmpty() && !chosen.isEmpty())
        field = firstNamed(episode.results, {chosen});
    if (field.isEmpty())
        field = episode.usualResult;
    if (!episode.results.contains(field))
        return {};
    // A reader may have made more of the usual field, such as the reason for a failure.
    if (field != episode.usualResult || !episode.verdict)
        episode.verdict = verdictOfScore(episode.results.value(field));
    return field;
}

} // namespace dwb
