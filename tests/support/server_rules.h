#pragma once

#include "support/scripted_endpoint.h"

namespace dwb::test {

// What the real servers refuse, written from their SDKs, validators and chat templates.

// What every server of the request's protocol would answer 400 to. Empty if it would take the request.
QString faultIn(const SeenRequest &request);

// Mistral's chat template, as llama.cpp applies it, in front of a script.
ScriptedEndpoint::Script behindMistralsTemplate(ScriptedEndpoint::Script script);

} // namespace dwb::test
