#pragma once

#include "ui/kit/tokens.h"

#include <QLabel>

namespace dwb {

// A word or two on a tinted pill. It is hidden while it has no text.
class Chip : public QLabel
{
    Q_OBJECT

public:
    explicit Chip(QWidget *parent = nullptr);

    void display(const QString &text, Tone tone, const QString &iconName = {});

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent *event) override;

private:
    Tone m_tone = Tone::Quiet;
    QString m_iconName;
};

// The same for delegates and other painted things.
QSize chipSize(const QString &text, const QString &iconName = {});
void paintChip(QPainter &painter, const QRect &place, const QString &text, Tone tone,
               const QString &iconName = {});

} // namespace dwb
