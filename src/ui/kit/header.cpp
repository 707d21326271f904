#include "ui/kit/header.h"

#include "ui/kit/widgets.h"

#include <QLabel>
#include <QVBoxLayout>

namespace dwb {

CardHeader::CardHeader(TextStyle ofTitle, TextStyle ofSubtitle, QWidget *parent) : QWidget(parent)
{
    auto *lines = new QVBoxLayout(this);
    lines->setSpacing(2);
    lines->setAlignment(Qt::AlignVCenter);
    m_title = addLabel(lines, "title", ofTitle);
    m_subtitle = addLabel(lines, "subtitle", ofSubtitle, Tone::Quiet);
    m_subtitle->setWordWrap(true);
    m_subtitle->hide();
}

QString CardHeader::title() const
{
    return m_title->text();
}

void CardHeader::setTitle(const QString &title)
{
    m_title->setText(title);
}

void CardHeader::letTitleWrap()
{
    m_title->setWordWrap(true);
}

QString CardHeader::subtitle() const
{
    return m_subtitle->text();
}

void CardHeader::setSubtitle(const QString &subtitle)
{
    setTextOrHide(m_subtitle, subtitle);
}

} // namespace dwb
