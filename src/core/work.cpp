#include "core/work.h"

namespace dwb {

Work Work::with(Errors wanted) const
{
    Work changed = *this;
    changed.errors = wanted;
    return changed;
}

bool Work::covers(const Episode &episode) const
{
    if (onlyEpisodes && !onlyEpisodes->contains(episode.id))
        return false;
    if (!callsModels() && !episode.needsOnlyGrading())
        return false;
    const bool isError = episode.state == EpisodeState::Error;
    return errors == Errors::Included || isError == (errors == Errors::Only);
}

QStringList Work::resumeCommand() const
{
    if (errors == Errors::Only)
        return {"retry"};
    if (!callsModels())
        return {"resume", "--grading-only"};
    if (!grades)
        return {"resume", "--scoring-only"};
    // Its errors have had their try.
    return {"resume", "--skip-errors"};
}

} // namespace dwb
