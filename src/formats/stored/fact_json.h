#pragma once

#include "base/json_fields.h"
#include "core/facts.h"

namespace dwb {

template <>
inline constexpr auto jsonFields<Fact> = [](auto &fact, auto field) {
    field("text", fact.text);
    field("needed", fact.isNeeded);
};

template <>
inline constexpr auto jsonFields<TracedFact> = [](auto &traced, auto field) {
    jsonFields<Fact>(traced.fact, field);
    const bool cameOut = traced.turn > 0;
    field("turn", nullUnless(cameOut, traced.turn));
    field("asked", nullUnless(cameOut, traced.wasAsked));
    field("part_turns", traced.partTurns);
};

template <>
inline constexpr auto jsonFields<FactTrace> = [](auto &trace, auto field) {
    field("facts", trace.facts);
    field("questions", trace.questions);
    field("fruitful_questions", trace.fruitfulQuestions);
    field("turns", trace.turns);
    field("first_edit_turn", trace.firstEditTurn);
};

template <>
inline constexpr auto jsonFields<FactTally> = [](auto &tally, auto field) {
    field("ledger", tally.factList);
    field("needed_turns", tally.neededTurns);
    field("questions", tally.questions);
    field("fruitful_questions", tally.fruitfulQuestions);
    field("idle_turns", tally.idleTurns);
    field("edited_early", tally.editedEarly);
};

} // namespace dwb
