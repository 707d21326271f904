#pragma once

#include "base/json_fields.h"
#include "core/experiment.h"
#include "core/facts.h"

namespace dwb {

// Probes are episodes that are generated to measure what a reply or a fact was worth to another run. They
// have an experiment of their own, which is driven like any other and listed nowhere.

enum class ProbeKind { Worth, KnockOut };

template <>
struct Names<ProbeKind>
{
    static constexpr std::array all{"worth", "knock-out"};
};

// What all episodes of one run of probes have in common. It is a part of that run's provenance.
struct Probe
{
    ProbeKind kind = ProbeKind::Worth;
    QString parentKey; // Of the run that is measured.
    int repeat = 1;    // These three say where its episodes are forked, and how.
    int turn = 0;
    bool isWithheld = false;
    int fact = 0;   // The number of the one that is knocked out. With zero, the user knows them all.
    int ledger = 1; // Facts go by their numbers, so each edit of a task's ledger is a further version.

    bool operator==(const Probe &) const = default;
};

template <>
inline constexpr auto jsonFields<Probe> = [](auto &probe, auto field) {
    field("kind", probe.kind);
    field("of", probe.parentKey);
    field("repeat", probe.repeat);
    field("turn", probe.turn);
    field("withheld", probe.isWithheld);
    field("fact", probe.fact);
    field("ledger", probe.ledger);
};

struct Tries
{
    int graded = 0;
    int resolved = 0;

    bool operator==(const Tries &) const = default;
};

// How the probes came out with a reply or a fact, and without it.
struct Worth
{
    Tries with;
    Tries without;

    bool operator==(const Worth &) const = default;
};

struct TurnWorth
{
    qint64 episodeId = 0;
    QString taskId;
    int repeat = 1;
    int turn = 1;
    Worth worth;
    QStringList kinds; // Of its questions. Only a study has them.
};

struct FactWorth
{
    QString taskId;
    int number = 1;
    Fact fact;
    Worth worth;
    bool isOutdated = false; // The task's ledger has been edited since.
};

} // namespace dwb
