#include "figures/free_room.h"

namespace dwb {
namespace {

// What is drawn in one panel.
struct Drawn
{
    QList<QPointF> centres; // Of its marks.
    QList<QRectF> solids;   // Nothing may cover these.
    QList<QLineF> strokes;  // A tag may cross these, if it must.
};

QRectF around(QPointF centre, QSizeF size)
{
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

QRectF widened(const QRectF &box, double by)
{
    return box.normalized().adjusted(-by, -by, by, by);
}

bool crosses(const QLineF &line, const QRectF &box)
{
    const auto cuts = [&](QPointF from, QPointF to) {
        return line.intersects({from, to}, nullptr) == QLineF::BoundedIntersection;
    };
    if (!widened({line.p1(), line.p2()}, 1).intersects(box))
        return false;
    return box.contains(line.p1()) || box.contains(line.p2()) || cuts(box.topLeft(), box.bottomRight())
           || cuts(box.topRight(), box.bottomLeft());
}

Drawn drawnIn(const Panel &panel, const PanelPlace &place, const Chart &chart, double em)
{
    Drawn drawn;
    for (const Mark &mark : panel.marks) {
        const QPointF centre = drawn.centres.emplaceBack(place.pixelOf(mark.x.value, mark.y.value));
        drawn.solids << around(centre, QSizeF(0.8, 0.8) * em);
        drawn.strokes.emplaceBack(place.pixelOf(mark.x.low, mark.y.value),
                                  place.pixelOf(mark.x.high, mark.y.value));
        drawn.strokes.emplaceBack(place.pixelOf(mark.x.value, mark.y.low),
                                  place.pixelOf(mark.x.value, mark.y.high));

        const Form form = chart.series[mark.series].form;
        QRectF box = QRectF(place.pixelOf(mark.x.low, mark.y.low), place.pixelOf(mark.x.high, mark.y.high))
                         .normalized();
        if (form == Form::Bar)
            box |= around(panel.hasRows() ? place.pixelOf(0, mark.y.value) : place.pixelOf(mark.x.value, 0),
                          {1, 1});
        if (place.labelsRowMarks)
            box.adjust(0, -0.5 * em, place.xMargins.second, 0.5 * em);
        else if (form == Form::Bar && !mark.label.isEmpty() && !panel.hasRows())
            box.setTop(box.top() - 1.2 * em);
        if (form != Form::Point || place.labelsRowMarks)
            drawn.solids << box;
    }
    for (const Line &line : panel.lines) {
        for (qsizetype index = 1; index < line.points.size(); ++index) {
            const QPointF from = line.points[index - 1];
            const QPointF to = line.points[index];
            drawn.strokes.emplaceBack(place.pixelOf(from.x(), from.y()), place.pixelOf(to.x(), to.y()));
        }
    }
    if (!panel.hasRows() && place.y.low < 0)
        drawn.strokes.emplaceBack(place.area.left(), place.pixelOf(1, 0).y(), place.area.right(),
                                  place.pixelOf(1, 0).y());
    return drawn;
}

bool isFree(const QRectF &box, const QRectF &area, const Drawn &drawn)
{
    return area.contains(box)
           && std::ranges::none_of(drawn.solids, [&](const QRectF &solid) { return solid.intersects(box); });
}

qsizetype strokesAcross(const QRectF &box, const Drawn &drawn)
{
    return std::ranges::count_if(drawn.strokes, [&](const QLineF &stroke) { return crosses(stroke, box); });
}

std::optional<QRectF> freeCorner(QSizeF size, const QRectF &area, const Drawn &drawn, double em,
                                 bool isScatter)
{
    const QRectF inner = area.adjusted(0.5 * em, 0.15 * em, -0.45 * em, -0.3 * em);
    const double left = inner.right() - size.width();
    const double top = inner.bottom() - size.height();
    QList<QPointF> corners{{left, inner.top()}, inner.topLeft()};
    // Below the marks of a category, the keys would be read as more of them.
    if (isScatter)
        corners << QPointF(left, top) << QPointF(inner.left(), top);
    for (const QPointF corner : std::as_const(corners)) {
        const QRectF box(corner, size);
        const QRectF apart = widened(box, 0.35 * em);
        if (isFree(apart, widened(inner, 0.4 * em), drawn) && strokesAcross(apart, drawn) == 0)
            return box;
    }
    return std::nullopt;
}

// Places the tags of one panel, one after the other, each where it does least harm.
class Tagger
{
public:
    Tagger(const Chart &chart, const Panel &panel, const QRectF &area, Drawn drawn, const Theme &theme)
        : m_area(area), m_drawn(std::move(drawn)), m_lettering(theme), m_em(theme.em()),
          m_isScatter(panel.isScatter())
    {
        for (const Mark &mark : panel.marks)
            m_tagOfMark << chart.series[mark.series].tag;
    }

    // Those that find no room are added to `left`.
    QList<PlacedTag> placeAll(QSet<QString> &left) const
    {
        constexpr int mostRounds = 6;
        QStringList tags = m_tagOfMark;
        tags.removeAll(QString());
        tags.removeDuplicates();
        QList<PlacedTag> best;
        QStringList fewest = tags;
        // Those that have found no room choose first in the next round.
        for (int round = 0; round < mostRounds && !fewest.isEmpty(); ++round) {
            QStringList failed;
            const QList<PlacedTag> placed = placeInOrder(tags, failed);
            if (failed.size() < fewest.size()) {
                best = placed;
                fewest = failed;
            }
            tags = failed + tags;
            tags.removeDuplicates();
        }
        left.unite({fewest.begin(), fewest.end()});
        return best;
    }

private:
    QList<PlacedTag> placeInOrder(const QStringList &tags, QStringList &failed) const
    {
        Drawn drawn = m_drawn;
        QList<PlacedTag> placed;
        for (const QString &tag : tags) {
            const std::optional<PlacedTag> best = bestPlaceOf(tag, drawn);
            if (!best) {
                failed << tag;
                continue;
            }
            placed << *best;
            drawn.solids << widened(boxOf(*best), 0.1 * m_em);
            // A later tag must not cover the line either.
            const QLineF leader = leaderOf(m_drawn.centres[best->mark], boxOf(*best));
            for (const double share : {0.3, 0.5, 0.7, 0.9})
                drawn.solids << around(leader.pointAt(share), {1, 1});
        }
        return placed;
    }

    std::optional<PlacedTag> bestPlaceOf(const QString &tag, const Drawn &drawn) const
    {
        std::optional<PlacedTag> best;
        double least = qInf();
        for (const PlacedTag &choice : choicesOf(tag)) {
            if (const double harm = harmOf(choice, drawn); harm < least) {
                least = harm;
                best = choice;
            }
        }
        return best;
    }

    QList<PlacedTag> choicesOf(const QString &tag) const
    {
        // Right, above, below and left come first, and then the places between them.
        const QList<QPointF> sides{{1, 0},    {0, -1}, {0, 1}, {-1, 0},    {0.6, -1}, {-0.6, -1}, {0.6, 1},
                                   {-0.6, 1}, {1, -1}, {1, 1}, {-1, -0.5}, {-1, 0.5}, {-1, -1},   {-1, 1}};
        const Words words = m_lettering.wrapped(tag);
        QList<PlacedTag> choices;
        for (qsizetype mark = 0; mark < m_tagOfMark.size(); ++mark) {
            // A line is named at its start.
            if (m_tagOfMark[mark] != tag
                || (!m_isScatter
                    && m_drawn.centres[mark].x() > m_drawn.centres[m_tagOfMark.indexOf(tag)].x() + m_em))
                continue;
            for (const double gap : {0.6, 1.3, 2.0, 3.0, 4.2, 5.6}) {
                const QSizeF reach = words.size / 2 + QSizeF(gap + 0.1, gap - 0.1) * m_em;
                for (const QPointF side : sides)
                    choices.append(
                        {words, mark, {side.x() * reach.width(), side.y() * reach.height()}, gap > 1});
            }
        }
        return choices;
    }

    // Letters do not fill the height of their line.
    QRectF boxOf(const PlacedTag &tag) const
    {
        return around(m_drawn.centres[tag.mark] + tag.offset, tag.words.size - QSizeF(0, 0.25 * m_em));
    }

    double harmOf(const PlacedTag &tag, const Drawn &drawn) const
    {
        const QRectF box = boxOf(tag);
        if (!isFree(box, m_area, drawn))
            return qInf();
        const QLineF leader = leaderOf(drawn.centres[tag.mark], box);
        const auto crossed =
            static_cast<double>(strokesAcross(box.adjusted(-0.25 * m_em, 0, 0.25 * m_em, 0), drawn));
        if (crossed > 0 && !m_isScatter)
            return qInf();
        double harm = leader.length() / m_em + 2.2 * crossed;
        if (tag.hasLeader) {
            const auto isInTheWay = [&](const QRectF &solid) {
                return !solid.contains(leader.p1()) && crosses(leader, solid);
            };
            if (std::ranges::any_of(drawn.solids, isInTheWay))
                return qInf();
            harm += 1.5;
        }
        // A tag is read as that of the nearest mark, unless a leader says otherwise.
        for (qsizetype other = 0; other < m_tagOfMark.size(); ++other) {
            if (m_tagOfMark[other] == m_tagOfMark[tag.mark])
                continue;
            const double distance = leaderOf(drawn.centres[other], box).length();
            if (!tag.hasLeader && distance < leader.length() + 0.35 * m_em)
                return qInf();
            harm += distance < 0.9 * m_em ? 2 : distance < 1.5 * m_em ? 0.4 : 0;
        }
        return harm;
    }

    QRectF m_area;
    Drawn m_drawn;
    Lettering m_lettering;
    double m_em;
    bool m_isScatter;
    QStringList m_tagOfMark;
};

} // namespace

bool placeLegendInside(ChartLayout &layout, const Chart &chart, const Theme &theme)
{
    // Boxes fill their panels, and among rows a legend would be read as a part of some.
    if (chart.panels.isEmpty() || chart.panels.first().hasRows())
        return false;
    // Among named points, the key of a series would be read as one more of them.
    const bool hasTags =
        std::ranges::any_of(chart.series, [](const Series &series) { return !series.tag.isEmpty(); });
    const auto isListed = [](const Series &series) { return !series.label.isEmpty() && !series.isOnlyKey; };
    if (hasTags && std::ranges::any_of(chart.series, isListed))
        return false;
    for (qsizetype index = chart.panels.size() - 1; index >= 0; --index) {
        const PanelPlace &place = layout.panels[index];
        const Drawn drawn = drawnIn(chart.panels[index], place, chart, theme.em());
        for (const Legend &legend : legendShapesOf(chart, theme)) {
            if (const std::optional<QRectF> box =
                    freeCorner(legend.size, place.area, drawn, theme.em(), chart.panels[index].isScatter())) {
                layout.legend = legend;
                layout.legendCorner = box->topLeft();
                layout.isLegendInside = true;
                return true;
            }
        }
    }
    return false;
}

QSet<QString> placeTags(ChartLayout &layout, const Chart &chart, const Theme &theme)
{
    QSet<QString> left;
    for (qsizetype index = 0; index < chart.panels.size(); ++index) {
        PanelPlace &place = layout.panels[index];
        Drawn drawn = drawnIn(chart.panels[index], place, chart, theme.em());
        if (layout.isLegendInside)
            drawn.solids << widened({layout.legendCorner, layout.legend.size}, 0.4 * theme.em());
        const QRectF area = place.area.adjusted(0.2 * theme.em(), 0, 0, 0);
        place.tags = Tagger(chart, chart.panels[index], area, drawn, theme).placeAll(left);
    }
    return left;
}

QLineF leaderOf(QPointF mark, const QRectF &tag)
{
    return {mark,
            {std::clamp(mark.x(), tag.left(), tag.right()), std::clamp(mark.y(), tag.top(), tag.bottom())}};
}

} // namespace dwb
