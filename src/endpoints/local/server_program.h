#pragma once

#include "base/cancellation.h"
#include "base/progress.h"
#include "llm/endpoint_access.h"

namespace dwb {

// llama.cpp's llama-server: the one on the PATH, or else the one that was installed here. Empty if neither.
QString findServerProgram();

bool isCondaBuild(const QString &program);

// Into the user's own data folder: its makers' latest release, or failing that conda-forge's build, if
// micromamba, mamba or conda is at hand.
Result<void> installServerProgram(const Watcher &watcher, const Cancellation &cancellation);

// Starts llama-server on loopback, with a key of its own, and waits until it has loaded the model. Endpoints
// that are served alike share one, which stops with the last of them. It downloads nothing.
Result<EndpointAccess> serveLocally(const Endpoint &endpoint, const Cancellation &cancellation);

} // namespace dwb
