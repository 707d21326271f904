#include "support/bench.h"

#include <QDir>
#include <QScopeGuard>

using namespace dwb;
using namespace dwb::test;

class WorkingCopyTest : public QObject
{
    Q_OBJECT

    std::unique_ptr<Sandbox> create(const Task &task)
    {
        return must(m_bench.sandboxes()->create(task, Network::Off, m_never));
    }

    QString inside(const Sandbox &sandbox, const QString &script)
    {
        return QString::fromUtf8(
            must(runChecked(sandbox.wrap({"/bin/bash", "-ec", script}), {}, m_never, script)));
    }

    Bench m_bench;
    Cancellation m_never;

private slots:
    void historyEndsAtTheBaseCommit_data()
    {
        QTest::addColumn<QString>("scheme");
        QTest::newRow("path") << "";
        QTest::newRow("URL") << "file://";
    }

    void historyEndsAtTheBaseCommit()
    {
        QFETCH(QString, scheme);
        Task task = m_bench.task();
        task.repoUrl.prepend(scheme);
        task.setupCommand = ": " + scheme;
        const auto sandbox = create(task);
        QCOMPARE(
            inside(*sandbox, "git log --all --reflog --format=%s; git tag; git remote; git status --short"),
            "Add a test\nStart\nv1\n");
        VERIFY_LACKS(inside(*sandbox, "git cat-file --batch-all-objects --batch"), "MARKER");
    }

    void aUsedCopyComesBackAsNew_data()
    {
        QTest::addColumn<QString>("script");
        for (
            const char *script :
            {"cp -p a/f /tmp/f; echo 2 >a/f; touch -r /tmp/f a/f", "mv a t; mv b a; mv t b",
             "rm -r a; ln -s /etc a", "rm link; mkdir link; touch link/x",
             "rm a/f; mkdir -p a/f/g; mkfifo b/pipe", "chmod 700 a/deep .; chmod +x b/f", "ln a/f b/twin",
             "rm -rf .git greeting.py", "chmod 0 a", "touch $'a/deep/new\\n\\xff'; rm 'a/deep/-x y'",
             "rmdir empty",
             R"(python3 -c 'import mmap; f = open("b/f", "r+b"); m = mmap.mmap(f.fileno(), 0); m[0] = m[0] + 1')"})
            QTest::newRow(script) << script;
    }

    void aUsedCopyComesBackAsNew()
    {
        QFETCH(QString, script);
        Task task = m_bench.task();
        task.setupCommand =
            "mkdir -p a/deep b empty; echo 1 >a/f; echo 3 >b/f; touch 'a/deep/-x y'; ln -s a/f link";
        const auto provider = m_bench.sandboxes();
        const QString listing = R"(find . -printf '%p %y %m %l %T@\n' -type f -exec md5sum {} + | sort)";
        const auto first = must(provider->createKept(task, "first", m_never));
        const QString fresh = inside(*first, listing);
        const QString untouchedFile = inside(*first, "stat -c '%i %w' test_greeting.py");
        const bool isTracked = first->isUntouched();
        inside(*first, script);
        QVERIFY(!first->isUntouched());
        const QString lastChange = inside(*first, "stat -c %.9Z test_greeting.py").trimmed();
        provider->discard(task, "first");

        const auto second = must(provider->createKept(task, "second", m_never));
        QCOMPARE(inside(*second, listing), fresh);
        QCOMPARE(inside(*second, withArgs("find . -type f ! -newerct @%1", lastChange)), "");
        if (isTracked && script != "chmod 0 a")
            QCOMPARE(inside(*second, "stat -c '%i %w' test_greeting.py"), untouchedFile);
        provider->discard(task, "second");
        provider->release(task, false);
        QCOMPARE(QDir(m_bench.path("cache/work")).entryList({"spare-*"}), QStringList());
    }

    void anAgentNeverGetsACopyThatTestsHaveUsed()
    {
        const auto provider = m_bench.sandboxes();
        const QString identity = "stat -c '%i %w' greeting.py";
        const QString tested =
            inside(*must(provider->create(m_bench.task(), Network::Off, m_never)), identity);
        QVERIFY(inside(*must(provider->createKept(m_bench.task(), "agent", m_never)), identity) != tested);
        provider->sweep({});
    }

    void aFileThatWasNotUtf8BeforeIsFoundToo()
    {
        const QString makeRepository = R"(git init -q; printf 'caf\351\nold\n' | tee edited mended >deleted
            echo é >text; git add .; git -c user.name=t -c user.email=t@localhost commit -qm Start)";
        host(m_bench.path({}), "mkdir latin; cd latin; " + makeRepository);
        const Task task{.id = "latin", .baseCommit = "HEAD", .repoUrl = m_bench.path("latin")};
        const auto agent = create(task);
        inside(*agent, "sed -i s/old/new/ edited; echo cafe >mended; rm deleted; echo ü >>text");
        const QString patch = must(takePatch(*agent, m_never)).diff;
        QCOMPARE(patch.count("GIT binary patch"), 3);
        VERIFY_CONTAINS(patch, "+ü");
    }

    void everyKindOfChangeSurvivesThePatch()
    {
        const QString fingerprint =
            R"(find . -path ./.git -prune -o ! -type d -printf '%p %y %m %l\n' -type f -exec md5sum {} + | sort)";
        const auto agent = create(m_bench.task());
        inside(*agent, R"(mv greeting.py 'new name.py'; chmod +x test_greeting.py; ln -s /etc/passwd link
            printf 'caf\351\n' > 'latin é[1].txt'; printf '\0\1\2' > binary; printf 'a\r\nb' > crlf; touch empty
            echo '* text=auto' > .gitattributes; git add -A; git commit -qm 'The agent commits')");
        const QString expected = inside(*agent, fingerprint);
        const QString patch = must(takePatch(*agent, m_never)).diff;

        const auto grader = create(m_bench.task());
        must(runChecked(grader->script("apply_patch.sh"), {.input = patch.toUtf8()}, m_never, patch));
        QCOMPARE(inside(*grader, fingerprint), expected);
    }

    void theAgentsGitHasNoSayInThePatch()
    {
        const auto sandbox = create(m_bench.task());
        inside(*sandbox,
               R"(echo '# changed' >> greeting.py; echo greeting.py >> .git/info/exclude; git init -q nested
            for scope in --local --global; do git config $scope core.fsmonitor 'touch /testbed/ran'; git config $scope diff.noprefix true; done)");
        const QString patch = must(takePatch(*sandbox, m_never)).diff;
        VERIFY_CONTAINS(patch, "+++ b/greeting.py");
        QCOMPARE(inside(*sandbox, "test ! -e ran && rm -rf .git && echo clean"), "clean\n");
        QCOMPARE(must(takePatch(*sandbox, m_never)).diff, patch);
    }

    void forcedFilesCountAndHugeOnesAreLeftOut()
    {
        const auto sandbox = create(m_bench.task());
        inside(*sandbox, "mkdir build; echo 1 > build/wanted; echo 2 > build/litter; echo 3 > a.pyc; "
                         "git add -f build/wanted a.pyc; seq 3000000 > huge.log; chmod a-w /tmp");
        const event::Patch patch = must(takePatch(*sandbox, m_never));
        QCOMPARE(patch.diff.count("diff --git"), 1);
        VERIFY_CONTAINS(patch.diff, "+++ b/build/wanted");
        QCOMPARE(patch.leftOut, "huge.log");
    }

    void setUpRunsOnceAndStaysOutOfThePatch()
    {
        Task task = m_bench.task();
        task.setupCommand =
            R"(mkdir build $DWB_ENV/bin; echo x > build/out; echo x > generated.py; echo '# set up' >> greeting.py
            printf '#!/bin/sh\necho %s\n' $RANDOM$RANDOM > $DWB_ENV/bin/stamp; chmod +x $DWB_ENV/bin/stamp)";
        const auto first = create(task);
        inside(*first, "git clean -fd");
        QCOMPARE(must(takePatch(*first, m_never)).diff, "");
        inside(*first, "rm .gitignore generated.py; ! touch $DWB_ENV/x 2>/dev/null");
        VERIFY_LACKS(must(takePatch(*first, m_never)).diff, "build/out");
        const auto second = create(task);
        QCOMPARE(inside(*second, "test -e generated.py; stamp"), inside(*first, "stamp"));
    }

    void namesWhatIsWrongWithATask()
    {
        const auto problemOf = [&](const Task &task) {
            return errorOf(m_bench.sandboxes()->create(task, Network::Off, m_never));
        };
        Task task = m_bench.task();
        task.setupCommand = "echo no such package >&2; exit 9";
        for (int tries = 0; tries < 2; ++tries)
            QCOMPARE(problemOf(task), "The task's setup_command failed. Exit status 9.\nno such package");
        task.baseCommit = "0123abc";
        VERIFY_CONTAINS(problemOf(task), "Cannot find the commit 0123abc");
        task.repoUrl.clear();
        VERIFY_CONTAINS(
            errorOf(SandboxProvider::open("bubblewrap", {.cache = m_bench.path("cache")}, {task})),
            "runs only in its image");
    }

    void removingACopyFollowsNoLink()
    {
        const QString precious = m_bench.write("precious/file", "kept");
        inside(*create(m_bench.task()),
               "ln -s " + m_bench.path("precious") + " link; mkdir -p locked/in; chmod 0 locked");
        QVERIFY(QFile::exists(precious));
        QVERIFY(QDir(m_bench.path("cache/work")).isEmpty(QDir::Dirs | QDir::NoDotAndDotDot));
    }

    void refusesWithoutAWorkingSandbox()
    {
        const auto restore = qScopeGuard([path = qgetenv("PATH")] { qputenv("PATH", path); });
        qputenv("PATH", m_bench.path("bin").toUtf8());
        const SandboxSettings folders{.cache = m_bench.path("cache")};
        VERIFY_CONTAINS(errorOf(SandboxProvider::open("auto", folders, {m_bench.task()})),
                        "bubblewrap is not installed");
        QFile::setPermissions(
            m_bench.write("bin/bwrap", "#!/bin/sh\necho 'uid map: Permission denied' >&2; exit 1\n"),
            QFile::ReadOwner | QFile::ExeOwner);
        VERIFY_CONTAINS(errorOf(SandboxProvider::open("auto", folders, {m_bench.task()})),
                        "uid map: Permission denied");
        VERIFY_CONTAINS(errorOf(SandboxProvider::open("auto", folders, {m_bench.task()})), "AppArmor");
    }
};

DWB_TEST(WorkingCopyTest)
#include "tst_working_copy.moc"
