#include "analysis/measures.h"
#include "base/files.h"
#include "base/json.h"
#include "exchange/sharing/run_export.h"
#include "reading/episode_export.h"
#include "reading/listing.h"
#include "reading/query_filter.h"
#include "reading/query_terms.h"
#include "reading/sent_request.h"
#include "store/notes.h"
#include "store/search.h"
#include "support/bench.h"
#include "support/imports.h"
#include "support/scripted_judge.h"

using namespace dwb;
using namespace dwb::test;

class ReadingTest : public QObject
{
    Q_OBJECT

    static QString list(Workspace &workspace, const QString &query, const EpisodeOrder &order = {})
    {
        const auto database = must(workspace.reader());
        const FilterChoices choices = must(loadFilterChoices(*database));
        const QList<qint64> ids =
            must(listWhole(workspace, *database, must(filterOf(query, choices)), order, choices));
        QStringList names;
        for (const ListedEpisode &row : must(loadListed(workspace, *database, ids)))
            names << (row.runName.size() == 1 ? row.runName : QString()) + row.episode.taskId.right(1);
        return names.join(' ');
    }

    static void note(Workspace &workspace, const Note &written)
    {
        must(workspace.write([&](Database &database) { return storeNote(database, written); }));
    }

    // With a judge, the schema scaffold and self-revision.
    static void runDialogue(Bench &bench, const ScriptedEndpoint &server)
    {
        Experiment experiment = Bench::experiment(server, server);
        experiment.agents = {"schema"};
        experiment.selfRevision = true;
        experiment.judge.model = "talker";
        bench.run(experiment);
    }

    static HttpReply plays(const SeenRequest &request)
    {
        if (isFromJudge(request))
            return judges(request);
        if (!request.isFromAgent())
            return says(request.lastMessage().contains("VERDICT") ? "VERDICT: OK"
                                                                  : "Say ÉTÉ, 100% \"so\". I ran it.");
        const QList<HttpReply> steps{calls("bash", {{"command", "echo \"a b\"\nexpr 6000 + 543"}},
                                           "<checklist>\nkind: bug\nword: UNKNOWN\n</checklist>"),
                                     calls("message_user", {{"message", "Which word? Which file?"}}),
                                     calls("bash", {{"command", "sed -i s/Hello/Aho$(echo y)/ greeting.py"}},
                                           "<checklist>\nkind: bug\nword: Ahoy\n</checklist>")};
        return steps.value(request.repliesSoFar(), finishes());
    }

private slots:
    void aLongListComesInPartsAndInOrder()
    {
        const Desk desk;
        for (const char *name : {"old", "new"}) {
            const QTemporaryDir folder;
            must(writeFile(folder.filePath(name), dialogueRows(name, 1100)));
            desk.import(folder.filePath(name));
        }
        const auto database = must(desk.workspace().reader());
        must(indexBacklog(desk.workspace(), QDeadlineTimer::Forever));
        const FilterChoices choices = must(loadFilterChoices(*database));
        for (const char *query : {"", "\"quality 2\"", "questions>0"}) {
            const auto advance = [&](const Listing &listing) {
                return must(advanceListing(*database, must(filterOf(query, choices)), {}, choices, listing));
            };
            const Listing top = advance({});
            const Listing whole = advance(top);
            QVERIFY(!top.isWhole() && whole.isWhole() && !top.episodeIds.isEmpty());
            QCOMPARE(whole.episodeIds.size(), 2 * top.episodeIds.size());
            QCOMPARE(advance(whole).episodeIds, whole.episodeIds);
        }
    }

    void sortsWithUnknownLast()
    {
        const Desk desk;
        desk.import(desk.write("a.jsonl", R"(
{"instance_id": "x__p-1", "resolved": true, "difficulty": "1-4 hours", "naturalness": 3, "cost_usd": 2, "ending": "finished"}
{"instance_id": "x__p-2", "resolved": true, "difficulty": "<15 min fix", "naturalness": 1, "coherence": 2, "cost_usd": 1, "messages": [{"role": "user", "content": "Hi"}]}
{"instance_id": "x__q-3", "resolved": false, "messages": [{"role": "user", "content": "Hi"}, {"role": "assistant", "content": "What broke?"}, {"role": "user", "content": "It"}]}
)"),
                    {.name = "a"});
        desk.import(desk.write("b.csv", "instance_id,resolved\nx__p-1,false\nx__p-2,\nx__q-3,true\n"),
                    {.name = "b"});
        QCOMPARE(list(desk.workspace(), ""), "b1 b2 b3 a1 a2 a3");
        for (const char *column : {"difficulty", "naturalness", "cost_usd"}) {
            QCOMPARE(list(desk.workspace(), "run:a", {column}), "a2 a1 a3");
            QCOMPARE(list(desk.workspace(), "run:a", {column, true}), "a1 a2 a3");
        }
        QStringList keys{"task", "run", "ending", "difficulty", "tags", naturalnessRubric, coherenceRubric};
        for (const Measure &measure : std::as_const(measures()))
            keys << measure.key;
        for (const QString &key : std::as_const(keys))
            QCOMPARE(list(desk.workspace(), "run:a", {key}).size(), 8);
    }

    void searchesForTheLiteralTextInAnyCase()
    {
        Bench bench;
        runDialogue(bench, ScriptedEndpoint(plays));
        const auto finds = [&](const QString &text, bool scans = false) {
            return !list(*bench.workspace(), (scans ? "anywhere:" : "") + quotedForQuery(text)).isEmpty();
        };
        for (const char *text :
             {"été", "É", "100% \"so", "echo \"a b\"\nexpr", "+    RETURN \"ahoy\"", "all done", "?"})
            QVERIFY2(finds(text), text);
        for (const char *text : {"6543", "which NEAR file", "word*", "1_0", "\"", "' OR 1=1 --",
                                 "file? which", "ISSUE_MARKER", "NOT"})
            QVERIFY2(finds(text) == (QByteArray(text) == "\""), text);
        QVERIFY(finds("6543", true));
    }

    void aTextIsLookedForOnlyWhereItsFieldSays()
    {
        Bench bench;
        runDialogue(bench, ScriptedEndpoint(plays));
        const QStringList fields{"user", "agent", "command", "patch", "output"};
        const QList<std::pair<QString, QString>> places{
            {"\"été, 100%\"", "user"},    {"\"WHICH FILE\"", "agent"},           {"/^all done/", "agent"},
            {R"(/expr \d+/)", "command"}, {R"(/^\+ +return "ahoy"$/)", "patch"}, {"6543", "output"}};
        for (const auto &[text, place] : places) {
            QStringList holding;
            for (const QString &field : fields) {
                if (!list(*bench.workspace(), field + ':' + text).isEmpty())
                    holding << field;
            }
            QCOMPARE(holding, QStringList{place});
        }
    }

    void whatTheJudgeHasFoundCanBeAskedFor()
    {
        Bench bench;
        runDialogue(bench, ScriptedEndpoint(plays));
        QCOMPARE(list(*bench.workspace(), "dropped_questions>0 has:simulator-fault has:scores has:patch"),
                 "g");
        QCOMPARE(list(*bench.workspace(), "-has:simulator-fault"), "");
    }

    void anAxisOfTheUserIsAField()
    {
        Bench bench;
        runDialogue(bench, ScriptedEndpoint(plays));
        QCOMPARE(list(*bench.workspace(), "self_revision:true max_turns:none scaffold:schema"), "g");
        QCOMPARE(list(*bench.workspace(), "-self_revision:true"), "");
    }

    void notesAreFoundEditedAndMerged()
    {
        const Desk desk;
        desk.import(desk.write("a.jsonl", dialogueRows("model-1", 2)), {.name = "a"});
        const Desk colleague;
        const auto send = [&] {
            const QString path = desk.path(newKey());
            must(exportRuns(desk.workspace(),
                            {.runs = {"a"}, .format = ExportFormat::Workspace, .path = path}));
            colleague.import(path);
        };
        const Episode episode = desk.runs()[0].episodes[1];
        QCOMPARE(list(desk.workspace(), "\"too late\""), "");
        note(desk.workspace(),
             {{}, must(episode.attemptId), 1, "Asked too late", {" For Paper", "for paper", ""}});
        QCOMPARE(list(desk.workspace(), R"(tag:"for paper" has:note "too late")"), "a1");
        const EpisodeDetail detail =
            must(loadCurrentDetail(desk.workspace(), *must(desk.workspace().reader()), episode.id));
        QCOMPARE(annotatedTranscriptOf(detail)[2].heading, "Note · for paper");
        send();
        QCOMPARE(list(colleague.workspace(), "\"too late\""), "a1");

        note(desk.workspace(), {detail.notes[0].key, must(episode.attemptId)});
        send();
        for (const Desk *either : {&desk, &colleague})
            QCOMPARE(list(either->workspace(), "\"too late\"")
                         + list(either->workspace(), "tag:\"for paper\""),
                     "");
    }

    void everyRequestIsRebuiltByteForByte()
    {
        Bench bench;
        const ScriptedEndpoint server(plays);
        runDialogue(bench, server);
        const EpisodeDetail detail = bench.episode();
        const auto database = must(bench.workspace()->reader());
        qsizetype number = 0;
        Spend spend;
        QStringList marks;
        for (const TranscriptEntry &entry : annotatedTranscriptOf(detail)) {
            for (const qsizetype event : entry.requests) {
                const SentRequest sent = must(sentRequest(*database, detail, event));
                QVERIFY(sent.isExact);
                QCOMPARE(sent.body, server.requests()[number++].bytes);
            }
            spend += entry.spend;
            for (const TranscriptEntry::Mark &mark : entry.marks)
                marks << mark.label + '=' + mark.text;
        }
        QCOMPARE(number, 6);
        QCOMPARE(spend.knownUsd, detail.episode.agentSpend.knownUsd + detail.episode.userSpend.knownUsd);
        QCOMPARE(marks.join(' '), "kind=bug word= answered=Which word? dropped=Which file? not "
                                  "possible=Checked. corrects the agent= word=Ahoy");
        QCOMPARE(must(sentRequest(*database, detail, must(requestOfStep(detail.events, 3)))).body,
                 server.requests()[4].bytes);
        VERIFY_CONTAINS(errorOf(requestOfStep(detail.events, 5)), "none is number 5");
    }

    void exportsAWholeEpisodeOrChosenTurns()
    {
        Bench bench;
        runDialogue(bench, ScriptedEndpoint(plays));
        const auto exported = [&](const QString &name, const QString &turns = {}) {
            must(exportEpisode(bench.episode(), {bench.path(name), turns}));
            return QString::fromUtf8(must(readFile(bench.path(name))));
        };
        note(*bench.workspace(), {{}, must(bench.episode().episode.attemptId), 0, "Private"});
        for (const QString &whole : {exported("e.html"), exported("e.md", "all")}) {
            VERIFY_LACKS(whole, "Private");
            for (const char *part :
                 {"Resolved: 2 of 2", "6543", "dropped", "It never ends.", "+    return", "ISSUE"})
                VERIFY_CONTAINS(whole, part);
            VERIFY_LACKS(whole, "<b>plain");
        }
        const QString chosen = exported("e.tex", "0, 2");
        QVERIFY(chosen.contains("greeting is wrong") && chosen.contains("[…]") && chosen.contains("All done")
                && !chosen.contains("Which"));
        VERIFY_CONTAINS(exported("e.tex", "1"), "100\\%");
        VERIFY_CONTAINS(errorOf(exportEpisode(bench.episode(), {bench.path("x.tex"), "1-3"})), "from 0 to 2");
        VERIFY_CONTAINS(errorOf(exportEpisode(bench.episode(), {bench.path("test.dwb")})), "must end in");
    }
};

DWB_TEST(ReadingTest)
#include "tst_reading.moc"
