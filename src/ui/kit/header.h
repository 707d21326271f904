#pragma once

#include "ui/kit/tokens.h"

#include <QWidget>

class QLabel;

namespace dwb {

// A card's title, above a muted line that is hidden while it is empty. Both are plain text. The muted line
// wraps. A form puts it in a row with the card's controls.
class CardHeader : public QWidget
{
    Q_OBJECT
    Q_PROPERTY(QString title READ title WRITE setTitle)
    Q_PROPERTY(QString subtitle READ subtitle WRITE setSubtitle)

public:
    explicit CardHeader(QWidget *parent = nullptr) : CardHeader(TextStyle::Heading, TextStyle::Small, parent)
    {
    }

    QString title() const;
    // For a header that shares its line with controls.
    void letTitleWrap();
    void setTitle(const QString &title);
    QString subtitle() const;
    void setSubtitle(const QString &subtitle);

protected:
    CardHeader(TextStyle ofTitle, TextStyle ofSubtitle, QWidget *parent);

private:
    QLabel *m_title;
    QLabel *m_subtitle;
};

// The same in larger type, for a page or a dialog.
class PageHeader : public CardHeader
{
    Q_OBJECT

public:
    explicit PageHeader(QWidget *parent = nullptr) : CardHeader(TextStyle::Title, TextStyle::Body, parent) {}
};

} // namespace dwb
