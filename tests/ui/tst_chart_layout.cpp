#include "base/application.h"
#include "figures/chart_layout.h"
#include "figures/chart_plot.h"
#include "support/checks.h"

#include <QBuffer>
#include <QSvgGenerator>
#include <QTransform>
#include <rapidcheck.h>

using namespace dwb;
using namespace dwb::test;

class ChartLayoutTest : public QObject
{
    Q_OBJECT

    static Theme screen()
    {
        Theme theme{.isForScreen = true};
        theme.font.setPixelSize(12);
        return theme;
    }

    static Panel panelOfRows()
    {
        return {.y = {.scale = Scale::Categories, .categories = {{"Stock"}, {"Interactive"}}}};
    }

    static Chart scatterOf(int count)
    {
        Chart chart{.panels = {Panel()}};
        const auto anywhere = [] { return exactly(*rc::gen::resize(100, rc::gen::inRange(0, 101)) / 100.0); };
        for (int index = 0; index < count; ++index) {
            const QString name = withArgs("some-model-%1", index);
            chart.series.append({.label = name, .tag = name});
            chart.panels[0].marks.append({index, anywhere(), anywhere()});
        }
        return chart;
    }

private slots:
    void initTestCase() { initializeApplication(); }

    void panelsShareTheirRowsAndGoOnBelowWhereRoomEnds()
    {
        const Chart chart{.panels = QList<Panel>(6, panelOfRows()), .narrowestPanel = 6};
        for (const auto &[width, columns] : {std::pair(1000.0, 6), {500.0, 3}, {180.0, 1}}) {
            const ChartLayout layout = layOut(chart, {width}, screen());
            const PanelPlace &first = layout.panels.first();
            for (int index = 1; index < 6; ++index) {
                const PanelPlace &place = layout.panels[index];
                QCOMPARE(place.area.top() == first.area.top(), index < columns);
                QCOMPARE(place.rowCentres.last(), first.rowCentres.last());
                QVERIFY(!place.area.intersects(layout.panels[index - 1].area));
                QVERIFY(QRectF(0, 0, width, layout.height).contains(place.area));
            }
        }
    }

    void allPanelsLabelTheirBarsOrNoneDoes()
    {
        Chart chart{.narrowestPanel = 1};
        chart.series.append({.form = Form::Bar});
        for (const auto &[value, label] : {std::pair(0.8, "8.8"), {1.0, "100.00"}}) {
            Panel &panel = chart.panels.emplaceBack();
            panel.x = {.scale = Scale::Categories, .categories = {{"a"}, {"b"}}};
            panel.marks.append({.x = {0, -0.2, 0.2}, .y = exactly(value), .label = label});
        }
        QSet<bool> outcomes;
        for (int width = 240; width <= 800; width += 20) {
            ChartPlot plot;
            plot.set(chart, {double(width)}, screen());
            QBuffer svg;
            QSvgGenerator generator;
            generator.setOutputDevice(&svg);
            const QRect area(0, 0, width, qRound(plot.layout().height));
            QVERIFY(ChartPlot::print(generator, {{&plot, area}}, 1, [](QPainter &) {}));
            QCOMPARE(svg.data().contains(">8.8<"), svg.data().contains(">100.00<"));
            outcomes << svg.data().contains(">8.8<");
        }
        QCOMPARE(outcomes.size(), 2);
    }

    void theNamesOfColumnsStartInsideTheChart()
    {
        Panel panel = panelOfRows();
        panel.x = {.scale = Scale::Categories,
                   .categories = QList<Category>(14, {"scikit-learn__scikit-learn-10297"})};
        for (const double width : {320.0, 700.0, 1400.0}) {
            int slanted = 0;
            for (const PlacedWords &placed : layOut({.panels = {panel}}, {width}, screen()).words) {
                if (placed.degrees == 0)
                    continue;
                ++slanted;
                const QPointF reach =
                    QTransform().rotate(placed.degrees).map(QPointF(placed.words.size.width(), 0));
                const QPointF start = placed.anchor - reach;
                QVERIFY(start.x() >= 0 && start.y() >= 0);
            }
            QCOMPARE(slanted, 14);
        }
    }

    void aNameCoversNeitherAMarkNorAnotherName()
    {
        QVERIFY(rc::check([] {
            const Chart chart = scatterOf(*rc::gen::inRange(1, 28));
            const ChartLayout layout = layOut(chart, {360, 0, LegendPlace::Auto}, screen());
            const PanelPlace &place = layout.panels.first();
            const auto centreOf = [&](const Mark &mark) { return place.pixelOf(mark.x.value, mark.y.value); };
            QList<QRectF> boxes;
            if (layout.isLegendInside)
                boxes.emplaceBack(layout.legendCorner, layout.legend.size);
            for (const PlacedTag &tag : place.tags) {
                QRectF box({}, tag.words.size - QSizeF(0, 3));
                box.moveCenter(centreOf(chart.panels.first().marks[tag.mark]) + tag.offset);
                RC_ASSERT(place.area.contains(box));
                RC_ASSERT(
                    std::ranges::none_of(boxes, [&](const QRectF &other) { return other.intersects(box); }));
                boxes << box;
            }
            for (const Mark &mark : chart.panels.first().marks)
                RC_ASSERT(std::ranges::none_of(
                    boxes, [&](const QRectF &box) { return box.contains(centreOf(mark)); }));
            RC_ASSERT(place.tags.size() + layout.legend.entries.size() == chart.series.size());
        }));
    }

    void aLegendGoesAboveIfNoCornerIsFree()
    {
        Chart chart{{{"Dialogue", {}, Form::Bar}},
                    {{.x = {.scale = Scale::Categories, .categories = {{"All"}}}}}};
        chart.panels[0].marks = {{0, {0, -0.45, 0.45}, exactly(0.2)}};
        QVERIFY(layOut(chart, {400, 0, LegendPlace::Auto}, screen()).isLegendInside);
        chart.panels[0].marks[0].y = exactly(1);
        const ChartLayout layout = layOut(chart, {400, 0, LegendPlace::Auto}, screen());
        QVERIFY(layout.legendCorner.y() + layout.legend.size.height() <= layout.panels.first().area.top());
    }

    void aLabelIsSlantedRatherThanBrokenInsideAWord()
    {
        const Panel panel{
            .x = {.scale = Scale::Categories, .categories = QList<Category>(6, {"interactive"})}};
        for (const PlacedWords &placed : layOut({.panels = {panel}}, {240}, screen()).words)
            QVERIFY(placed.words.lines.isEmpty() || (placed.words.lines.size() == 1 && placed.degrees < 0));
    }

    void everyRowOfPanelsOnAScreenHasTheTitlesOfTheAxes()
    {
        const Chart chart{.panels = QList<Panel>(9, {.x = {"Across"}, .y = {"Up"}})};
        QStringList lines;
        for (const PlacedWords &placed : layOut(chart, {700}, screen()).words)
            lines << placed.words.lines;
        QCOMPARE(lines.count("Across"), 3);
        QCOMPARE(lines.count("Up"), 3);
    }
};

DWB_TEST(ChartLayoutTest)
#include "tst_chart_layout.moc"
