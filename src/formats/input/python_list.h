#pragma once

#include <QStringList>

#include <optional>

namespace dwb {

// A list of texts as Python prints it, such as ['a', "b's"]. Empty if it is anything else.
std::optional<QStringList> parsePythonList(const QString &text);

} // namespace dwb
