#pragma once

#include <QString>

namespace dwb {

// Some servers leave a model's reasoning in its text. It is meant for nobody else, and the
// simulator's may quote the whole issue.
inline QString withoutReasoning(const QString &text)
{
    const QString after = text.section("</think>", -1).trimmed();
    return after.startsWith("<think>") ? QString() : after;
}

} // namespace dwb
