#include "base/files.h"
#include "runner/sandboxes.h"
#include "sandbox/build_notes.h"
#include "store/suites.h"
#include "support/fix_history.h"
#include "tasks/suite_editing.h"
#include "tasks/task_origin.h"

using namespace dwb;
using namespace dwb::test;

class MiningTest : public QObject
{
    Q_OBJECT

    Result<Mining> find() const { return findCandidates(*m_bench->workspace(), m_request, Cancellation()); }

    Mining mine(
        const CandidateWatcher &watcher = [](qsizetype, const Candidate &) {},
        const Cancellation &cancellation = Cancellation()) const
    {
        return must(testCandidates(*m_bench->workspace(), m_request, must(find()), watcher, cancellation));
    }

    void makeHistory(const QString &more = {}) { m_request = miningOf(makeFixHistory(*m_bench, more)); }

    // What becomes of one more commit, which the script makes.
    Candidate mineLast(const QString &script, int rounds = 2)
    {
        makeHistory(script);
        m_request.range.revisions = "HEAD~1..HEAD";
        m_request.rounds = rounds;
        return mine().candidates.first();
    }

    static QStringList fatesOf(const Mining &mining)
    {
        QStringList fates;
        for (const Candidate &candidate : mining.candidates) {
            const QStringList states{"waiting", "testing", "accepted", nameOf(candidate.refusal), "in suite"};
            fates << candidate.commit.title() + ": " + states[static_cast<int>(candidate.state)];
        }
        return fates;
    }

    std::unique_ptr<Bench> m_bench;
    MiningRequest m_request;

private slots:
    void init() { m_bench = std::make_unique<Bench>(); }

    void eachCommitIsAcceptedOrRefused()
    {
        makeHistory();
        QCOMPARE(fatesOf(mine()),
                 QStringList({"Fix negate: accepted", "Add half: no-tests", "Explain it: chore",
                              "Fix double: accepted", "Start: unusable"}));
    }

    void aCommitBecomesATask()
    {
        makeHistory();
        const Task task = batchOf(mine()).tasks.first();
        QCOMPARE(task.issue, "Fix double\n\nIt gave its argument back.");
        QCOMPARE(task.failToPass, QStringList{"test_calc.T.test_double"});
        QCOMPARE(task.passToPass, QStringList{"test_calc.T.test_zero"});
        QCOMPARE(task.testCommand, "python3 -m unittest -v test_calc.py");
        QCOMPARE(dateOf(task), QDate(2024, 2, 1));
    }

    void aPullRequestIsOneTaskAsOldAsItsFirstCommit()
    {
        makeHistory();
        const Task task = batchOf(mine()).tasks.last();
        QCOMPARE(task.issue, "Fix negate\n\nTurn the sign\n\nTest the sign");
        QCOMPARE(task.failToPass, QStringList{"test_calc.T.test_negate"});
        QCOMPARE(task.otherColumns["created_at"].toString(), "2024-05-01T12:00:00Z");
        QCOMPARE(task.otherColumns["merged_at"].toString(), "2024-06-01T12:00:00Z");
    }

    void aLongLivedBranchIsMinedCommitByCommit()
    {
        makeHistory("git checkout -q -b stable main~2\n"
                    "echo 'one = 1' >one.py; echo 'import one' >test_one.py; commit 2024-07-01 One\n"
                    "git checkout -q main; git merge -q --no-commit stable\n"
                    "commit 2024-08-01 \"Merge branch 'stable'\"");
        m_request.pattern.setupCommand = "true";
        const Mining mining = must(find());
        QCOMPARE(fatesOf(mining).first(3),
                 QStringList({"Merge branch 'stable': chore", "One: waiting", "Fix negate: waiting"}));
        QCOMPARE(mining.candidates[1].setupCommit, mining.candidates[1].commit.parent);
    }

    void titlesTellChores_data()
    {
        QTest::addColumn<QString>("title");
        QTest::addColumn<bool>("isChore");
        for (const char *title :
             {"chore(deps): newer sums", "Revert \"Fix it\"", "Bump to 2.0", "Release v2.0",
              "Refactor the sums", "[bot] pre-commit autoupdate", "Fix a typo"})
            QTest::newRow(title) << title << true;
        for (const char *title : {"fix: wrong sums", "Release the lock after an error",
                                  "Reverting fails twice", "rename() loses the extension", "Fix typography"})
            QTest::newRow(title) << title << false;
    }
    void titlesTellChores()
    {
        QFETCH(QString, title);
        QFETCH(bool, isChore);
        makeHistory(withArgs("echo >>calc.py; check one True; commit 2024-07-01 '%1'", title));
        QCOMPARE(fatesOf(must(find())).first(), title + (isChore ? ": chore" : ": waiting"));
    }

    void aNamedCommitIsNoChore()
    {
        makeHistory("echo >>calc.py; check one True; commit 2024-07-01 'Refactor it'");
        m_request.range.commits = QStringList{"main"};
        QCOMPARE(fatesOf(must(find())), QStringList{"Refactor it: waiting"});
    }

    void aLargeChangeIsRefusedUntested()
    {
        makeHistory("seq 501 >>calc.py; check one True; commit 2024-07-01 More");
        QCOMPARE(must(find()).candidates.first().reason, "It changes 501 lines of source, more than 500.");
    }

    void testsThatPassedAnywayMakeNoTask()
    {
        const Candidate last = mineLast("echo >>calc.py; check one True; commit 2024-07-01 More");
        QCOMPARE(last.reason, "No test fails without the fix and passes with it.");
    }

    void tooManyFixedTestsMakeNoTask()
    {
        const Candidate last = mineLast(
            "echo 'one = 1' >>calc.py; for n in {1..31}; do check $n one; done; commit 2024-07-01 One");
        VERIFY_CONTAINS(last.reason, "31 tests fail without the fix, more than 30.");
    }

    void manyFailuresWithTheFixMakeNoTask()
    {
        const Candidate last = mineLast("echo 'one = 1' >>calc.py; check one one\n"
                                        "for n in {1..12}; do check $n False; done; commit 2024-07-01 One");
        QCOMPARE(last.reason, "Even with the fix, 12 of 16 tests fail.");
    }

    void whatPassingTestsPrintIsNoFailure()
    {
        makeHistory();
        m_request.pattern.testCommand = "printf 'test_%s (a.B) ... FAIL\\n' {1..20}; python3 -m unittest -v";
        QCOMPARE(batchOf(mine()).tasks.size(), 2);
    }

    // Some of the 200 pass in the first round, and none in all eight, but for one time in 100,000.
    void flakyTestsAloneMakeNoTask()
    {
        const Candidate last = mineLast("echo 'one = 1' >>calc.py; for n in {1..200}; do\n"
                                        "check $n 'one and (random.random() < 0.06 or self.skipTest(1))'\n"
                                        "done; commit 2024-07-01 One",
                                        8);
        QCOMPARE(nameOf(last.refusal), "flaky");
        VERIFY_CONTAINS(last.reason, "Only flaky tests show the fix: test_calc.T.test_");
    }

    void aTestThatWaveredElsewhereIsNotRequired()
    {
        const Mining mining{{{.state = Candidate::State::Accepted, .task = {.passToPass = {"a", "b"}}},
                             {.state = Candidate::State::Refused, .flakyTests = {"a"}}}};
        QCOMPARE(batchOf(mining).tasks.first().passToPass, QStringList{"b"});
    }

    void whatTheGraderWouldNotResolveIsRefused()
    {
        makeHistory();
        m_request.pattern.testCommand += "; false";
        VERIFY_CONTAINS(mine().candidates.first().reason, "The grader would not accept the fix itself");
    }

    void theNameOfATestFileStaysAName()
    {
        makeHistory("echo 'one = 1' >>calc.py; check one one\n"
                    "touch \"test_it's \\$(false).py\"; commit 2024-07-01 One");
        m_request.range.revisions = "HEAD~1..";
        m_request.pattern.testCommand = "ls {{tests}} && python3 -m unittest -v";
        QCOMPARE(fatesOf(mine()), QStringList{"One: accepted"});
    }

    void tasksShareOneSetUpAtTheOldestOfTheirCommits()
    {
        makeHistory();
        m_request.pattern.setupCommand =
            "echo $RANDOM$RANDOM >$DWB_ENV/build; head -c 3000000 /dev/urandom >$DWB_ENV/big";
        const QList<Task> tasks = batchOf(mine()).tasks;
        QCOMPARE(tasks.last().setupCommit(), tasks.first().baseCommit);
        const auto sandboxes = must(openSandboxes(*m_bench->workspace(), {.tasks = tasks}, "look"));
        const Cancellation never;
        const auto buildOf = [&](const Task &task) {
            const auto sandbox = must(sandboxes->create(task, Network::Off, never));
            return must(runChecked(sandbox->wrap({"cat", "/opt/env/build"}), {}, never, {}));
        };
        QCOMPARE(buildOf(tasks.last()), buildOf(tasks.first()));
        QCOMPARE(sharedEnvironmentBytes(m_bench->workspace()->cacheFolder(), never) / 1000000, 3);
    }

    void aRemovedTaskComesBackOnlyIfItsCommitIsNamed()
    {
        makeHistory();
        const Mining first = mine();
        Workspace &workspace = *m_bench->workspace();
        must(workspace.writeFor<Suite>([&](Database &database) {
            return storeSuite(database, {.name = m_request.suiteName}, batchOf(first).tasks);
        }));
        const auto removed =
            std::ranges::find(first.candidates, Candidate::State::Accepted, &Candidate::state);
        must(removeTasks(workspace, m_request.suiteName, {removed->task.id}));
        const Mining again = mine();
        QVERIFY(batchOf(again).tasks.isEmpty());
        VERIFY_CONTAINS(again.candidates[removed - first.candidates.begin()].reason, "was removed");

        m_request.range.commits = {removed->commit.hash};
        QCOMPARE(batchOf(mine()).tasks.size(), 1);
    }

    void aChangedManifestStartsAnotherEnvironment()
    {
        makeHistory("echo six >requirements.txt; commit 2024-07-01 Six\n"
                    "echo 'one = 1' >>calc.py; check one one; commit 2024-08-01 One");
        m_request.pattern.setupCommand = "true";
        const Candidate last = must(find()).candidates.first();
        QCOMPARE(last.setupCommit, last.commit.parent);
    }

    void aCommitThatCannotShareGetsItsOwnSetUp()
    {
        makeHistory();
        m_request.pattern.setupCommand = "ls *.md";
        const Mining mining = mine();
        QCOMPARE(fatesOf(mining).filter("Fix"),
                 QStringList({"Fix negate: accepted", "Fix double: environment"}));
        QCOMPARE(batchOf(mining).tasks.first().setupCommit(), QString());
    }

    void aSetUpThatNeverWorksIsAnError()
    {
        makeHistory();
        m_request.pattern.setupCommand = "echo no such package; false";
        VERIFY_CONTAINS(must(mine().stop).message, "no such package");
    }

    void itStopsWithEnoughTasks()
    {
        makeHistory();
        m_request.mostTasks = 1;
        QCOMPARE(fatesOf(mine()).filter("Fix"), QStringList({"Fix negate: accepted", "Fix double: waiting"}));
    }

    void aCancelKeepsWhatWasAccepted()
    {
        makeHistory();
        m_request.workers = 1;
        Cancellation cancellation;
        const auto cancelAtFirst = [&](qsizetype, const Candidate &candidate) {
            if (candidate.state == Candidate::State::Accepted)
                cancellation.cancel();
        };
        const Mining mining = mine(cancelAtFirst, cancellation);
        QCOMPARE(fatesOf(mining).filter("Fix"), QStringList({"Fix negate: accepted", "Fix double: waiting"}));
        QCOMPARE(must(mining.stop).kind, ErrorKind::Cancelled);
    }

    void aCommitIsNotTestedTwiceUnlessAsked()
    {
        makeHistory("echo >>calc.py; check one True; commit 2024-07-01 More");
        m_request.range.revisions = "HEAD~1..";
        m_request.pattern.testCommand += "; echo $RANDOM$RANDOM";
        const QString log = mine().candidates.first().log;
        QCOMPARE(mine().candidates.first().log, log);
        m_request.testsAgain = true;
        QVERIFY(mine().candidates.first().log != log);
    }

    void whatTheSuiteHasIsLeftAlone()
    {
        makeHistory();
        m_request.mostTasks = 1;
        must(storeTasks(*m_bench->workspace(), batchOf(mine()), "calc"));
        QCOMPARE(fatesOf(must(find())).filter("Fix"),
                 QStringList({"Fix negate: in suite", "Fix double: waiting"}));
    }

    void bothDaysOfARangeAreIncluded()
    {
        makeHistory();
        m_request.range = {.since = QDate(2024, 3, 1), .until = QDate(2024, 4, 1)};
        QCOMPARE(fatesOf(must(find())), QStringList({"Add half: no-tests", "Explain it: chore"}));
    }

    void aFixThatWasWrittenBeforeTheFirstDayIsRefused()
    {
        makeHistory();
        m_request.range = {.since = QDate(2024, 5, 15)};
        const Mining mining = must(find());
        QCOMPARE(fatesOf(mining), QStringList{"Fix negate: unusable"});
        VERIFY_CONTAINS(mining.candidates.first().reason, "written before, on 2024-05-01");
    }

    void testsThatShowNoPassAreRefusedForTheirCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no program") << "no-such-unittest -v" << "program was not found";
        QTest::newRow("no option") << "python3 -m unittest" << "It needs the option -v.";
        QTest::newRow("failure") << "python3 -m unittest -v test_nothing" << "every test fails";
    }
    void testsThatShowNoPassAreRefusedForTheirCause()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        makeHistory();
        m_request.range.revisions = "HEAD~1..HEAD";
        m_request.pattern.testCommand = command;
        VERIFY_CONTAINS(mine().candidates.first().reason, cause);
    }

    void aHistoryThatIsCutSaysSo()
    {
        makeHistory();
        m_request.range.mostCommits = 2;
        VERIFY_CONTAINS(must(find()).warnings.join(' '), "Only the newest 2 commit");
    }

    void aRepositoryMayBeAUrl()
    {
        makeHistory();
        m_request.pattern.repoUrl.prepend("file://");
        QCOMPARE(batchOf(mine()).tasks.size(), 2);
    }

    void aRangeIsNeverAnOption()
    {
        makeHistory();
        m_request.range.revisions = "--all";
        VERIFY_CONTAINS(errorOf(find()), "Cannot find the commit --all");
    }
};

DWB_TEST(MiningTest)
#include "tst_mining.moc"
