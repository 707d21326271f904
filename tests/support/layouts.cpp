#include "support/layouts.h"

#include <QCoreApplication>

#include <utility>

namespace dwb::test {
namespace {

class LayoutWatcher : public QObject
{
public:
    bool eventFilter(QObject *, QEvent *event) override
    {
        if (event->type() == QEvent::LayoutRequest)
            hasSeenRequest = true;
        return false;
    }

    bool hasSeenRequest = false;
};

} // namespace

void settleLayouts()
{
    LayoutWatcher watcher;
    QCoreApplication::instance()->installEventFilter(&watcher);
    // Each layout that changes asks for its parent's, which waits for the next round.
    do {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    } while (std::exchange(watcher.hasSeenRequest, false));
}

} // namespace dwb::test
