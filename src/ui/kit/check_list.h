#pragma once

#include <QListWidget>

namespace dwb {

// A list of things to tick, each known by a name.
class CheckList : public QListWidget
{
    Q_OBJECT

public:
    struct Choice
    {
        QString name;
        QString text;
        QString toolTip;
    };

    explicit CheckList(QWidget *parent = nullptr);

    // A ticked name that is not among the choices is added, so that a file's mistake stays visible.
    void setChoices(QList<Choice> choices, const QStringList &ticked);
    // In the order given to setChoices() while the same ones are ticked.
    QStringList ticked() const;
    void tickShown(bool ticked);
    void filter(const QString &text);

signals:
    void ticksChanged();

private:
    QStringList m_givenTicks;
};

} // namespace dwb
