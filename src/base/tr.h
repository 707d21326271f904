#pragma once

#include <QCoreApplication>

namespace dwb {

// The translation context of code outside QObject classes.
struct Tr
{
    Q_DECLARE_TR_FUNCTIONS(dwb::Tr)
};

} // namespace dwb
