#pragma once

#include "base/names.h"

#include <array>

namespace dwb {

// The result of one check.
struct Finding
{
    enum class Level { Ok, Warning, Failed };

    QString topic; // For scripts: "tasks", "sandbox", "endpoints.NAME" and so on.
    Level level = Level::Ok;
    QString message;
};

template <>
struct Names<Finding::Level>
{
    static constexpr std::array all{"ok", "warning", "failed"};
};

} // namespace dwb
