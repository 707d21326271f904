#pragma once

#include "core/judgement.h"
#include "support/scripted_endpoint.h"

namespace dwb::test {

// The name of the rubric that a judge is being given, going by its heading. Empty if the request is no
// judge's.
QString rubricOf(const SeenRequest &request);
bool isFromJudge(const SeenRequest &request);

// Gives naturalness as the dialogue's "quality N" says, or else 3, and coherence 2. Each turn has one
// question that is answered and one that is dropped. A dialogue with "I ran it" fails the audit. Each turn
// asks for the first fact, and gets it.
HttpReply judges(const SeenRequest &request);

// A plain results file with dialogues on "task-0", "task-1" and so on, whose quality goes 1, 2, 3, 1.
QByteArray dialogueRows(const QString &model, int count, const QString &reply = "It should say Ahoy.");

} // namespace dwb::test
