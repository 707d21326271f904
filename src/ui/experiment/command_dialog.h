#pragma once

#include <QStringList>

#include <optional>

class QWidget;

namespace dwb {

// A form for a new command as the agent. Gives its table of the experiment file.
std::optional<QString> askForCommand(QWidget *parent, const QStringList &takenNames,
                                     const QStringList &models);

} // namespace dwb
