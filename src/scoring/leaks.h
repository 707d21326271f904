#pragma once

#include "base/names.h"
#include "core/task.h"

#include <array>

namespace dwb {

// Something in a first message that the gold patch or the hidden tests depend on.
struct Leak
{
    enum class Kind { Path, Name, Value };

    Kind kind = Kind::Name;
    QString text; // As the message has it.

    bool operator==(const Leak &) const = default;
};

template <>
struct Names<Leak::Kind>
{
    static constexpr std::array all{"path", "name", "value"};
};

// By rule, so it finds what is spelt out and nothing that is paraphrased.
QList<Leak> leaksIn(const QString &message, const Task &task);

// What a task's issue tells of how the gold patch works: its files, its new lines and its new names. What the
// hidden tests spell out is left alone, since an issue has to say that.
QStringList fixLeaksIn(const QString &issue, const Task &task);

} // namespace dwb
