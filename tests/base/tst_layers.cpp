#include "base/files.h"
#include "support/bench.h"

#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;

// The build's check of what the folders of src/ include.
class LayersTest : public QObject
{
    Q_OBJECT

private slots:
    void includesAreChecked_data()
    {
        QTest::addColumn<QString>("includedByKit");
        QTest::addColumn<QString>("complaint");
        QTest::newRow("its own folder") << "ui/kit/other.h" << "";
        QTest::newRow("a layer that it uses") << "core/task.h" << "";
        QTest::newRow("a layer that it does not use") << "cli/command.h" << "includes from cli";
        QTest::newRow("a circle of two") << "ui/page/page.h" << "in a circle";
        QTest::newRow("a circle of three") << "ui/shell/window.h" << "in a circle";
    }

    void includesAreChecked()
    {
        QFETCH(QString, includedByKit);
        QFETCH(QString, complaint);
        const Bench bench;
        const QStringList sources{
            bench.write("src/ui/shell/window.h", "#include \"ui/page/page.h\"\n"),
            bench.write("src/ui/page/page.h", "#include \"ui/kit/kit.h\"\n"),
            bench.write("src/ui/kit/kit.h", "#include \"" + includedByKit.toUtf8() + "\"\n")};
        const QString script = withArgs("cmake_minimum_required(VERSION 3.25)\n"
                                        "set(PROJECT_SOURCE_DIR \"%1\")\n"
                                        "include(\"" DWB_TEST_SOURCES "/../cmake/Includes.cmake\")\n"
                                        "dwb_check_includes(ui core \"%2\")\n",
                                        QDir::cleanPath(bench.path({})), sources.join(';'));
        const ProcessResult checked = must(
            runProcess({DWB_CMAKE, {"-P", bench.write("check.cmake", script.toUtf8())}}, {}, Cancellation()));
        QCOMPARE(checked.exitCode == 0, complaint.isEmpty());
        VERIFY_CONTAINS(checked.errors.simplified(), complaint);
    }

    // Two types of one name in different folders link without a word, and then share one destructor.
    void noTwoHeadersDefineTheSameName()
    {
        static const QRegularExpression definition(R"(^(?:struct|class|enum class) (\w+)(?:$| [:{f]))",
                                                   QRegularExpression::MultilineOption);
        QStringList names;
        QDirIterator headers(DWB_TEST_SOURCES "/../src", {"*.h"}, QDir::Files, QDirIterator::Subdirectories);
        while (headers.hasNext()) {
            const QString text = must(readFile(headers.next()));
            const QString space = QRegularExpression(R"(namespace (dwb\S*))").match(text).captured(1);
            for (const QRegularExpressionMatch &match : definition.globalMatch(text))
                names << space + "::" + match.captured(1);
        }
        QCOMPARE_GT(names.size(), 100);
        names.sort();
        const auto twice = std::ranges::adjacent_find(names);
        QCOMPARE(twice == names.end() ? QString() : *twice, QString());
    }
};

DWB_TEST(LayersTest)
#include "tst_layers.moc"
