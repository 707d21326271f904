#pragma once

#include "ui/kit/card.h"
#include "ui/kit/tokens.h"

#include <optional>

class QLabel;
class QProgressBar;
class QPushButton;

namespace dwb {

class Chip;

// What is empty is left out.
struct Stat
{
    QString title;  // "Graded"
    QString figure; // "3,720"
    QString unit;   // "of 6,000"
    QString chip;
    Tone chipTone = Tone::Quiet;
    std::optional<double> share; // From 0 to 1, as a bar.
    QString note;                // "About 4 h left"
    QString link;                // "Retry"
};

// One large number on a card. Its labels are named after the members of Stat.
class StatTile : public Card
{
    Q_OBJECT

public:
    explicit StatTile(QWidget *parent = nullptr);

    void display(const Stat &stat);

signals:
    void linkClicked();

private:
    QLabel *m_title;
    QLabel *m_figure;
    QLabel *m_unit;
    Chip *m_chip;
    QProgressBar *m_share;
    QLabel *m_note;
    QPushButton *m_link;
};

} // namespace dwb
