#pragma once

#include <initializer_list>

class QAbstractButton;

namespace dwb {

// Gives each button an action that clicks it, so that Ctrl+K finds it among its page's commands. The action
// is there only while the button can be clicked.
void offerAsCommands(std::initializer_list<QAbstractButton *> buttons);

} // namespace dwb
