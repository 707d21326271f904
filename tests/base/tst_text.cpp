#include "base/text.h"
#include "support/checks.h"

#include <rapidcheck.h>

using namespace dwb;

class TextTest : public QObject
{
    Q_OBJECT

private slots:
    void valuesAreNotTemplates()
    {
        QCOMPARE(fillTemplate("{{a}} {{b}} {{c}}", {{"a", "{{b}}"}, {"b", "\\1"}}), "{{b}} \\1 {{c}}");
        QCOMPARE(withArgs("%1 and %2", QString("%2"), 7), "%2 and 7");
    }

    void cuttingKeepsBothEndsAndValidText()
    {
        QVERIFY(rc::check([] {
            const QString text = "start" + QString("😀").repeated(*rc::gen::inRange(0, 600)) + "end";
            const int limit = *rc::gen::inRange(100, 1000);
            const QString cut = cutMiddle(text, limit);
            RC_ASSERT(cut.size() <= limit);
            RC_ASSERT(cut.startsWith("start") && cut.endsWith("end") && cut.isValidUtf16());
            RC_ASSERT(text.size() > limit || cut == text);
        }));
    }

    // Samples and personas in published experiments depend on it: `printf 1:a | sha256sum`.
    void seededNumbersNeverChange()
    {
        QCOMPARE(QString::number(seededNumber(1, "a"), 16), "4162fddd39a3e422");
    }

    void suggestsTheNearestWord()
    {
        QCOMPARE(nearest("wrokers", {"repeats", "workers", "models"}), "workers");
    }
};

DWB_TEST(TextTest)
#include "tst_text.moc"
