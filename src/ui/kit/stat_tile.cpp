#include "ui/kit/stat_tile.h"

#include "ui/kit/chip.h"
#include "ui/kit/widgets.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>

namespace dwb {
namespace {

constexpr int shareSteps = 1000;

} // namespace

StatTile::StatTile(QWidget *parent)
    : Card(parent), m_chip(new Chip), m_share(new QProgressBar), m_link(new QPushButton)
{
    auto *lines = new QVBoxLayout(this);
    lines->setSpacing(space::tiny);
    m_title = addLabel(lines, "title", TextStyle::Small, Tone::Quiet);
    m_title->setWordWrap(true);

    auto *figures = new QHBoxLayout;
    lines->addLayout(figures);
    figures->setSpacing(6);
    m_figure = addLabel(figures, "figure", TextStyle::Figure);
    m_unit = addLabel(figures, "unit", TextStyle::Body, Tone::Quiet);
    // The two sizes of text share a baseline.
    const int drop =
        QFontMetrics(fontOf(TextStyle::Figure)).descent() - QFontMetrics(fontOf(TextStyle::Body)).descent();
    m_unit->setAlignment(Qt::AlignBottom);
    m_unit->setContentsMargins(0, 0, 0, drop);
    m_chip->setObjectName("chip");
    figures->addWidget(m_chip);
    figures->addStretch();

    m_share->setObjectName("share");
    m_share->setRange(0, shareSteps);
    m_share->setTextVisible(false);
    lines->addWidget(m_share);
    lines->addStretch();

    auto *notes = new QHBoxLayout;
    lines->addLayout(notes);
    m_note = addLabel(notes, "note", TextStyle::Small, Tone::Quiet);
    m_note->setWordWrap(true);
    notes->setStretchFactor(m_note, 1);
    m_link->setObjectName("link");
    m_link->setProperty("role", "link");
    notes->addWidget(m_link, 0, Qt::AlignBottom | Qt::AlignLeft);
    connect(m_link, &QPushButton::clicked, this, &StatTile::linkClicked);
    display({});
}

void StatTile::display(const Stat &stat)
{
    setTextOrHide(m_title, stat.title);
    setTextOrHide(m_figure, stat.figure);
    setTextOrHide(m_unit, stat.unit);
    m_chip->display(stat.chip, stat.chipTone);
    m_share->setHidden(!stat.share);
    m_share->setAccessibleName(stat.title);
    m_share->setValue(qRound(std::clamp(stat.share.value_or(0), 0.0, 1.0) * shareSteps));
    setTextOrHide(m_note, stat.note);
    m_link->setText(stat.link);
    m_link->setHidden(stat.link.isEmpty());
}

} // namespace dwb
