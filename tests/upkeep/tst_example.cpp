#include "reading/queries.h"
#include "reading/transcript.h"
#include "reports/comparing/measures.h"
#include "reports/kinds.h"
#include "support/checks.h"
#include "upkeep/example.h"

#include <QFileInfo>

using namespace dwb;
using namespace dwb::test;

class ExampleTest : public QObject
{
    Q_OBJECT

    QList<RunOverview> runs() const { return must(loadAllRuns(*m_example, *must(m_example->reader()))); }

    std::shared_ptr<Workspace> m_example;

private slots:
    void init() { m_example = must(openExample()); }
    void cleanup() { m_example.reset(); }

    void everyEpisodeIsGradedAndScored()
    {
        QCOMPARE(runs().size(), 2);
        for (const RunOverview &run : runs()) {
            QCOMPARE(run.summary.rate.graded, 14);
            QCOMPARE(std::ranges::count_if(run.episodes,
                                           [](const Episode &episode) { return episode.scales.size() == 2; }),
                     14);
        }
    }

    void itClaimsNoCost()
    {
        const Measure cost = measureNamed("cost_usd");
        for (const RunOverview &run : runs())
            QCOMPARE(meanOf(cost, run.episodes).values.count(), 0);
    }

    void itsFiguresSayThatItIsModelPlayed()
    {
        const auto database = must(m_example->reader());
        const Exhibit exhibit{.kind = "difficulty", .selection = {.runs = {exampleOpening().runName}}};
        const Report report = must(loadReport(*database, exhibit, must(loadFilterChoices(*database))));
        VERIFY_CONTAINS(report.caption.join(' '), "model-played example, and measures no named system");
    }

    void theOpeningIsQuotedWordForWord()
    {
        const ExampleOpening opening = exampleOpening();
        const auto database = must(m_example->reader());
        const RunOverview run = must(findRun(*m_example, *database, opening.runName));
        const Episode episode = *std::ranges::find(run.episodes, opening.taskId, &Episode::taskId);
        QStringList messages;
        for (const TranscriptEntry &entry :
             transcriptOf(must(loadCurrentDetail(*m_example, *database, episode.id)).events)) {
            if (entry.isMessage())
                messages << entry.text;
        }
        QCOMPARE(messages.mid(0, 3), opening.messages);
    }

    void itsCopyGoesWithIt()
    {
        const QString folder = QFileInfo(m_example->path()).path();
        QVERIFY(isExample(m_example->path()));
        m_example.reset();
        QVERIFY(!QFileInfo::exists(folder));
    }
};

DWB_TEST(ExampleTest)
#include "tst_example.moc"
