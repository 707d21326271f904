#pragma once

#include <QString>

namespace dwb {

// How the simulator's check of its own draft came out.
enum class CritiqueVerdict { Ok, Revise, None };

CritiqueVerdict verdictOf(const QString &critique);

} // namespace dwb
