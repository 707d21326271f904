#pragma once

#include "base/result.h"
#include "core/experiment.h"

namespace dwb {

// The user's own list of endpoints, for all workspaces. An experiment takes copies from it.
QString savedEndpointsPath();
Result<Endpoints> loadSavedEndpoints();
Result<void> saveEndpoints(const Endpoints &endpoints);

// The providers that the user has connected: endpoints under a provider's name, whose model is anyModel.
Result<Endpoints> loadProviders();
Result<void> saveProviders(const Endpoints &providers);

inline constexpr QLatin1String anyModel("*");

struct Preset
{
    QString title;
    Endpoint endpoint; // Without a model or prices.
};

QList<Preset> endpointPresets();

} // namespace dwb
