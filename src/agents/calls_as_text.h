#pragma once

#include <QString>

namespace dwb {

// Whether a reply's text is a tool call that the server did not recognise, and so no message for the user.
bool holdsCallAsText(const QString &text);

} // namespace dwb
