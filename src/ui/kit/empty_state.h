#pragma once

#include <QWidget>

class QBoxLayout;
class QLabel;
class QPushButton;

namespace dwb {

// Stands in the middle of a view that has nothing to show, says what to do, and has the buttons for it.
class EmptyState : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString iconName READ iconName WRITE setIconName)
    Q_PROPERTY(QString title READ title WRITE setTitle)
    Q_PROPERTY(QString text READ text WRITE setText)

public:
    explicit EmptyState(QWidget *parent = nullptr);

    QString iconName() const { return m_iconName; }
    void setIconName(const QString &name);
    QString title() const;
    void setTitle(const QString &title);
    QString text() const;
    void setText(const QString &text);

    // `name` becomes the button's object name.
    QPushButton *addButton(const QString &text, const char *name);
    void removeButtons();

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    QString m_iconName;
    QWidget *m_iconRoom;
    QLabel *m_title;
    QLabel *m_text;
    QBoxLayout *m_buttons;
};

} // namespace dwb
