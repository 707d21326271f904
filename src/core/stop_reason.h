#pragma once

#include "base/json_fields.h"

namespace dwb {

// Why work stopped short of its end. It is stored as it is, and put into the reader's language when it is
// shown.
struct StopReason
{
    enum class Kind {
        None,
        Paused,
        Cancelled,
        Budget,
        UncountedTokens,
        DiskFull,
        Quota,
        PullLimit,
        Storage,
        ModelFailures,
        ErrorsInARow,
        EpisodesPassedOver,
        Unscored,
        Errors,
        Detached,
        JobsCancelled,
        JobsEnded,
        JobsForgotten,
        ShardDied,
        Other, // The detail says it all.
    };

    Kind kind = Kind::None;
    QString detail;  // What a server or the system has said. It is in English.
    QString subject; // The task or the endpoint concerned.
    int count = 0;
    double usd = 0;
    std::optional<int> shard; // If it was a shard on a cluster that stopped.
    QString note;             // What else went wrong at the end.

    // Empty if there is nothing to say.
    QString text() const;
    bool operator==(const StopReason &) const = default;
};

template <>
struct Names<StopReason::Kind>
{
    static constexpr std::array all{
        "none",       "paused",     "cancelled", "budget",         "uncounted-tokens", "disk-full",
        "quota",      "pull-limit", "storage",   "model-failures", "errors-in-a-row",  "episodes-passed-over",
        "unscored",   "errors",     "detached",  "jobs-cancelled", "jobs-ended",       "jobs-forgotten",
        "shard-died", "other"};
};

template <>
inline constexpr auto jsonFields<StopReason> = [](auto &reason, auto field) {
    field("kind", reason.kind);
    field("detail", reason.detail);
    field("subject", reason.subject);
    field("count", reason.count);
    field("usd", reason.usd);
    field("shard", reason.shard);
    field("note", reason.note);
};

// How a stretch of work ended.
struct DriveResult
{
    enum class Status { Complete, Failed, Paused };

    Status status = Status::Complete;
    StopReason reason;
};

template <>
struct Names<DriveResult::Status>
{
    static constexpr std::array all{"complete", "failed", "paused"};
};

inline DriveResult pausedBy(const StopReason &reason)
{
    return {DriveResult::Status::Paused, reason};
}

inline DriveResult failedWith(const Error &error)
{
    return {DriveResult::Status::Failed, {StopReason::Kind::Other, error.message}};
}

} // namespace dwb
