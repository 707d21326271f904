#include "formats/stored/fact_json.h"

#include "base/json.h"

namespace dwb {

QJsonArray toJson(const QList<Fact> &facts)
{
    QJsonArray items;
    for (const Fact &fact : facts)
        items << QJsonObject{{"text", fact.text}, {"needed", fact.isNeeded}};
    return items;
}

QList<Fact> factsFromJson(const QJsonArray &items)
{
    QList<Fact> facts;
    for (const QJsonValue item : items)
        facts.append({item["text"].toString(), item["needed"].toBool()});
    return facts;
}

QJsonObject toJson(const FactTrace &trace)
{
    QJsonArray facts;
    for (const auto &[fact, turn, wasAsked] : trace.facts)
        facts << QJsonObject{{"text", fact.text},
                             {"needed", fact.isNeeded},
                             {"turn", turn > 0 ? turn : QJsonValue()},
                             {"asked", turn > 0 ? wasAsked : QJsonValue()}};
    return {{"facts", facts},
            {"questions", trace.questions},
            {"fruitful_questions", trace.fruitfulQuestions},
            {"turns", trace.turns},
            {"first_edit_turn", orNull(trace.firstEditTurn)}};
}

FactTrace traceFromJson(const QJsonObject &object)
{
    FactTrace trace{
        {}, object["questions"].toInt(), object["fruitful_questions"].toInt(), object["turns"].toInt()};
    for (const QJsonValue item : object["facts"].toArray())
        trace.facts.append({{item["text"].toString(), item["needed"].toBool()},
                            item["turn"].toInt(),
                            item["asked"].toBool()});
    if (object["first_edit_turn"].isDouble())
        trace.firstEditTurn = object["first_edit_turn"].toInt();
    return trace;
}

QJsonObject toJson(const FactTally &tally)
{
    return {{"ledger", tally.factList},      {"needed_turns", toJsonArray(tally.neededTurns)},
            {"questions", tally.questions},  {"fruitful_questions", tally.fruitfulQuestions},
            {"idle_turns", tally.idleTurns}, {"edited_early", orNull(tally.editedEarly)}};
}

FactTally tallyFromJson(const QJsonObject &object)
{
    FactTally tally{object["ledger"].toString(),
                    {},
                    object["questions"].toInt(),
                    object["fruitful_questions"].toInt(),
                    object["idle_turns"].toInt()};
    for (const QJsonValue turn : object["needed_turns"].toArray())
        tally.neededTurns << turn.toInt();
    if (object["edited_early"].isBool())
        tally.editedEarly = object["edited_early"].toBool();
    return tally;
}

} // namespace dwb
