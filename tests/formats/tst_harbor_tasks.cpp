#include "base/file_set.h"
#include "formats/input/harbor_tasks.h"
#include "formats/input/task_rows.h"
#include "support/harbor_folder.h"

#include <QTemporaryDir>

using namespace dwb;
using namespace dwb::test;

class HarborTasksTest : public QObject
{
    Q_OBJECT

    using Files = QMap<QString, QString>;

    TaskFile read(const Files &changes = {}) const
    {
        writeHarborTask(m_folder->filePath("set/greet"), changes);
        return must(readHarborTasks(m_folder->filePath("set")));
    }

    std::unique_ptr<QTemporaryDir> m_folder;

private slots:
    void init() { m_folder = std::make_unique<QTemporaryDir>(); }

    void theInstructionIsTheIssue()
    {
        const Task task = read().tasks.value(0);
        QCOMPARE(task.id, "greet");
        QCOMPARE(task.issue, "Write Ahoy to /app/greeting.txt. ISSUE_MARKER\n");
        QCOMPARE(task.difficulty, "easy");
    }

    void aTaskIsAnOrdinaryRow()
    {
        const Task task = read().tasks.value(0);
        QCOMPARE(must(taskFromRow(taskToRow(task))), task);
    }

    void bytesAndModesAreKept()
    {
        const FileSet data{{"data/a.bin", {QByteArray("\xff\0", 2)}}, {"run", {"\xEF\xBB\xBFx\r\n", true}}};
        must(writeFileSet(m_folder->filePath("set/greet/tests"), data));
        FileSet kept = must(fileSetFromJson(read().tasks.value(0).otherColumns.value("verifier_files")));
        kept.remove("test.sh");
        QCOMPARE(kept, data);
    }

    void settingsBecomeColumns_data()
    {
        QTest::addColumn<Files>("changes");
        QTest::addColumn<QString>("column");
        QTest::addColumn<QJsonValue>("expected");
        const auto add = [](const char *what, const Files &changes, const char *column,
                            const QJsonValue &value) { QTest::newRow(what) << changes << column << value; };
        const QJsonValue absent(QJsonValue::Undefined);
        add("name", {{"task.toml", "task.name = 'acme/hi'"}}, "instance_id", "acme/hi");
        add("image", {{"task.toml", "environment.docker_image = 'a/b:1'"}}, "image", "a/b:1");
        add("workdir", {{"task.toml", "environment.workdir = '/srv/x/'"}}, "workdir", "/srv/x");
        add("last stage", {{"environment/Dockerfile", "FROM a\nWORKDIR /a\nFROM b\n"}}, "workdir", absent);
        add("Windows", {{"environment/Dockerfile", "FROM a\r\nWORKDIR /a\r\nRUN b\r\n"}}, "workdir", "/a");
        add("waits", {{"environment/Dockerfile", R"(ENTRYPOINT ["sh", "-c", "sleep infinity"])"}},
            "instance_id", "greet");
        add("online", {}, "test_network", true);
        add("offline", {{"task.toml", "environment.allow_internet = false"}}, "test_network", absent);
        add("verifier offline", {{"task.toml", "verifier.network_mode = 'no-network'"}}, "test_network",
            absent);
        add("default", {{"task.toml", "environment.env.A = '${HOME:-b}'"}}, "image_variables",
            QJsonObject{{"A", "b"}});
        add("uploads",
            {{"task.toml", "environment.docker_image = 'a'"},
             {"environment/Dockerfile", {}},
             {"environment/x", "y"}},
            "image_files", QJsonObject{{"Dockerfile", "FROM a\nCOPY files/ ./\n"}, {"files/x", "y"}});
    }

    void settingsBecomeColumns()
    {
        QFETCH(Files, changes);
        QFETCH(QString, column);
        QFETCH(QJsonValue, expected);
        const TaskFile file = read(changes);
        QCOMPARE(file.tasks.size(), 1);
        QCOMPARE(taskToRow(file.tasks.first()).value(column), expected);
    }

    void whatCannotRunIsRefusedByName_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("reason");
        const auto add = [](const char *name, const QString &text, const char *reason) {
            QTest::newRow(reason) << name << text << reason;
        };
        const char *compose = "environment/docker-compose.yaml";
        add(compose, "services: {main: {}, db: {image: a}}", "sidecar containers: db.");
        add(compose, "services: {main: {privileged: true}}", "Docker Compose: privileged.");
        add(compose, "services: [", "docker-compose.yaml");
        add("task.toml", "environment.gpus = 1", "a GPU");
        add("task.toml", "environment.os = 'Windows'", "Windows");
        add("task.toml", "[[steps]]\nname = 'a'", "several steps");
        add("task.toml", "[[environment.mcp_servers]]\nname = 'a'", "MCP servers");
        add("task.toml", "environment.healthcheck.command = 'a'", "keeps running");
        add("task.toml", "verifier.environment_mode = 'separate'", "an image of its own");
        add("task.toml", "environment.network_mode = 'allowlist'", "only some hosts");
        add("task.toml", "verifier.env.KEY = '${JUDGE_KEY}'", "variable JUDGE_KEY");
        add("task.toml", "\n= 1", "task.toml, line 2");
        add("environment/Dockerfile", "FROM a\nWORKDIR /\n", "cannot be \"/\"");
        add("environment/Dockerfile", "FROM a\nENTRYPOINT [\"/start.sh\"]", "ENTRYPOINT to run: /start.sh");
        add("environment/Dockerfile", {}, "neither a docker_image");
        add("tests/test.sh", {}, "tests/test.sh is missing");
        add("instruction.md", " ", "instruction.md is missing or empty");
    }

    void whatCannotRunIsRefusedByName()
    {
        QFETCH(QString, name);
        QFETCH(QString, text);
        QFETCH(QString, reason);
        const UnusableTask refused = read({{name, text}}).unusable.value(0);
        QCOMPARE(refused.place, "set/greet");
        VERIFY_CONTAINS(refused.reason, reason);
    }

    void aTaskWithoutItsSettingsIsListed()
    {
        writeHarborTask(m_folder->filePath("set/other"));
        QVERIFY(QFile::remove(m_folder->filePath("set/other/task.toml")));
        QCOMPARE(read().unusable.value(0).reason, "task.toml is missing or empty.");
    }

    void aLinkCannotPickUpTheUsersFiles()
    {
        must(writeFile(m_folder->filePath("private"), "key"));
        writeHarborTask(m_folder->filePath("set/greet"));
        QVERIFY(QFile::link(m_folder->filePath("private"), m_folder->filePath("set/greet/tests/key")));
        VERIFY_CONTAINS(read().unusable.value(0).reason, "nor a link to a file inside");
    }

    void aPathOutsideTheWorkingFolderIsWarnedOf()
    {
        QCOMPARE(read().warnings, QStringList());
        VERIFY_CONTAINS(
            read({{"instruction.md", "Fix /app/a.py, and write `/tmp/answer.txt`."}}).warnings.value(0),
            "greet (/tmp/answer.txt)");
    }
};

DWB_TEST(HarborTasksTest)
#include "tst_harbor_tasks.moc"
