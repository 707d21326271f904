#pragma once

#include "base/json_fields.h"

namespace dwb {

enum class PlantedFault { Dump, IgnoredAnswer, Echo, NoClosing };

template <>
struct Names<PlantedFault>
{
    static constexpr std::array all{"dump", "ignored-answer", "echo", "no-closing"};
};

// What a judge made of two dialogues that differ by one planted fault.
struct JudgedPair
{
    QString dialogue;
    PlantedFault fault = PlantedFault::Dump;
    std::optional<int> sound; // Naturalness plus coherence. Unknown if an answer could not be used.
    std::optional<int> faulty;

    bool isCaught() const { return sound && faulty && *faulty < *sound; }

    bool operator==(const JudgedPair &) const = default;
};

// Whether a judge can tell dialogues apart. It is empty until the judge has been tried.
struct JudgeCalibration
{
    QList<JudgedPair> pairs;

    int planted() const { return static_cast<int>(pairs.size()); }
    int caught() const { return static_cast<int>(std::ranges::count_if(pairs, &JudgedPair::isCaught)); }

    bool operator==(const JudgeCalibration &) const = default;
};

template <>
inline constexpr auto jsonFields<JudgedPair> = [](auto &pair, auto field) {
    field("dialogue", pair.dialogue);
    field("fault", pair.fault);
    field("sound", pair.sound);
    field("faulty", pair.faulty);
};

template <>
inline constexpr auto jsonFields<JudgeCalibration> =
    [](auto &calibration, auto field) { field("pairs", calibration.pairs); };

} // namespace dwb
