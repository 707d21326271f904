#pragma once

#include <QString>

namespace dwb {

// Whether a server's refusal says that the conversation does not fit the model's context. Every server has
// its own words for that, so this goes by what they have in common.
bool saysOverflow(int status, const QString &complaint);

} // namespace dwb
