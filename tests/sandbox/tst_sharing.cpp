#include "support/bench.h"

using namespace dwb;
using namespace dwb::test;

// What tasks of one repository share under bubblewrap: older history, and one run of their set-up.
class SharingTest : public QObject
{
    Q_OBJECT

    QString inside(const Task &task, const QString &script)
    {
        const auto sandbox = must(m_bench.sandboxes()->create(task, Network::Off, m_never));
        return QString::fromUtf8(
            must(runChecked(sandbox->wrap({"/bin/bash", "-ec", script}), {}, m_never, script)));
    }

    Task taskAt(const QString &repository, const QString &revision) const
    {
        Task task = m_bench.task();
        task.repoUrl = m_bench.path(repository);
        task.baseCommit = host(task.repoUrl, "git rev-parse " + revision).trimmed();
        return task;
    }

    Task sharingSetup(const QString &revision, const QString &command) const
    {
        Task task = taskAt("project", revision);
        task.setupCommand = command;
        task.otherColumns["setup_commit"] = host(task.repoUrl, "git rev-parse base").trimmed();
        return task;
    }

    Bench m_bench;
    Cancellation m_never;

private slots:
    void initTestCase()
    {
        // Commit N holds the text "version N." and has the tag vN.
        host(m_bench.path({}), R"sh(git init -q -b main long && cd long
            for n in $(seq 650); do
                printf 'commit refs/heads/main\nmark :%d\ncommitter t <t@t> %d +0000\ndata 0\n' $n $n
                printf 'M 644 inline file\ndata <<END\nversion %d.\nEND\n' $n
                printf 'tag v%d\nfrom :%d\ntagger t <t@t> %d +0000\ndata 0\n' $n $n $n
            done | git fast-import --quiet
            git clone -q --depth 420 file://$PWD ../shallow)sh");
    }

    void aTaskGetsAllOfItsPastAndNothingLater_data()
    {
        QTest::addColumn<int>("number");
        for (const int number : {1, 199, 200, 201, 450, 650})
            QTest::addRow("commit %d", number) << number;
    }

    void aTaskGetsAllOfItsPastAndNothingLater()
    {
        QFETCH(int, number);
        const Task task = taskAt("long", withArgs("v%1^{commit}", number));
        const QString survey = "git fsck --no-dangling; git describe; git rev-list --count HEAD; "
                               "git cat-file --batch-all-objects --batch-check | wc -l";
        // Each commit brings a tree, a file and a tag.
        QCOMPARE(inside(task, survey), withArgs("v%1\n%1\n%2\n", number, 4 * number));
    }

    void olderHistoryIsStoredOnce()
    {
        const QString sharedPacks = "find /opt/baseline -name '*.pack' -links +1 -printf '%i\n' | sort";
        const QString ofFirst = inside(taskAt("long", "main~200"), sharedPacks);
        QCOMPARE(ofFirst.count('\n'), 2);
        QCOMPARE(inside(taskAt("long", "main~100"), sharedPacks), ofFirst);
    }

    void aShallowCloneGivesTheHistoryThatItHas()
    {
        QCOMPARE(inside(taskAt("shallow", "main~10"), "git fsck --no-dangling; git rev-list --count HEAD"),
                 "410\n");
    }

    void tasksWithOneSetupCommitShareOneRun()
    {
        const QString command = "echo $RANDOM$RANDOM | tee $DWB_ENV/stamp >made.txt";
        const QString stamps = "cat $DWB_ENV/stamp made.txt";
        QCOMPARE(inside(sharingSetup("main", command), stamps), inside(sharingSetup("v1", command), stamps));
    }

    void aSharedSetupLeavesTheTasksOwnFiles()
    {
        const Task task = sharingSetup("v1", "echo made >made.txt; echo cache/ >>.gitignore");
        QCOMPARE(inside(task, "ls; cat .gitignore; git status --short"),
                 "greeting.py\nmade.txt\nbuild/\ncache/\n");
    }

    void aSetupThatDoesNotFitTheTaskIsNamed()
    {
        const Task task = sharingSetup("main", "sed -i s/Hello/Hi/ greeting.py");
        VERIFY_CONTAINS(errorOf(m_bench.sandboxes()->prepare(task, m_never)), "does not fit its base_commit");
    }
};

DWB_TEST(SharingTest)
#include "tst_sharing.moc"
