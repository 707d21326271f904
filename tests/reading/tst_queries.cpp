#include "base/json.h"
#include "reading/breakdown.h"
#include "reading/listing.h"
#include "reading/query_fields.h"
#include "reading/query_filter.h"
#include "reading/query_terms.h"
#include "store/filtered_episodes.h"
#include "store/notes.h"
#include "store/search.h"
#include "support/imports.h"

using namespace dwb;
using namespace dwb::test;

class QueriesTest : public QObject
{
    Q_OBJECT

    // The run "a" has dialogues on its first three tasks, and "b" has only verdicts.
    static constexpr auto withDialogues = R"(
{"instance_id": "x__p-1", "model": "Big-1", "agent": "Our Agent", "condition": "dialogue", "resolved": true, "difficulty": "1-4 hours", "naturalness": 3, "coherence": 2, "cost_usd": 0.3, "ending": "finished", "model_patch": "+import os\n", "messages": [{"role": "user", "content": "No idea why it fails"}, {"role": "assistant", "content": "Which file? Which line? Which test? Which version? Which system?"}, {"role": "user", "content": "See src/app.py"}]}
{"instance_id": "x__p-2", "model": "Big-1", "agent": "Our Agent", "condition": "dialogue", "resolved": true, "difficulty": "<15 min fix", "naturalness": 1, "cost_usd": 2, "ending": "step-limit", "messages": [{"role": "user", "content": "Hi"}]}
{"instance_id": "x__q-3", "model": "Big-1", "agent": "Our Agent", "condition": "dialogue", "resolved": false, "difficulty": ">4 hours", "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "What broke?"}, {"role": "user", "content": "NO IDEA, \u0022sorry\u0022"}]}
{"instance_id": "x__q-4", "model": "Big-1", "agent": "Our Agent", "condition": "dialogue", "resolved": false}
)";
    static constexpr auto withVerdicts = "instance_id,model,condition,resolved\n"
                                         "x__p-1,small-2,full-issue,false\n"
                                         "x__p-2,small-2,full-issue,\n"
                                         "x__q-3,small-2,full-issue,true\n";

    FilterChoices choices() const { return must(loadFilterChoices(*m_database)); }

    QList<qint64> idsOf(const QString &query, const QueryScope &scope = {}) const
    {
        const EpisodeFilter filter = must(filterOf(query, choices(), scope));
        return must(listWhole(m_desk->workspace(), *m_database, filter, {"run"}, choices()));
    }

    // Such as "a1 b3".
    QString selectedBy(const QString &query, const QueryScope &scope = {}) const
    {
        QStringList names;
        for (const ListedEpisode &row :
             must(loadListed(m_desk->workspace(), *m_database, idsOf(query, scope))))
            names << row.runName + row.episode.taskId.right(1);
        return names.join(' ');
    }

    Breakdown breakdownOf(const QString &query, const QString &factor = {}) const
    {
        return must(
            loadBreakdown(*m_database, must(filterOf(query, choices())), idsOf(query), choices(), factor));
    }

    int tag(const QString &query, const QString &name, bool adds = true) const
    {
        return must(m_desk->workspace().writeFor<int>([&, ids = idsOf(query)](Database &database) {
            return adds ? tagEpisodes(database, ids, name) : untagEpisodes(database, ids, name);
        }));
    }

    std::unique_ptr<Desk> m_desk;
    std::unique_ptr<Database> m_database;

private slots:
    void init()
    {
        m_desk = std::make_unique<Desk>();
        m_desk->import(m_desk->write("a.jsonl", withDialogues), {.name = "a"});
        m_desk->import(m_desk->write("b.csv", withVerdicts), {.name = "b"});
        m_database = must(m_desk->workspace().reader());
    }

    void cleanup()
    {
        m_database.reset();
        m_desk.reset();
    }

    void selects_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("episodes");
        const QList<std::pair<const char *, const char *>> rows{
            {"  ", "a1 a2 a3 a4 b1 b2 b3"},
            {"MODEL:big-1 scaffold:\"our agent\" condition:dialogue", "a1 a2 a3 a4"},
            {"-scaffold:\"Our Agent\"", "b1 b2 b3"},
            {"condition:first-message-only", ""},
            {"model:/^(small|tiny)/ task:*-? repo:x/p", "b1 b2"},
            {"run:b task:x__q-3", "b3"},
            {"difficulty:\">1 hour\" run:a", "a1 a3"},
            {"difficulty:unknown run:a", "a4"},
            {"verdict:unresolved", "a3 a4 b1"},
            {"verdict:none", "b2"},
            {"-verdict:resolved", "a3 a4 b1 b2"},
            {"verdict:resolved unresolved_in:b", "a1"},
            {"verdict:unresolved resolved_in:b", "a3"},
            {"ending:*-limit", "a2"},
            {"ending:none run:a", "a3 a4"},
            {"state:ungraded", "b2"},
            {"tag:never-given", ""},
            {"questions=0", "a2"},
            {"-questions>0", "a2"},
            {"questions>=1 questions<5", "a3"},
            {"cost_usd<=0.3", "a1"},
            {"cost_usd=0", ""},
            {"naturalness:3 resolved=true repeat=1", "a1"},
            {"has:dump", "a1"},
            {"has:patch", "a1"},
            {"has:cost_usd", "a1 a2"},
            {"has:dialogue -has:scores", "a2 a3"},
            {"user:\"no idea\"", "a3"},
            {"user:“no idea”", "a3"},
            {"run:a -user:\"no idea\"", "a1 a2 a4"},
            {"user:\"\\\"sorry\\\"\"", "a3"},
            {R"(user:/src/\w+\.PY/ agent:which)", "a1"},
            {"patch:/^.import/", "a1"},
            {"\"no idea\"", "a1 a3"},
            {"idea fails", "a1"},
            {"idea -fails", "a3"},
            {"\"idea fails\"", ""},
            {"x__p-1", ""},
            {"std::sort https://example.org --flag", ""},
            {"tag:\"' OR 1=1 --\"", ""},
        };
        for (const auto &[query, episodes] : rows)
            QTest::newRow(query) << query << episodes;
    }

    // The index may or may not have been built by then, and must make no difference.
    void selects()
    {
        QFETCH(QString, query);
        QFETCH(QString, episodes);
        QCOMPARE(selectedBy(query), episodes);
        must(indexBacklog(m_desk->workspace(), QDeadlineTimer::Forever));
        QCOMPARE(selectedBy(query), episodes);
    }

    void namesTheMistake_data()
    {
        QTest::addColumn<QString>("term");
        QTest::addColumn<QString>("advice");
        const QList<std::pair<const char *, const char *>> rows{
            {"modle:x", "Did you mean model?"},
            {"naturalnes>1", "Did you mean naturalness?"},
            {"model:small", "Did you mean model:small-2?"},
            {"scaffold:our", "Did you mean scaffold:\"Our Agent\"?"},
            {"verdict:resolvd", "Did you mean verdict:resolved?"},
            {"persona:terse", "Nothing in this workspace"},
            {"model>2", "not a number"},
            {"questions>many", "\"many\" is not a number"},
            {"questions>nan", "not a number"},
            {"questions>", "value is missing"},
            {"user:\"open", "closing quote"},
            {"patch:/usr/bin", "closing slash"},
            {"agent:/(/", "not a regular expression"},
        };
        for (const auto &[term, advice] : rows)
            QTest::newRow(term) << term << advice;
    }

    void namesTheMistake()
    {
        QFETCH(QString, term);
        QFETCH(QString, advice);
        const QString error = errorOf(filterOf("verdict:resolved " + term, choices()));
        QVERIFY2(error.startsWith(term + ": "), qPrintable(error));
        VERIFY_CONTAINS(error, advice);
    }

    void aSlipIsNotSearchedForAsText_data()
    {
        QTest::addColumn<QString>("query");
        QTest::addColumn<QString>("advice");
        QTest::newRow("spaces") << "questions > 3" << "Did you mean questions>3?";
        QTest::newRow("one space") << "-questions >=3" << "Did you mean -questions>=3?";
        QTest::newRow("colon") << "verdict : resolved" << "Did you mean verdict:resolved?";
        QTest::newRow("or") << "verdict:resolved OR questions>3" << "Queries have no OR";
        QTest::newRow("text") << "this or that > 3 \"OR\"" << "(no error)";
    }

    void aSlipIsNotSearchedForAsText()
    {
        QFETCH(const QString, query);
        QFETCH(const QString, advice);
        VERIFY_CONTAINS(errorOf(filterOf(query, choices())), advice);
    }

    void anyValueIsReadAsItWasWritten()
    {
        for (const char *value : {"plain", "two words", "\"", "a\\", "/x/", "*", "“x", ":x", "-x", "a\nb"}) {
            const QList<Term> terms = termsOf(termFor("run", value));
            QCOMPARE(terms.size(), 1);
            QCOMPARE(terms[0].field + '|' + terms[0].value, QString("run|") + value);
        }
    }

    void anExperimentStandsForItsRuns()
    {
        const QString experiment = m_desk->runs()[0].run.experimentName;
        QCOMPARE(selectedBy(termFor("experiment", experiment)), "a1 a2 a3 a4");
        QCOMPARE(selectedBy(termFor("run", experiment)), "a1 a2 a3 a4");
    }

    void aCostThatIsPartlyUnknownIsNotItsKnownPart()
    {
        must(m_desk->workspace().write([](Database &database) {
            return database.execute("UPDATE episodes SET agent_unknown_calls = 1 WHERE agent_usd = 0.3");
        }));
        QCOMPARE(selectedBy("cost_usd<5"), "a2");
    }

    void theScopeHoldsUntilTheQueryNamesMore()
    {
        const QueryScope scope{.runIds = QList{m_desk->runs()[0].run.id}, .repo = "x/q"};
        QCOMPARE(selectedBy("", scope), "a3 a4");
        QCOMPARE(selectedBy("run:b", scope), "b3");
        QCOMPARE(selectedBy("task:x__p-1", scope), "a1");
        QCOMPARE(selectedBy("in:workspace verdict:resolved", scope), "a1 a2 b3");
    }

    void theScopesTagChoosesTasksInEveryRun()
    {
        tag("run:a task:x__p-1", "flaky");
        QCOMPARE(selectedBy("", {.tag = "flaky"}), "a1 b1");
    }

    void manyEpisodesAreTaggedOnceEach()
    {
        QCOMPARE(tag("run:a verdict:resolved", " For  Paper"), 2);
        QCOMPARE(tag("run:a task:x__p-1", "for paper"), 1);
        QCOMPARE(selectedBy("tag:\"For Paper\""), "a1 a2");
        QCOMPARE(must(listNotes(*m_database, idsOf("run:a task:x__p-1").first())).size(), 1);
    }

    void aTagIsTakenOffOnlyThoseThatHaveIt()
    {
        tag("run:a verdict:resolved", "seen");
        QCOMPARE(tag("-task:x__p-1", "seen", false), 1);
        QCOMPARE(selectedBy("tag:seen"), "a1");
    }

    void anEpisodeThatChangesIsReadAgain()
    {
        const EpisodeFilter filter = must(filterOf("anywhere:/flak[ye]/", choices()));
        const auto finish = [&](Listing listing) {
            listing = must(advanceListing(*m_database, filter, {}, choices(), listing));
            while (listing.hasMoreParts())
                listing = must(advanceListing(*m_database, filter, {}, choices(), listing));
            return listing;
        };
        const Listing before = finish({});
        QCOMPARE(before.episodeIds.size(), 0);
        tag("run:a task:x__p-2", "flaky");
        QCOMPARE(finish(before).episodeIds, idsOf("tag:flaky"));
    }

    void theRestHasOnlyEpisodesThatAreKnownNotToMatch()
    {
        const Breakdown breakdown = breakdownOf("user:\"no idea\"");
        QCOMPARE(breakdown.unknown, 4);
        QCOMPARE(breakdown.whole.rest.episodeIds, idsOf("run:a repo:x/p"));
        QCOMPARE(must(breakdown.whole.share()), 1.0 / 3);
        QCOMPARE(must(breakdown.whole.matching.rate.estimate).value, 0.0);
        QCOMPARE(must(breakdown.whole.rest.rate.estimate).value, 1.0);
    }

    void aRunWithoutAUserIsNoPartOfWhatUsersSay()
    {
        const QJsonArray messages{QJsonObject{{"role", "user"}, {"content", "The whole issue"}}};
        const QJsonObject row{{"instance_id", "x__p-1"}, {"condition", "full-issue"}, {"messages", messages}};
        m_desk->import(m_desk->write("c.jsonl", compactJson(row)), {.name = "c"});
        QCOMPARE(breakdownOf("user:idea").whole.rest.size(), 2);
        QCOMPARE(breakdownOf("agent:broke").whole.rest.size(), 3);
    }

    void aRunsRateIsTheOneThatOtherPagesGive()
    {
        const Breakdown breakdown = breakdownOf("");
        QVERIFY(!breakdown.hasRest);
        QCOMPARE(breakdown.subgroups.size(), 2);
        for (const RunOverview &run : m_desk->runs()) {
            const auto own = std::ranges::find(breakdown.subgroups, "run:" + run.run.name, &Subgroup::term);
            QVERIFY(own->matching.rate == run.summary.rate);
        }
    }

    // The tasks have 1 of 2, 1 of 1, 1 of 2 and 0 of 1 runs resolved. Their variance is 0.5 / 36 * 4 / 3,
    // which is less than that of six independent trials, so the interval is Wilson's for 3 of 6.
    void tasksInDifferentNumbersOfRunsGiveThePlainShare()
    {
        const Estimate rate = must(breakdownOf("").selected.rate.estimate);
        QCOMPARE(rate.value, 0.5);
        QCOMPARE(qRound(rate.low * 1000), 188);
        QCOMPARE(qRound(rate.high * 1000), 812);
    }

    void aMarksEpisodesWeighTheirTasksAlikeAsItsChartDoes()
    {
        const QList<qint64> ids = idsOf("task:x__p*");
        const EpisodeFilter filter{.scope = {testOfIds(EpisodeTest::Subject::Id, ids)}};
        const Breakdown ofMark = must(loadBreakdown(*m_database, filter, ids, choices()));
        QCOMPARE(must(ofMark.selected.rate.estimate).value, 0.75);
        QCOMPARE(must(breakdownOf("task:x__p*").selected.rate.estimate).value, 2.0 / 3);
    }

    void eachSubgroupsTermSelectsItsEpisodes()
    {
        for (const QString &factor : breakdownOf("").factors) {
            for (const Subgroup &subgroup : breakdownOf("", factor).subgroups) {
                QList<qint64> ids = subgroup.matching.episodeIds;
                std::ranges::sort(ids);
                QCOMPARE(idsOf(subgroup.term), ids);
            }
        }
    }

    void completes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("offered");
        QTest::newRow("field") << "sca" << "scaffold:";
        QTest::newRow("measure") << "-natur" << "-naturalness>";
        QTest::newRow("value") << "scaffold:\"our a" << "scaffold:\"Our Agent\"";
        QTest::newRow("value of any field") << "small" << "model:small-2";
        QTest::newRow("tasks") << "x__q" << "task:*x__q* task:x__q-3 task:x__q-4";
        QTest::newRow("field without values") << "persona" << "";
    }

    void completes()
    {
        QFETCH(QString, typed);
        QFETCH(QString, offered);
        QStringList texts;
        for (const TermCompletion &completion : completionsOf(typed, choices()))
            texts << completion.text;
        QCOMPARE(texts.join(' '), offered);
    }
};

DWB_TEST(QueriesTest)
#include "tst_queries.moc"
