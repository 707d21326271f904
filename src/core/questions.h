#pragma once

#include <QString>

namespace dwb {

// Raise it with any change that could alter a count. Workspaces are then counted again.
inline constexpr int questionRulesVersion = 2;

struct Questions
{
    int count = 0;
    bool seeksInformation = false; // As against asking only for permission or approval.
};

// The distinct requests for information in a message, by rule. A sentence that restates, narrows or offers
// answers to the one before is no further question. One that asks two things is two.
Questions questionsIn(const QString &message);

} // namespace dwb
