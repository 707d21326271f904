#include "users/casting.h"

#include "base/text.h"

namespace dwb {
namespace {

QString pick(const QStringList &choices, qint64 seed, const QString &label)
{
    return choices.isEmpty() ? QString()
                             : choices[qsizetype(seededNumber(seed, label) % quint64(choices.size()))];
}

// They keep their order.
QStringList drawSome(QStringList items, qsizetype count, qint64 seed, const QString &label)
{
    QStringList byLot = items;
    std::ranges::sort(byLot, {}, [&](const QString &item) { return seededNumber(seed, label + item); });
    const QStringList chosen = byLot.mid(0, count);
    items.removeIf([&](const QString &item) { return !chosen.contains(item); });
    return items;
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

void castKnowledge(event::UserCast &cast, const Task &task, const FactList &ledger, const UserSetup &setup,
                   const Prompts &prompts, qint64 seed)
{
    cast.falseBeliefs = drawSome(ledger.falseBeliefs, setup.falseBeliefs, seed, "belief:" + task.id);
    if (!setup.knowsOnlyFacts())
        return;

    QStringList all;
    for (const Fact &fact : ledger.facts)
        all << fact.text;
    const QStringList known =
        drawSome(all, factsKnownOf(all.size(), setup.factShare.value_or(1)), seed, "fact:" + task.id);
    const QStringList late =
        drawSome(known, factsKnownOf(known.size(), setup.unfoldShare.value_or(0)), seed, "late:" + task.id);
    // The fact is knocked out after the draws, so that it is the only thing that changes.
    for (const QString &fact : known) {
        if (fact != all.value(setup.withoutFact - 1))
            (late.contains(fact) ? cast.lateFacts : cast.facts) << fact;
    }
    cast.knowledge = fillTemplate(prompts.text("variants/known-facts.md"),
                                  {{"first_message", task.firstMessage}, {"facts", asBullets(cast.facts)}});
}

QString asBullets(const QStringList &items)
{
    return items.isEmpty() ? QString("(nothing)") : "- " + items.join("\n- ");
}

} // namespace dwb
