#pragma once

#include <QWidget>

namespace dwb {

// Says which keys work here, each on a chip beside what it does. It wraps where the width ends.
class KeyHints : public QWidget
{
    Q_OBJECT

public:
    struct Hint
    {
        QStringList keys;
        QString text;

        bool operator==(const Hint &) const = default;
    };

    explicit KeyHints(QWidget *parent = nullptr);

    void display(const QList<Hint> &hints);

private:
    QList<Hint> m_hints;
};

} // namespace dwb
