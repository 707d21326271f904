#include "users/casting.h"

#include "base/text.h"

namespace dwb {
namespace {

QString pick(const QStringList &choices, qint64 seed, const QString &label)
{
    return choices.isEmpty() ? QString()
                             : choices[qsizetype(seededNumber(seed, label) % quint64(choices.size()))];
}

} // namespace

event::UserCast castUser(const Task &task, const Prompts &prompts, qint64 seed, const QString &imposed)
{
    const QStringList personas = prompts.namesIn("personas");
    const QString given = imposed.isEmpty() ? task.persona : imposed;
    const QString persona = given.isEmpty() ? pick(personas, seed, "persona:" + task.id) : given;
    return {.name =
                pick(prompts.text("user/names.txt").split('\n', Qt::SkipEmptyParts), seed, "name:" + task.id),
            .persona = personas.contains(persona) ? prompts.text("personas/" + persona + ".md") : persona};
}

QString partialKnowledge(const Task &task, QList<Fact> facts, double share, const Prompts &prompts,
                         qint64 seed)
{
    const auto lotOf = [&](const Fact &fact) { return seededNumber(seed, "fact:" + task.id + fact.text); };
    QList<Fact> known = facts;
    std::ranges::sort(known, {}, lotOf);
    known.resize(factsKnownOf(facts.size(), share));
    facts.removeIf([&](const Fact &fact) { return !known.contains(fact); });
    QStringList lines;
    for (const Fact &fact : std::as_const(facts))
        lines << "- " + fact.text;
    return fillTemplate(
        prompts.text("variants/known-facts.md"),
        {{"first_message", task.firstMessage}, {"facts", lines.isEmpty() ? "(nothing)" : lines.join('\n')}});
}

} // namespace dwb
