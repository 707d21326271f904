#pragma once

#include "llm/chat_client.h"
#include "runner/stop_rules.h"
#include "scans/requests.h"
#include "store/workspace.h"

namespace dwb {

// Asks a scanner's model, on one thread. What it has answered before is taken from the workspace.
struct ScanAsker
{
    Workspace &workspace;
    Database &database;
    HttpClient &network;
    StopRules &stopRules;
    const Cancellation &cancellation;
    const Scanner &scanner;
    EndpointAccess access;
    // As Caller::Judge, its calls are among the costs of the episode's experiment.
    Caller caller = Caller::Scanner;
    bool retriesMissing = false;

    // An error means that the model could not be asked. An answer is stored together with the end of the call
    // that gave it, so that a crash cannot leave one paid for and lost.
    Result<ScanAnswer> ask(const Episode &episode, const ScanQuestion &question) const;
    // Asks about each of the episode's items, and stores the result. It is an error too if the model's every
    // reply was of no use, since many such in a row must stop the scan.
    Result<void> scan(const Run &run, const Episode &episode) const;
};

// Hashes all that the model is sent for the question.
QString recipeOf(const Scanner &scanner, const ScanQuestion &question);

} // namespace dwb
