#pragma once

#include "ui/session/session.h"

#include <QEventLoop>
#include <QTimer>

namespace dwb::test {

// Waits for the answers to all that the pages have asked. An answer may lead to a further question.
inline void settle(Session &session)
{
    for (int round = 0; round < 6; ++round) {
        QEventLoop loop;
        Question question;
        session.ask<void>(
            question, [](const Workspace &, Database &) { return Result<void>(); },
            [&](const Result<void> &) { QTimer::singleShot(0, &loop, &QEventLoop::quit); });
        loop.exec();
    }
}

} // namespace dwb::test
