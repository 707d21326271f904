#include "ui/tasks/outcome_cell.h"

#include "analysis/asking.h"
#include "reading/result_wording.h"
#include "reading/wording.h"
#include "ui/kit/chip.h"
#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"
#include "ui/tasks/task_list.h"

#include <QPainter>
#include <QTableWidgetItem>

namespace dwb {
namespace {

enum OutcomeRole { RunIdRole = Qt::UserRole, ToneRole, IconNameRole, RemarkRole, TextStyleRole };

int indentAt(const QModelIndex &index)
{
    return index.column() == 0 ? space::large : space::small;
}

TextStyle styleAt(const QModelIndex &index)
{
    return index.data(TextStyleRole).value<TextStyle>();
}

void paintOutcomeText(QPainter &painter, const QRect &place, const QString &text, TextStyle style)
{
    painter.setFont(fontOf(style));
    painter.setPen(toneColour(style == TextStyle::Small ? Tone::Quiet : Tone::Plain));
    painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine, text);
}

void paintOutcomeChip(QPainter &painter, QRect place, const QModelIndex &index)
{
    const QString text = index.data().toString();
    const QString iconName = index.data(IconNameRole).toString();
    const QRect chip = QStyle::alignedRect(Qt::LeftToRight, Qt::AlignLeft | Qt::AlignVCenter,
                                           chipSize(text, iconName), place);
    paintChip(painter, chip, text, index.data(ToneRole).value<Tone>(), iconName);
    // The remarks of resolved and unresolved episodes line up.
    place.setLeft(chip.left() + std::max(chip.width(), usualOutcomeWidth()) + space::small);
    // Where room is short, the remark is only in the tooltip.
    const QString remark = index.data(RemarkRole).toString();
    if (QFontMetrics(fontOf(TextStyle::Small)).horizontalAdvance(remark) <= place.width())
        paintOutcomeText(painter, place, remark, TextStyle::Small);
}

void paintOutcomeMark(QPainter &painter, QRect place, const QModelIndex &index)
{
    const QString iconName = index.data(IconNameRole).toString();
    const auto tone = index.data(ToneRole).value<Tone>();
    if (iconName.isEmpty()) {
        painter.setFont(fontOf(TextStyle::Small));
        painter.setPen(toneColour(tone));
        painter.drawText(place, Qt::AlignVCenter | Qt::TextSingleLine, index.data().toString());
        return;
    }
    place.setWidth(iconSide());
    iconOf(tone == Tone::Good ? "check-circle-fill" : iconName, tone).paint(&painter, place);
}

std::pair<Tone, QString> toneAndIconOf(const Episode &episode)
{
    if (episode.state == EpisodeState::Graded && episode.resolved)
        return *episode.resolved ? std::pair(Tone::Good, "check-lg") : std::pair(Tone::Bad, "x-lg");
    if (episode.state == EpisodeState::Error)
        return {Tone::Warning, "exclamation-triangle"};
    return {episode.isActive() ? Tone::Active : Tone::Quiet, {}};
}

QString remarkOn(const Episode &episode, bool withSteps)
{
    QStringList parts;
    if (withSteps && episode.attemptId && episode.steps)
        parts << Tr::tr("%n step(s)", nullptr, *episode.steps);
    const std::optional<DialogueMeasures> measures = measuresBy(bestCounter({episode}), episode);
    if (measures && measures->questions() > 0)
        parts << Tr::tr("%n question(s)", nullptr, measures->questions());
    return parts.join(QStringLiteral(" · "));
}

} // namespace

QTableWidgetItem *outcomeText(const QString &text, TextStyle style)
{
    auto *item = new QTableWidgetItem(text);
    item->setData(TextStyleRole, QVariant::fromValue(style));
    item->setFlags(Qt::NoItemFlags);
    return item;
}

QTableWidgetItem *outcomeOf(const Run &run, const QList<Episode> &episodes, bool isAloneInRow)
{
    if (episodes.isEmpty())
        return outcomeText(Tr::tr("not run"), TextStyle::Small);
    const Episode &first = episodes.first();
    auto [tone, iconName] = toneAndIconOf(first);
    QString text = describeState(first);
    QString remark = remarkOn(first, isAloneInRow);
    QStringList tip{run.name, text, describeEffort(first)};
    if (episodes.size() > 1) {
        TaskTally tally;
        tip = {run.name};
        for (const Episode &episode : episodes) {
            tally.graded += episode.resolved ? 1 : 0;
            tally.resolved += episode.resolved == true ? 1 : 0;
            tip << describeRepeat(episode);
        }
        remark = Tr::tr("%n repeat(s)", nullptr, static_cast<int>(episodes.size()));
        if (tally.graded > 0) {
            text = withArgs(Tr::tr("%1 of %2 resolved"), tally.resolved, tally.graded);
            tone = toneOfTally(tally);
            iconName.clear();
        }
    }
    auto *item = new QTableWidgetItem(text);
    item->setFlags(Qt::ItemIsEnabled);
    item->setData(RunIdRole, run.id);
    item->setData(TextStyleRole, QVariant::fromValue(TextStyle::Small));
    item->setData(ToneRole, QVariant::fromValue(tone));
    item->setData(IconNameRole, iconName);
    item->setData(RemarkRole, remark);
    item->setData(Qt::AccessibleDescriptionRole, run.name);
    item->setToolTip(plainToolTip(tip.join('\n').trimmed()));
    return item;
}

qint64 runIdOfOutcome(const QModelIndex &cell)
{
    return cell.data(RunIdRole).toLongLong();
}

QString describeRepeat(const Episode &episode)
{
    return withArgs(Tr::tr("Repeat %1: %2"), episode.repeat, describeState(episode));
}

int usualOutcomeWidth()
{
    return chipSize(describeState({.state = EpisodeState::Graded}), "x-lg").width();
}

QSize OutcomeDelegate::sizeHint(const QStyleOptionViewItem & /*option*/, const QModelIndex &index) const
{
    const QString text = index.data().toString();
    const QString iconName = index.data(IconNameRole).toString();
    int width = QFontMetrics(fontOf(styleAt(index))).horizontalAdvance(text);
    if (index.data(RunIdRole).isValid() && !m_isCompact)
        width = chipSize(text, iconName).width();
    else if (!iconName.isEmpty())
        width = iconSide();
    return {indentAt(index) + width + space::small, 0};
}

void OutcomeDelegate::paint(QPainter *painter, const QStyleOptionViewItem &option,
                            const QModelIndex &index) const
{
    const bool isResult = index.data(RunIdRole).isValid();
    const QRect rest = option.rect.adjusted(indentAt(index), 0, 0, -1);
    painter->save();
    if (isResult && option.state.testFlag(QStyle::State_MouseOver))
        painter->fillRect(option.rect, surfaceColour(Surface::Hover));
    painter->fillRect(option.rect.left(), option.rect.bottom(), option.rect.width(), 1,
                      surfaceColour(Surface::Line));
    if (isResult && m_isCompact)
        paintOutcomeMark(*painter, rest, index);
    else if (isResult)
        paintOutcomeChip(*painter, rest, index);
    else
        paintOutcomeText(*painter, rest, index.data().toString(), styleAt(index));
    if (hasKeyboardFocus(option))
        drawFocusRing(*painter, option.rect);
    painter->restore();
}

} // namespace dwb
