#include "base/files.h"
#include "base/text.h"
#include "grading/grader.h"
#include "sandbox/build_notes.h"
#include "sandbox/build_sources.h"
#include "sandbox/micromamba.h"
#include "support/bench.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

namespace {

// The fix needs a package that the lock lacks, so it passes only if the install step runs after the patch.
constexpr auto makeShipClone = R"sh(
git init -q -b main clones/ship && cd clones/ship
echo 'from setuptools import setup; setup(name="ship", py_modules=["ship"], install_requires=[])' >setup.py
echo 'def flag(): return "none"' >ship.py
echo 'mode = plain' >settings.txt
echo '*.egg-info/' >.gitignore
printf 'import ship, six\ndef test_text(): assert isinstance(ship.flag(), str)\n' >test_ship.py
git add . && git commit -qm Start
git commit -q --allow-empty -m Later
sed -i 's/\[\]/["idna"]/' setup.py
echo 'import idna; flag = lambda: idna.encode("sea").decode()' >ship.py
echo 'def test_flag(): assert ship.flag() == "sea"' >>test_ship.py
git commit -qam FIX_MARKER
)sh";

// As `conda env export` writes it, with the builds of another channel and a pin of the project itself.
constexpr auto shipLock = R"(name: testbed
channels:
  - defaults
dependencies:
  - iniconfig=0.0.99=pyhd3eb1b0_0
  - libgcc-ng=11.2.0=h1234567_1
  - pip=24.2=py39h06a4308_0
  - pytest=7.4.4=py39h06a4308_0
  - python=3.9.20=he870216_1
  - setuptools=75.1.0=py39h06a4308_0
  - wheel=0.44.0=py39h06a4308_0
  - pip:
      - Ship==99.0.dev0
      - six==1.16.0
prefix: /opt/miniconda3/envs/testbed
)";

constexpr auto shipConstants = R"(
INSTALL = "python -m pip install --no-build-isolation -e ."
STEPS = ["apt-get update && apt-get install -y no-such-program", "sed -i s/plain/loud/ settings.txt"]
MAP_REPO_VERSION_TO_SPECS_PY = {"crew/ship": {
    "1.0": {"pre_install": STEPS, "install": INSTALL},
    "2.0": {"pre_install": ["echo the mast broke; false", "true"], "install": INSTALL},
}}
)";

constexpr auto shipEvalScript = R"(source /opt/miniconda3/bin/activate
conda activate testbed
python -m pip install --no-build-isolation -e .
: '>>>>> Start Test Output'
pytest -rA test_ship.py
: '>>>>> End Test Output'
)";

} // namespace

// These use the real micromamba, conda-forge and PyPI.
class BuiltEnvironmentsTest : public QObject
{
    Q_OBJECT

    Task shipTask(int number, const QString &revision = "main^") const
    {
        const QString clone = m_bench.path("clones/ship");
        return {.id = withArgs("crew__ship-%1", number),
                .repo = "crew/ship",
                .version = "1.0",
                .baseCommit = host(clone, "git rev-parse " + revision).trimmed(),
                .issue = "The flag is missing.",
                .goldPatch = host(clone, "git diff main^ main setup.py ship.py"),
                .testPatch = host(clone, "git diff main^ main test_ship.py"),
                .failToPass = {"test_ship.py::test_flag"},
                .passToPass = {"test_ship.py::test_text"},
                .logParser = "pytest",
                .otherColumns = {{"eval_script", shipEvalScript}}};
    }

    void writeLock(int number, const QByteArray &content) const
    {
        m_bench.write(
            withArgs("swebench/swebench/resources/swebench-og/crew__ship/%1/environment.yml", number),
            content);
    }

    SandboxSettings settings() const
    {
        return {.cache = m_bench.path("test.dwb.cache"),
                .scratch = m_bench.path("test.dwb.cache/work/trial")};
    }

    QString asAgent(const Task &task, const QString &script)
    {
        m_sandboxes->sweep({});
        const auto sandbox = must(m_sandboxes->createKept(task, "agent", m_never));
        const Command command = sandbox->wrap({"/bin/bash", "-ec", sandbox->activation() + '\n' + script});
        return QString::fromUtf8(must(runChecked(command, {}, m_never, script)));
    }

    Verdict calibrate(const Task &task, const QString &patch)
    {
        return must(Grader(*m_sandboxes, std::chrono::minutes(5), m_never).calibrate(task, patch));
    }

    Bench m_bench;
    Cancellation m_never;
    std::unique_ptr<SandboxProvider> m_sandboxes;

private slots:
    void initTestCase()
    {
        const QString programs = m_bench.path("test.dwb.cache/shared/python-programs");
        if (const Result<QString> micromamba = findMicromamba(programs, Cancellation()); !micromamba)
            QSKIP(qPrintable(micromamba.error().message));
        host(m_bench.path({}), makeShipClone);
        m_bench.write("swebench/swebench/harness/constants/python.py", shipConstants);
        writeLock(1, shipLock);
        // Other builds of the same versions are the same environment.
        writeLock(2, QByteArray(shipLock).replace("h06a4308_0", "h06a4308_1"));
        must(saveBuildSources({m_bench.path("swebench"), m_bench.path("clones")}));
        m_sandboxes = must(SandboxProvider::open("bubblewrap", settings(), {shipTask(1)}));
    }

    void theInstallStepRunsAfterThePatch()
    {
        const Verdict verdict = calibrate(shipTask(1), shipTask(1).goldPatch);
        QVERIFY2(verdict.resolved(), qPrintable(verdict.log));
    }

    void whatATestRunInstalledIsGoneAfterIt()
    {
        QCOMPARE(asAgent(shipTask(1), "python -c 'import idna' 2>/dev/null || echo gone"), "gone\n");
    }

    void theUntouchedTreeFailsOnlyTheNewTest()
    {
        const Verdict verdict = calibrate(shipTask(1), {});
        QCOMPARE(verdict.failToPass.failure, QStringList{"test_ship.py::test_flag"});
        QCOMPARE(verdict.passToPass.success, QStringList{"test_ship.py::test_text"});
    }

    void testsThatCannotStartShowTheirLogWithoutColours()
    {
        Task task = shipTask(1);
        task.otherColumns["eval_script"] =
            QString(shipEvalScript).replace("pytest -rA test_ship.py", R"(printf '\e[31mno\e[0m runner\n')");
        const Grader grader(*m_sandboxes, std::chrono::minutes(5), m_never);
        const QString error = errorOf(grader.calibrate(task, task.goldPatch));
        VERIFY_CONTAINS(error, "even with the gold patch. Their log ends:");
        VERIFY_CONTAINS(error, "no runner");
    }

    void theAgentHasTheLockedVersions()
    {
        const QString versions = "python -V; pytest --version; cd /; python -c 'import six, ship; "
                                 "print(six.__version__, ship.__file__)'";
        QCOMPARE(asAgent(shipTask(1), versions), "Python 3.9.20\npytest 7.4.4\n1.16.0 /testbed/ship.py\n");
    }

    void aLinkToPythonSeesTheTasksPackages()
    {
        const QString script = "ln -s $(command -v python) /tmp/python; cd /; /tmp/python -c 'import ship; "
                               "print(ship.__file__)'";
        QCOMPARE(asAgent(shipTask(1), script), "/testbed/ship.py\n");
    }

    void theAgentCannotChangeWhatIsShared()
    {
        QCOMPARE(asAgent(shipTask(1), "for folder in /opt/env $CONDA_PREFIX; do test ! -w $folder; done; "
                                      "ls /opt/python | wc -l"),
                 "1\n");
    }

    void editsOfTrackedFilesAreCommitted()
    {
        QCOMPARE(asAgent(shipTask(1), "git checkout -q .; cat settings.txt; git log --all --format=%s"),
                 "mode = loud\nSet up the environment\nLater\nStart\n");
    }

    void filesThatSetupLeftAloneAreNotStoredAgain()
    {
        // The baseline has the changed file and its tree already, so only the commit itself is new.
        QCOMPARE(asAgent(shipTask(1), "git count-objects | cut -d' ' -f1"), "1\n");
    }

    void theUsualLocaleIsThere()
    {
        const QString script =
            "LC_ALL=en_US.UTF-8 python -c 'import locale; print(locale.setlocale(locale.LC_ALL, \"\"))'";
        QCOMPARE(asAgent(shipTask(1), script), "en_US.UTF-8\n");
    }

    void tasksWithTheSameVersionsShareABase()
    {
        QCOMPARE(asAgent(shipTask(2, "main~2"), "echo $CONDA_PREFIX"),
                 asAgent(shipTask(1), "echo $CONDA_PREFIX"));
        QCOMPARE_LT(must(readBuildNote(settings().cache, shipTask(2, "main~2"))).bytes, 2000000);
    }

    void whatDiffersFromTheLockIsNoted()
    {
        must(m_sandboxes->prepare(shipTask(1), m_never));
        QStringList names;
        const BuildNote note = must(readBuildNote(settings().cache, shipTask(1)));
        for (const QJsonValue difference : note.differences)
            names << difference["name"].toString();
        QCOMPARE(names, (QStringList{"iniconfig", "no-such-program"}));
    }

    void aPreparedEnvironmentNeedsNoSources()
    {
        const Task task = shipTask(1);
        must(m_sandboxes->prepareForOthers(task, [](const QString &) {}, m_never));
        host(m_bench.path({}), "mkdir away; mv clones swebench test.dwb.cache away");
        const auto restore = qScopeGuard([&] { host(m_bench.path({}), "mv away/* .; rmdir away"); });
        const SandboxSettings node{.cache = m_bench.path("node"),
                                   .scratch = m_bench.path("node/work"),
                                   .prepared = m_bench.path("away/test.dwb.cache")};
        const auto sandboxes = must(SandboxProvider::open("bubblewrap", node, {task}));
        const Verdict verdict =
            must(Grader(*sandboxes, std::chrono::minutes(5), m_never).calibrate(task, task.goldPatch));
        QVERIFY2(verdict.resolved(), qPrintable(verdict.log));
        QVERIFY(!QFile::exists(node.cache + "/shared"));
    }

    void aRunSaysThatItsEnvironmentsWereBuilt()
    {
        m_bench.import({shipTask(1)});
        m_bench.run({.name = "trial",
                     .suite = "own",
                     .tasks = {"crew__ship-1"},
                     .agents = {"gold"},
                     .sandbox = "bubblewrap"});
        QCOMPARE(m_bench.episode().episode.resolved, true);
        VERIFY_CONTAINS(m_bench.runs().first().run.provenance["sandbox"].toString(),
                        "not the official images");
    }

    void aVerdictSaysThatItsEnvironmentWasBuilt()
    {
        const Verdict verdict = must(Grader(*m_sandboxes, {}, m_never).grade(shipTask(1), {}));
        VERIFY_CONTAINS(verdict.grader, "in built environments");
    }

    void anExperimentKeepsToBuiltEnvironmentsWhenAnEngineAppears()
    {
        SandboxSettings resumed = settings();
        resumed.usedBefore = m_sandboxes->description();
        QCOMPARE(must(SandboxProvider::open("auto", resumed, {shipTask(1)}))->description(),
                 resumed.usedBefore);
    }

    void withoutAnEngineTheEnvironmentsAreBuilt()
    {
        const QByteArray path = qgetenv("PATH");
        const auto restore = qScopeGuard([&] { qputenv("PATH", path); });
        host(m_bench.path({}), "mkdir -p no-engines; ln -sf $(command -v bwrap) no-engines/");
        qputenv("PATH", m_bench.path("no-engines").toUtf8());
        QCOMPARE(must(SandboxProvider::open("auto", settings(), {shipTask(1)}))->description(),
                 m_sandboxes->description());
    }

    void aFailureNamesItsCause_data()
    {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no lock") << "1.0" << QByteArray() << "SWE-bench has no lock file for it";
        QTest::newRow("cut lock") << "1.0" << QByteArray("name: testbed") << "is no conda lock file";
        QTest::newRow("other version")
            << "3.0" << QByteArray(shipLock) << "no install steps for version \"3.0\"";
        QTest::newRow("failing step") << "2.0" << QByteArray(shipLock) << "the mast broke";
        QTest::newRow("no such Python")
            << "1.0" << QByteArray(shipLock).replace("3.9.20", "9.9.9") << "conda-forge has no python=9.9";
    }

    void aFailureNamesItsCause()
    {
        QFETCH(QString, version);
        QFETCH(QByteArray, lock);
        QFETCH(QString, cause);
        Task task = shipTask(3);
        task.version = version;
        if (!lock.isEmpty())
            writeLock(3, lock);
        const QString error = errorOf(m_sandboxes->prepare(task, m_never));
        m_sandboxes->release(task, false);
        VERIFY_CONTAINS(error, cause);
    }

    void aDownloadedProgramFollowsRedirects()
    {
        const QByteArray program = "#!/bin/sh\necho ahoy\n";
        const ScriptedEndpoint server(
            QList<HttpReply>{{.status = 302, .headers = "Location: /asset\r\n"}, {.body = program}});
        must(downloadProgram(server.url(), sha256(program), m_bench.path("programs/good"), m_never));
        QCOMPARE(host(m_bench.path("programs"), "./good"), "ahoy\n");
    }

    void aDownloadWithAnotherChecksumIsNotKept()
    {
        const ScriptedEndpoint server(QList<HttpReply>{{.body = "something else"}});
        const QString path = m_bench.path("programs/bad");
        VERIFY_CONTAINS(errorOf(downloadProgram(server.url(), sha256("program"), path, m_never)), "checksum");
        QVERIFY(!QFile::exists(path));
    }
};

DWB_TEST(BuiltEnvironmentsTest)
#include "tst_built_environments.moc"
