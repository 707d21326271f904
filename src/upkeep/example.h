#pragma once

#include "store/workspace.h"

namespace dwb {

// The example is a workspace that comes with the program: the starter suite, really run and graded, with a
// model playing agent, user and judge.

// A fresh copy, which is deleted when the last pointer to it goes.
Result<std::shared_ptr<Workspace>> openExample();
bool isExample(const QString &workspacePath);
// Work that costs money or time must not go where it would be deleted.
Result<void> checkNotExample(const Workspace &workspace);

// The episode that the example opens on, and how its dialogue begins. The user and the agent take turns.
struct ExampleOpening
{
    QString runName;
    QString taskId;
    QStringList messages;
};

ExampleOpening exampleOpening();

} // namespace dwb
