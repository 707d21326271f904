#include "base/files.h"
#include "base/json.h"
#include "formats/stored/event_json.h"
#include "store/episodes.h"
#include "store/migrations.h"
#include "store/verdicts.h"
#include "support/bench.h"
#include "upkeep/workspaces.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

class WorkspaceTest : public QObject
{
    Q_OBJECT

    // Gives the id of an attempt at the workspace's only episode.
    static qint64 startAttempt(Bench &bench)
    {
        const Plan plan =
            must(planExperiment(*bench.workspace(), {.name = "x", .suite = "own", .agents = {"gold"}}));
        return must(bench.workspace()->writeFor<qint64>([&](Database &database) {
            must(storePlan(database, newKey(), plan));
            return beginAttempt(database, 1);
        }));
    }

    static Result<void> append(Bench &bench, qint64 attempt, const Event &event)
    {
        return bench.workspace()->write(
            [&](Database &database) { return appendEvent(database, attempt, event); });
    }

    // format_1.sql is a dump of a workspace of that format, with one episode resolved and one killed.
    static QString writeFormatOne(const Bench &bench)
    {
        const QString path = bench.path("old.dwb");
        must(migrate(path, builtInMigrations().mid(0, 1)));
        const auto old = must(Database::open(path));
        must(old->execute("PRAGMA foreign_keys = OFF"));
        for (const QByteArray &statement :
             must(readFile(DWB_TEST_SOURCES "/store/format_1.sql")).trimmed().split('\n'))
            must(old->execute(statement));
        return path;
    }

private slots:
    void refusesOtherFilesUntouched()
    {
        const Bench bench;
        must(must(Database::open(bench.path("foreign")))->execute("CREATE TABLE notes (text)"));
        must(migrate(bench.path("newer"), builtInMigrations() << "CREATE TABLE future (x)"));
        bench.write("junk", QByteArray(4096, 'x'));
        must(migrate(bench.path("locked"), builtInMigrations()));
        QByteArray whole = must(readFile(bench.path("locked")));
        QFile::setPermissions(bench.path("locked"), QFile::ReadOwner);
        bench.write("cut", whole.chopped(8192));
        bench.write("scratched", whole.replace(qsizetype(3) * 4096, 100, QByteArray(100, 'x')));
        for (const auto &[name, message] : {std::pair("foreign", "another program's"),
                                            {"newer", "Update Dialogue Workbench"},
                                            {"junk", "no workspace"},
                                            {"locked", "read-only"},
                                            {"cut", "damaged"},
                                            {"scratched", "damaged"}}) {
            const QByteArray before = must(readFile(bench.path(name)));
            VERIFY_CONTAINS(errorOf(Workspace::open(bench.path(name))), message);
            QCOMPARE(must(readFile(bench.path(name))), before);
        }
    }

    void backsUpAndThenMigratesAllOrNothing()
    {
        Bench bench;
        const QString path = bench.workspace()->path();
        QVERIFY(!migrate(path, builtInMigrations() << "CREATE TABLE half (x);\n\nNONSENSE"));
        must(migrate(path, builtInMigrations() << "CREATE TABLE half (x)"));
        const QStringList backups = QDir(bench.path({})).entryList({"*.backup"});
        QVERIFY(!backups.isEmpty());
        const auto backup = must(must(Workspace::open(bench.path(backups.last())))->reader());
        QCOMPARE(must(backup->value<int>("SELECT count(*) FROM tasks WHERE instance_id = 'greeting'")), 1);
    }

    void aWorkspaceOfFormatOneOpensWhole()
    {
        const Bench bench;
        const auto workspace = must(Workspace::open(writeFormatOne(bench)));
        const auto database = must(workspace->reader());
        const RunOverview run = must(loadAllRuns(*workspace, *database)).first();
        QCOMPARE(run.summary.agentSpend, (Spend{0.00364, 1}));
        QVERIFY(!run.episodes[0].seconds && run.episodes[1].hasOpenAttempt());
        const EpisodeDetail done =
            must(loadEpisodeDetail(*database, must(listExperiments(*database))[0].suiteId, run.episodes[0]));
        QVERIFY(must(done.verdict).resolved());
        VERIFY_CONTAINS(must(done.patch).diff, "Ahoy");

        const ScriptedEndpoint agent(solves);
        Experiment mended = must(planResume(*workspace, "old")).experiment;
        mended.endpoints["m"].baseUrl = agent.url();
        QCOMPARE(must(prepareDriver(workspace, must(planExperiment(*workspace, mended, Growth::Allowed))))
                     ->drive(Cancellation())
                     .reason.text(),
                 QString());
        QCOMPARE(agent.requests().size(), 2);
        QCOMPARE(must(loadAllRuns(*workspace, *database)).first().summary.rate.resolved, 2);
    }

    void dialoguesOfAnOlderWorkspaceAreCountedOnOpening()
    {
        const Bench bench;
        const QString path = writeFormatOne(bench);
        must(must(Database::open(path))
                 ->execute("INSERT INTO events (attempt_id, position, kind, data) SELECT min(id), 999, "
                           "'agent_message', ? FROM attempts",
                           {QString(compactJson(toJson(event::AgentMessage{"Why? When?"})))}));
        const auto workspace = must(openWorkspace(path));
        QCOMPARE(
            must(must(loadAllRuns(*workspace, *must(workspace->reader()))).first().episodes.first().measures)
                .questionsByTurn,
            QList{2});
    }

    void aWorkspaceOfFormatTwoKeepsEveryValue()
    {
        const Bench bench;
        const QString path = writeFormatOne(bench);
        must(migrate(path, builtInMigrations().mid(0, 2)));
        QStringList dumps;
        QList<QStringList> before;
        {
            const auto old = must(Database::open(path));
            must(old->execute("UPDATE episodes SET seconds = 1.5 * id, suspended = id - 1, turns = 3 + id, "
                              "user_replies = id"));
            for (const QString &table :
                 must(old->column<QString>("SELECT name FROM sqlite_master WHERE type = 'table'"))) {
                const QStringList columns = must(old->column<QString>(
                    "SELECT 'quote(' || name || ')' FROM pragma_table_info(?)", {table}));
                dumps << "SELECT " + columns.join(" || ") + " FROM " + table;
                before << must(old->column<QString>(dumps.last()));
            }
        }
        const auto database = must(must(Workspace::open(path))->reader());
        for (qsizetype table = 0; table < dumps.size(); ++table) {
            QVERIFY(!before[table].isEmpty());
            QCOMPARE(must(database->column<QString>(dumps[table])), before[table]);
        }
        QCOMPARE(must(database->column<QString>("PRAGMA foreign_key_check")), QStringList());
    }

    void everyKindOfEventComesBackWhole()
    {
        const QString text = QChar(0xFEFF) + QString("'; DROP TABLE events; -- \\d 😀") + QChar(0) + "end";
        const Message message{.role = Message::Role::Assistant,
                              .text = text,
                              .toolCalls = {{"id", "bash", "{"}},
                              .raw = {{"a", 1}}};
        const QList<Event> events{
            event::Instructions{text, {"tool"}},
            event::UserCast{"Kai", text},
            event::UserMessage{text, UserSource::Simulator, "d", "c"},
            event::Request{Caller::User, "e", "u", "h", text},
            event::Response{Caller::User, "e", message, true, Usage{9, 2, 1, 4}, 0.1, 5},
            event::RequestFailed{Caller::User, text, {}},
            event::ToolStarted{{"id", "bash", text}},
            event::ToolFinished{"id", text, true, 9},
            event::AgentMessage{text, true},
            event::Checklist{text},
            event::Compacted{4},
            event::Patch{text, true},
            event::Suspended{Ending::InfrastructureError, text},
            event::Resumed{"1.2"},
            event::Waiting{2},
            event::Forked{text, 3, 1, {0.5}},
            event::Ended{Ending::StepLimit, text}};
        QCOMPARE(size_t(events.size()), std::variant_size_v<Event>);
        Bench bench;
        const qint64 attempt = startAttempt(bench);
        for (const Event &event : events)
            must(append(bench, attempt, event));
        const QList<Event> stored = bench.episode().events;
        const auto asJson = [](const Event &event) { return toJson(event); };
        QVERIFY(std::ranges::equal(stored, events, {}, asJson, asJson));
        QCOMPARE(eventsOf<event::Response>(stored)[0].message, message);
        QVERIFY(!eventsOf<event::RequestFailed>(stored)[0].costUsd);
        // Earlier imports are recognised by a hash of these bytes.
        for (const Event &event : events)
            QCOMPARE(eventRowOf(event).data, compactJson(toJson(event)));
    }

    void anEventOfAnyContentCanBeReadAgain()
    {
        const auto textAfterStoring = [](const QString &text) {
            return std::get<event::AgentMessage>(must(eventIn(eventRowOf(event::AgentMessage{text})))).text;
        };
        const QString odd = QChar(0xFEFF) + QString("\"\\u0041\\\n\t😀") + QChar(0) + "end";
        QCOMPARE(textAfterStoring(odd), odd);
        QCOMPARE(textAfterStoring(QChar(0xD83D) + QString(" is half")), QString("\uFFFD is half"));

        const QByteArray deepest = QByteArray(deepestJson, '[') + QByteArray(deepestJson, ']');
        const event::Response response{.message = {.raw = {{"nested", must(parseJson(deepest))}}}};
        QCOMPARE(toJson(must(eventIn(eventRowOf(response)))), toJson(Event(response)));
        for (const char *damaged : {"", "[\"ended\"]", "{\"kind\": \"ended\""})
            VERIFY_CONTAINS(eventIn({.data = damaged}).error().message, "damaged event");
    }

    void theFirstAttemptThatCountsStands()
    {
        Bench bench;
        const auto again = [&] {
            return bench.workspace()->writeFor<qint64>(
                [](Database &database) { return beginAttempt(database, 1); });
        };
        const qint64 first = startAttempt(bench);
        must(append(bench, first, event::Request{}));
        must(append(bench, first, event::Response{.costUsd = 2}));
        must(append(bench, first, event::Request{}));

        const qint64 second = must(again());
        must(append(bench, second, event::Ended{Ending::StepLimit}));
        VERIFY_CONTAINS(errorOf(again()), "already has an attempt that counts");
        const Episode episode = bench.episode().episode;
        QCOMPARE(episode.steps, 0);
        QCOMPARE(episode.agentSpend, (Spend{.knownUsd = 2, .unknownCalls = 1}));
        const QList<Event> abandoned = must(loadEvents(*must(bench.workspace()->reader()), first));
        QCOMPARE(std::get<event::Ended>(abandoned.last()).ending, Ending::InfrastructureError);
        for (const char *sql :
             {"UPDATE event_packs SET count = 0", "DELETE FROM event_packs", "DELETE FROM attempts"})
            QVERIFY(!bench.workspace()->write([&](Database &database) { return database.execute(sql); }));
    }

    void packingKeepsEveryEventAndNoticesDamage()
    {
        Bench bench;
        const auto workspace = must(Workspace::open(writeFormatOne(bench)));
        const auto database = must(workspace->reader());
        const auto dump = [&](qsizetype from) {
            QByteArrayList lines;
            for (const EventRow &row : must(loadEventRows(*database, 2, {}, from)))
                lines << row.kind + row.at + row.data;
            return lines;
        };
        const auto write = [&](const Event &event) {
            must(workspace->write([&](Database &writer) { return insertEvent(writer, 2, event); }));
        };
        const QString awkward = QString("a\tb\n") + QChar(0) + QStringLiteral("ü😀");
        write(event::AgentMessage{awkward});
        QVERIFY(!workspace->write(
            [](Database &writer) { return writer.execute("DELETE FROM events WHERE attempt_id = 2"); }));
        const QByteArrayList before = dump(0);
        write(event::Ended());
        QCOMPARE(must(database->value<int>("SELECT count(*) FROM events WHERE attempt_id = 2")), 0);
        write(event::AgentMessage{"Late"});
        QCOMPARE(dump(0).first(before.size()), before);
        for (qsizetype from = 0; from <= before.size() + 2; ++from)
            QCOMPARE(dump(from), dump(0).mid(from));
        QCOMPARE(dump(before.size()).size(), 2);
        QCOMPARE(eventsOf<event::AgentMessage>(must(loadMessages(*database, 2))).first().text, awkward);

        auto pack = must(database->value<QByteArray>("SELECT lines FROM event_packs"));
        ++pack[pack.size() / 2];
        must(workspace->write([&](Database &writer) { return insertPack(writer, 1, {1, pack}); }));
        VERIFY_CONTAINS(errorOf(loadEvents(*database, 1)), "damaged");
    }

    void aVeryLongAttemptKeepsItsOrder()
    {
        const Bench bench;
        const auto workspace = must(Workspace::open(writeFormatOne(bench)));
        QList<EventRow> rows;
        for (int turn = 0; turn < 5003; ++turn)
            rows << eventRowOf(event::Waiting{turn});
        must(workspace->write([&](Database &database) {
            return insertEventRows(database, 2, rows << eventRowOf(event::Ended()));
        }));
        const auto waits = eventsOf<event::Waiting>(must(loadEvents(*must(workspace->reader()), 2)));
        QCOMPARE(waits.size(), 5003);
        QVERIFY(std::ranges::is_sorted(waits, {}, &event::Waiting::turn));
    }

    void onlyWhatNeedNotSurviveAPowerCutSkipsTheDisk()
    {
        Bench bench;
        for (const Survives survives :
             {Survives::Crash, Survives::PowerCut, Survives::Crash, Survives::PowerCut}) {
            int level = 0;
            must(bench.workspace()->write(
                [&](Database &database) -> Result<void> {
                    level = DWB_TRY(database.value<int>("PRAGMA synchronous"));
                    return {};
                },
                survives));
            QCOMPARE(level, survives == Survives::Crash ? 1 : 2);
        }
    }

    void aFailingWriteSinksNoOther()
    {
        Bench bench;
        const qint64 attempt = startAttempt(bench);
        std::vector<std::unique_ptr<QThread>> threads(8);
        for (auto &thread : threads) {
            thread.reset(QThread::create([&] {
                for (int round = 0; round < 20; ++round) {
                    must(append(bench, attempt, event::AgentMessage{"kept"}));
                    std::ignore = bench.workspace()->write([&](Database &database) -> Result<void> {
                        must(appendEvent(database, attempt, event::AgentMessage{"undone"}));
                        return cancelled();
                    });
                }
            }));
            thread->start();
        }
        for (const auto &thread : threads)
            thread->wait();
        QCOMPARE(bench.episode().events.size(), 160);
        QCOMPARE(bench.episode().episode.turns, 160);
    }
};

DWB_TEST(WorkspaceTest)
#include "tst_workspace.moc"
