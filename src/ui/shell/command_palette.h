#pragma once

#include "ui/kit/row_list.h"

#include <QPointer>
#include <QWidget>

#include <functional>

namespace dwb {

namespace Ui {
class CommandPalette;
}

struct Destination
{
    QString section; // Such as "Pages" or "Tasks".
    ListRow row;
    QString keywords; // They match too, but are not shown.
    std::function<void()> go;
    bool needsSearch = false; // There are too many of its kind to list before anything is typed.
};

// Reaches any command, run or task by a few of its letters. It lies over its window until it is used or left.
class CommandPalette : public QWidget
{
    Q_OBJECT

public:
    explicit CommandPalette(QWidget *window);
    ~CommandPalette() override;

    void add(const QList<Destination> &destinations);
    void leave();

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

private:
    QList<qsizetype> matches() const;
    void showMatches();
    void go(const QVariant &key);

    std::unique_ptr<Ui::CommandPalette> m_ui;
    QPointer<QWidget> m_focusBefore;
    QList<Destination> m_destinations;
};

} // namespace dwb
