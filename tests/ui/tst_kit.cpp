#include "support/checks.h"
#include "ui/kit/appearance.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/icons.h"
#include "ui/kit/row_list.h"
#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"

#include <QLabel>
#include <QPushButton>
#include <QSignalSpy>

using namespace dwb;
using namespace dwb::test;

class KitTest : public QObject
{
    Q_OBJECT

    // As WCAG 2 defines it.
    static double contrastOf(const QColor &one, const QColor &other)
    {
        const auto linear = [](double share) {
            return share <= 0.04045 ? share / 12.92 : std::pow((share + 0.055) / 1.055, 2.4);
        };
        const auto luminance = [&](const QColor &colour) {
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF())
                   + 0.0722 * linear(colour.blueF());
        };
        const double ratio = (luminance(one) + 0.05) / (luminance(other) + 0.05);
        return std::max(ratio, 1 / ratio);
    }

    static QList<RowList::Entry> entriesOf(const QStringList &keys)
    {
        QList<RowList::Entry> entries;
        for (const QString &key : keys)
            entries.append({key, {.title = key}});
        return entries;
    }

private slots:
    void cleanup() { useAppearance("light"); }

    void everyToneIsReadable_data()
    {
        QTest::addColumn<QString>("appearance");
        QTest::addColumn<Tone>("tone");
        for (const QString appearance : {"light", "dark"}) {
            for (const Tone tone : allOf<Tone>())
                QTest::newRow(qPrintable(appearance + ' ' + nameOf(tone))) << appearance << tone;
        }
    }

    void everyToneIsReadable()
    {
        QFETCH(const QString, appearance);
        QFETCH(const Tone, tone);
        useAppearance(appearance);
        for (const QColor &ground :
             {surfaceColour(Surface::Page), surfaceColour(Surface::Card), toneBackground(tone)})
            QCOMPARE_GE(contrastOf(toneColour(tone), ground), 4.5);
        QCOMPARE_GE(contrastOf(colourOnAccent(), toneColour(Tone::Active)), 4.5);
    }

    void aNoticeChangesWithTheAppearance()
    {
        QLabel notice;
        setNotice(&notice, "It failed.", Tone::Bad);
        useAppearance("dark");
        QCOMPARE(notice.palette().color(QPalette::WindowText), toneColour(Tone::Bad));
        QCOMPARE(notice.grab().toImage().pixelColor(notice.width() / 2, 2), toneBackground(Tone::Bad));
    }

    void anIconChangesWithTheAppearance()
    {
        const QIcon icon = iconOf("square-fill", Tone::Good);
        for (const char *appearance : {"light", "dark"}) {
            useAppearance(appearance);
            QCOMPARE(icon.pixmap(16).toImage().pixelColor(8, 8), toneColour(Tone::Good));
        }
    }

    void digitsHaveOneWidth()
    {
        for (const TextStyle style : allOf<TextStyle>()) {
            const QFontMetricsF metrics(fontOf(style));
            QCOMPARE_LT(std::abs(metrics.horizontalAdvance("1111") - metrics.horizontalAdvance("4080")), 0.1);
        }
        QCOMPARE(QFontInfo(fontOf(TextStyle::Body)).family(), "Inter Tabular");
        QCOMPARE(QFontInfo(codeFont()).family(), "JetBrains Mono");
    }

    void aListKeepsItsCurrentRowWithoutASignal()
    {
        RowList list;
        const QSignalSpy picked(&list, &RowList::picked);
        list.setEntries(entriesOf({"a", "b"}));
        list.setCurrentKey("b");
        list.setEntries(entriesOf({"new", "a", "b"}));
        QCOMPARE(list.currentKey(), "b");
        list.setEntries(entriesOf({"a"}));
        QCOMPARE(list.currentKey(), QVariant());
        QCOMPARE(picked.size(), 0);
    }

    void theArrowsPassOverSections()
    {
        RowList list;
        list.setEntries(
            {{"a", {.title = "a"}}, {.row = {.title = "More", .isSection = true}}, {"b", {.title = "b"}}});
        list.setCurrentKey("a");
        const QSignalSpy picked(&list, &RowList::picked);
        QTest::keyClick(&list, Qt::Key_Down);
        QCOMPARE(picked.size(), 1);
        QCOMPARE(list.currentKey(), "b");
    }

    void aRowOfButtonsWraps()
    {
        QWidget row;
        auto *flow = new FlowLayout(&row);
        for (const char *text : {"One", "Two"})
            flow->addWidget(new QPushButton(text));
        const QSize inOneLine = flow->sizeHint();
        QCOMPARE(flow->heightForWidth(inOneLine.width()), inOneLine.height());
        QCOMPARE(flow->heightForWidth(inOneLine.width() - 1), 2 * inOneLine.height() + space::small);
    }

    void aTickLeavesItsMenuOpen()
    {
        TickMenu menu;
        QAction *entry = menu.addAction("Tick");
        entry->setCheckable(true);
        menu.popup({});
        menu.setActiveAction(entry);
        QTest::keyClick(&menu, Qt::Key_Space);
        QVERIFY(entry->isChecked());
        QVERIFY(menu.isVisible());
    }
};

DWB_TEST(KitTest)
#include "tst_kit.moc"
