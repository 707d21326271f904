#pragma once

#include "ui/kit/tokens.h"

#include <QAbstractButton>

namespace dwb {

// A term in the query field. A click on its cross removes it, and one elsewhere is clicked().
class TermChip : public QAbstractButton
{
    Q_OBJECT

public:
    TermChip(const QString &term, Tone tone, QWidget *parent);

    QSize sizeHint() const override;

signals:
    void removalWanted();

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;

private:
    QRect crossPlace() const;

    QString m_shown;
    Tone m_tone;
};

} // namespace dwb
