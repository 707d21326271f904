#include "ui/kit/button_command.h"

#include <QAbstractButton>
#include <QAction>
#include <QEvent>

namespace dwb {
namespace {

class ButtonCommand : public QAction
{
public:
    explicit ButtonCommand(QAbstractButton *button) : QAction(button), m_button(button)
    {
        connect(this, &QAction::triggered, button, &QAbstractButton::click);
        button->installEventFilter(this);
        follow();
    }

protected:
    bool eventFilter(QObject * /*watched*/, QEvent *event) override
    {
        // A button tells of a new text only by being painted again.
        const QEvent::Type type = event->type();
        if (type == QEvent::Show || type == QEvent::Hide || type == QEvent::EnabledChange
            || type == QEvent::Paint)
            follow();
        return false;
    }

private:
    void follow()
    {
        setText(m_button->text().isEmpty() ? m_button->accessibleName() : m_button->text());
        setEnabled(m_button->isEnabled() && m_button->isVisible());
    }

    QAbstractButton *m_button;
};

} // namespace

void offerAsCommands(std::initializer_list<QAbstractButton *> buttons)
{
    for (QAbstractButton *button : buttons)
        new ButtonCommand(button);
}

} // namespace dwb
