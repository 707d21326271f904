#include "ui/episode/timeline.h"

#include "ui/kit/icons.h"
#include "ui/kit/widgets.h"

#include <QHelpEvent>
#include <QPainter>
#include <QToolTip>

#include <cmath>
#include <numeric>

namespace dwb {
namespace {

constexpr int pillGap = 3;
constexpr int laneCount = 4;

struct PhaseLook
{
    Tone tone;
    const char *icon;
    int lane;
};

PhaseLook lookOf(Phase::Kind kind)
{
    switch (kind) {
    case Phase::Kind::Read:
        return {Tone::Quiet, "eye", 0};
    case Phase::Kind::Run:
        return {Tone::Quiet, "terminal", 3};
    case Phase::Kind::Edit:
        return {Tone::Warning, "pencil", 2};
    case Phase::Kind::Test:
        return {Tone::Good, "check2-square", 3};
    case Phase::Kind::Ask:
        return {Tone::Question, "question-lg", 1};
    case Phase::Kind::Tell:
        return {Tone::Quiet, "chat-left", 1};
    case Phase::Kind::Reply:
        return {Tone::Active, "person", 1};
    case Phase::Kind::Facts:
        return {Tone::Active, "person-check", 1};
    case Phase::Kind::Review:
        return {Tone::Active, "search", 1};
    case Phase::Kind::Finish:
        return {Tone::Quiet, "flag", 1};
    case Phase::Kind::Stop:
        break;
    }
    return {Tone::Bad, "exclamation-triangle", 1};
}

int pillHeight()
{
    return scaled(22);
}

QFont pillFont()
{
    QFont font = fontOf(TextStyle::Small);
    font.setWeight(QFont::Medium);
    return font;
}

} // namespace

Timeline::Timeline(QWidget *parent) : QWidget(parent)
{
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

QSize Timeline::sizeHint() const
{
    return {0, pillHeight() + space::tiny + 2};
}

void Timeline::setPhases(const QList<Phase> &phases)
{
    if (phases == m_phases)
        return;
    m_phases = phases;
    m_current = std::min(m_current, phases.size() - 1);
    m_inView = {0, phases.size() - 1};
    layOut();
}

void Timeline::setEntriesInView(std::pair<qsizetype, qsizetype> entries)
{
    if (m_phases.isEmpty())
        return;
    const auto [first, last] = entries;
    const auto begin = m_phases.cbegin();
    const qsizetype from =
        std::ranges::lower_bound(begin, m_phases.cend() - 1, first, {}, &Phase::lastEntry) - begin;
    const qsizetype to =
        std::ranges::upper_bound(begin, m_phases.cend(), last, {}, &Phase::firstEntry) - begin - 1;
    const std::pair inView(from, std::max(from, to));
    if (inView == m_inView)
        return;
    m_inView = inView;
    update();
}

// Each phase gets room for its word, or else for its icon. What is left goes to those with many steps.
void Timeline::layOut()
{
    const qreal ofIcon = pillHeight();
    const qreal whole = width() + pillGap;
    m_isDense = ofIcon * static_cast<qreal>(m_phases.size()) > whole;
    QList<qreal> least(m_phases.size(), m_isDense ? 0 : ofIcon);
    m_showsWords = false;
    if (!m_isDense) {
        const QFontMetricsF metrics(pillFont());
        QList<qreal> ofWords;
        for (const Phase &phase : std::as_const(m_phases))
            ofWords << metrics.horizontalAdvance(describe(phase)) + space::medium + pillGap;
        m_showsWords = std::reduce(ofWords.cbegin(), ofWords.cend()) <= whole;
        if (m_showsWords)
            least = ofWords;
    }
    QList<qreal> weights;
    for (const Phase &phase : std::as_const(m_phases))
        weights << std::sqrt(static_cast<qreal>(phase.count));
    const qreal spare = whole - std::reduce(least.cbegin(), least.cend());
    const qreal allWeights = std::reduce(weights.cbegin(), weights.cend());
    m_edges = {0};
    for (qsizetype index = 0; index < m_phases.size(); ++index)
        m_edges << m_edges.last() + least[index] + spare * weights[index] / allWeights;
    if (m_isDense) {
        for (qreal &edge : m_edges)
            edge *= width() / whole;
    }
    update();
}

void Timeline::resizeEvent(QResizeEvent * /*event*/)
{
    layOut();
}

QRectF Timeline::placeOf(qsizetype phase) const
{
    const qreal left = std::floor(m_edges[phase]);
    const qreal right = std::floor(m_edges[phase + 1] + 0.01) - (m_isDense ? 0 : pillGap);
    return {left, 0, std::max(1.0, right - left), static_cast<qreal>(pillHeight())};
}

qsizetype Timeline::phaseAt(qreal x) const
{
    return std::upper_bound(m_edges.begin() + 1, m_edges.end() - 1, x) - m_edges.begin() - 1;
}

void Timeline::paintPill(QPainter &painter, qsizetype index) const
{
    const PhaseLook look = lookOf(m_phases[index].kind);
    const QRect place = placeOf(index).toRect();
    painter.setPen(Qt::NoPen);
    painter.setBrush(toneBackground(look.tone));
    painter.drawRoundedRect(place, space::tiny, space::tiny);
    painter.setPen(toneColour(look.tone));
    if (m_showsWords) {
        painter.drawText(place, Qt::AlignCenter, describe(m_phases[index]));
        return;
    }
    const int side = scaled(12);
    const QString count = QString::number(m_phases[index].count);
    const int withCount = side + space::tiny + painter.fontMetrics().horizontalAdvance(count);
    const bool showsCount = m_phases[index].count > 1 && withCount + space::small <= place.width();
    const int left = place.left() + (place.width() - (showsCount ? withCount : side)) / 2;
    iconOf(look.icon, look.tone).paint(&painter, left, place.top(), side, place.height());
    if (showsCount)
        painter.drawText(QRect(left, place.top(), withCount, place.height()),
                         Qt::AlignRight | Qt::AlignVCenter, count);
}

void Timeline::paintLanes(QPainter &painter) const
{
    const int laneHeight = (pillHeight() - 2) / laneCount;
    painter.setPen(Qt::NoPen);
    painter.setBrush(surfaceColour(Surface::Hover));
    painter.drawRoundedRect(0, 0, width(), pillHeight(), space::tiny, space::tiny);
    for (qsizetype index = 0; index < m_phases.size(); ++index) {
        const PhaseLook look = lookOf(m_phases[index].kind);
        const QRect place = placeOf(index).toRect();
        painter.fillRect(place.left(), 2 + look.lane * laneHeight, place.width(), laneHeight - 1,
                         toneBackground(look.tone, look.tone == Tone::Quiet ? 0.55F : 0.9F));
    }
}

// A line along the top joins the turns whose tree passes the tests.
void Timeline::paintTreeVerdicts(QPainter &painter) const
{
    std::optional<qreal> start;
    for (qsizetype index = 0; index < m_phases.size(); ++index) {
        const std::optional<bool> resolves = m_phases[index].treeResolves;
        const QRectF place = placeOf(index);
        if (resolves == true)
            painter.fillRect(QRectF(QPointF(start.value_or(place.left()), 0), QPointF(place.right(), 2)),
                             toneColour(Tone::Good));
        if (resolves)
            start = *resolves ? std::optional(place.right()) : std::nullopt;
    }
}

void Timeline::paintEvent(QPaintEvent * /*event*/)
{
    if (m_phases.isEmpty())
        return;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(pillFont());
    if (m_isDense) {
        paintLanes(painter);
    } else {
        for (qsizetype index = 0; index < m_phases.size(); ++index)
            paintPill(painter, index);
    }
    paintTreeVerdicts(painter);
    if (m_inView.second - m_inView.first + 1 < m_phases.size()) {
        const QRectF seen = placeOf(m_inView.first) | placeOf(m_inView.second);
        const qreal length = std::max<qreal>(seen.width(), space::small);
        painter.setPen(Qt::NoPen);
        painter.setBrush(toneColour(Tone::Active));
        painter.drawRoundedRect(QRectF(std::min(seen.left(), width() - length), height() - 3, length, 3), 1.5,
                                1.5);
    }
    if (hasFocus() && (m_current >= 0 || window()->testAttribute(Qt::WA_KeyboardFocusChange))) {
        painter.setPen(toneColour(Tone::Active));
        painter.setBrush(Qt::NoBrush);
        const QRectF current = placeOf(m_current < 0 ? m_inView.first : m_current);
        painter.drawRoundedRect(current.adjusted(0.5, 0.5, -0.5, -0.5), space::tiny, space::tiny);
    }
}

void Timeline::pick(qsizetype phase)
{
    if (m_phases.isEmpty())
        return;
    m_current = std::clamp<qsizetype>(phase, 0, m_phases.size() - 1);
    const Phase chosen = m_phases.at(m_current);
    setAccessibleDescription(describe(chosen));
    update();
    emit picked(chosen.firstEntry, chosen.lastEntry);
}

void Timeline::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && !m_phases.isEmpty())
        pick(phaseAt(event->position().x()));
}

void Timeline::mouseMoveEvent(QMouseEvent *event)
{
    const bool isDragged = event->buttons().testFlag(Qt::LeftButton) && !m_phases.isEmpty();
    if (isDragged && phaseAt(event->position().x()) != m_current)
        pick(phaseAt(event->position().x()));
}

void Timeline::keyPressEvent(QKeyEvent *event)
{
    // Once the reader has scrolled away from the phase that was picked, the keys go on from what is in view.
    const bool isInView = m_current >= m_inView.first && m_current <= m_inView.second;
    const qsizetype here = isInView ? m_current : m_inView.first;
    const qsizetype page = std::max<qsizetype>(1, m_phases.size() / 10);
    const QHash<int, qsizetype> targets{
        {Qt::Key_Left, here - 1},        {Qt::Key_Right, here + 1}, {Qt::Key_PageUp, here - page},
        {Qt::Key_PageDown, here + page}, {Qt::Key_Home, 0},         {Qt::Key_End, m_phases.size() - 1},
        {Qt::Key_Space, here},           {Qt::Key_Return, here}};
    if (targets.contains(event->key()))
        pick(targets[event->key()]);
    else
        QWidget::keyPressEvent(event);
}

bool Timeline::event(QEvent *event)
{
    const auto *help = dynamic_cast<QHelpEvent *>(event);
    if (event->type() != QEvent::ToolTip || help == nullptr || m_phases.isEmpty())
        return QWidget::event(event);
    const qsizetype phase = phaseAt(help->x());
    QString text = describe(m_phases.at(phase));
    if (const std::optional<bool> resolves = m_phases.at(phase).treeResolves)
        text += '\n'
                + (*resolves ? tr("The tree passes the hidden tests here.")
                             : tr("The tree fails the hidden tests here."));
    if (m_isDense)
        text += '\n' + tr("From the top: reading, talking, editing, and testing or running.");
    QToolTip::showText(help->globalPos(), plainToolTip(text), this, placeOf(phase).toAlignedRect());
    return true;
}

} // namespace dwb
