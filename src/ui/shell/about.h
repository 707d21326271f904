#pragma once

#include <QString>

class QWidget;

namespace dwb {

void showAbout(QWidget *parent, const QString &workspacePath);

} // namespace dwb
