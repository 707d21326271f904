#include "analysis/word_changes.h"
#include "base/files.h"
#include "formats/diff.h"
#include "formats/documents/document_writers.h"
#include "grading/log_places.h"
#include "store/episodes.h"
#include "store/events.h"
#include "store/verdicts.h"
#include "support/bench.h"
#include "support/imports.h"
#include "tasks/task_import.h"

#include <QDirIterator>

using namespace dwb;
using namespace dwb::test;

class ReadingFormatsTest : public QObject
{
    Q_OBJECT

    static QStringList countsOf(const Diff &diff)
    {
        QStringList counts;
        for (const FileDiff &file : diff.files)
            counts << (file.isBinary ? "-\t-\t" + file.path
                                     : withArgs("%1\t%2\t%3", file.added, file.removed, file.path));
        return counts;
    }

    static std::optional<QStringList> gitsCountsOf(const QString &patch)
    {
        const ProcessResult git = must(runProcess({"/usr/bin/git", {"-C", "/", "apply", "--numstat", "-z"}},
                                                  {.input = patch.toUtf8()}, Cancellation()));
        return git.succeeded()
                   ? std::optional(QString::fromUtf8(git.output).split(QChar::Null, Qt::SkipEmptyParts))
                   : std::nullopt;
    }

    static QString marked(const QString &line, const QList<TextRange> &ranges)
    {
        QStringList parts;
        for (const TextRange &range : ranges)
            parts << line.mid(range.start, range.length);
        return parts.join('|');
    }

private slots:
    void readsEveryKindOfChangeThatGitWrites()
    {
        const Bench bench;
        const QString patch = host(bench.path("project"), R"sh(
            seq 30 > long.txt; printf 'a\r\nb\r\n' > dos.txt; printf -- '-- a\n' > sql.txt; echo x > gone; echo x > tool
            git add . && git commit -qm Before
            git mv long.txt 'moved é.txt'; echo 31 >> 'moved é.txt'; printf 'a\r\nc' > dos.txt; printf '++ b\n' > sql.txt
            rm gone; chmod +x tool; printf '\0\1' > 'a b.bin'; touch empty
            git add . && git diff --cached --binary)sh");
        const Diff diff = parseDiff(patch);
        QCOMPARE(diff.problem, QString());
        QCOMPARE(countsOf(diff), must(gitsCountsOf(patch)));
        const auto file = [&](const QString &path) {
            return *std::ranges::find(diff.files, path, &FileDiff::path);
        };
        QVERIFY(file("moved é.txt").change == FileDiff::Change::Renamed
                && file("moved é.txt").oldPath == "long.txt");
        QVERIFY(file("gone").change == FileDiff::Change::Deleted
                && file("empty").change == FileDiff::Change::Added);
        QCOMPARE(file("tool").newMode, "100755");
        QCOMPARE(file("moved é.txt").hunks[0].lines.last().newNumber, 31);
        const QList<DiffLine> dos = file("dos.txt").hunks[0].lines;
        QVERIFY(dos[1].text == "b" && dos[1].endsInCrLf && dos[2].lacksNewline && !dos[2].endsInCrLf);
    }

    void namesWhatIsMalformed_data()
    {
        QTest::addColumn<QString>("patch");
        QTest::addColumn<QString>("problem");
        const QString head = "--- a/x\n+++ b/x\n";
        QTest::newRow("prose") << "I changed the file." << "no unified diff";
        QTest::newRow("no numbers") << head + "@@\n-a\n+b\n" << "Line 3: this hunk's header";
        QTest::newRow("no file") << "@@ -1 +1 @@\n-a\n+b\n" << "belongs to no file";
        QTest::newRow("cut") << head + "@@ -1,2 +1,3 @@\n a\n" << "fewer lines";
        QTest::newRow("too long") << head + "@@ -1 +1 @@\n-a\n+b\n+hidden\n"
                                  << "Line 6: this changed line is in no hunk";
        QTest::newRow("no hunk") << "diff --git a/x b/x\n-a\n+b\n" << "Line 2";
        QTest::newRow("after a gap") << head + "@@ -1 +1 @@\n-a\n+b\n...\n-hidden\n" << "Line 7";
    }

    void namesWhatIsMalformed()
    {
        QFETCH(QString, patch);
        QFETCH(QString, problem);
        VERIFY_CONTAINS(parseDiff(patch).problem, problem);
    }

    void realPatchesHaveGitsCountsAndRealTestsTheirPlaces()
    {
        const QString data = qEnvironmentVariable("DWB_REFERENCE_DATA");
        if (!QFile::exists(data + "/predictions"))
            QSKIP("DWB_REFERENCE_DATA does not hold the patches.");
        QSet<QString> patches;
        for (const Task &task : must(readTasks({data + "/tasks/verified.jsonl"})).tasks)
            patches << task.goldPatch << task.testPatch;
        for (QDirIterator file(data, {"*.diff", "*.patch"}, QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();)
            patches << QString::fromUtf8(must(readFile(file.next())));
        int tests = 0;
        int placed = 0;
        for (const char *folder : {"/predictions", "/trajectories", "/logs"}) {
            const Desk desk;
            desk.import(data + folder);
            const auto database = must(desk.workspace().reader());
            for (const qint64 id : must(database->column<qint64>("SELECT id FROM attempts"))) {
                if (const std::optional<event::Patch> patch = must(loadLastPatch(*database, id)))
                    patches << patch->diff;
            }
            for (const qint64 id : must(database->column<qint64>("SELECT attempt_id FROM verdicts"))) {
                const Verdict verdict = must(must(loadLastVerdict(*database, id)));
                const QStringList lines = linesOfLog(verdict.log);
                for (const QString &test :
                     verdict.log.isEmpty()
                         ? QStringList()
                         : verdict.failToPass.success.mid(0, 3) + verdict.passToPass.success.mid(0, 3)) {
                    ++tests;
                    placed += placeOfTest(lines, test) >= 0 ? 1 : 0;
                }
            }
        }
        patches.removeIf([](const QString &patch) { return patch.trimmed().isEmpty(); });
        int accepted = 0;
        QStringList problems;
        for (const QString &patch : std::as_const(patches)) {
            const Diff diff = parseDiff(patch);
            const std::optional<QStringList> expected = gitsCountsOf(patch);
            if (expected)
                QCOMPARE(countsOf(diff), *expected);
            accepted += expected ? 1 : 0;
            if (!diff.problem.isEmpty())
                problems << withArgs("%1 (git %2): %3", diff.problem, expected ? "accepts" : "refuses",
                                     patch.left(60));
        }
        qInfo() << patches.size() << "patches," << accepted << "accepted by git; malformed:" << problems
                << placed << "of" << tests << "tests placed";
        QVERIFY(accepted > 1000 && problems.filter("git accepts").isEmpty());
        QVERIFY(tests > 1000 && placed >= tests * 99 / 100);
    }

    void marksTheWordsThatChanged()
    {
        const QString before = "    return total(items, tax) + 1";
        const QString after = "    return grand total(goods, tax) + 1";
        const WordChanges changes = wordChanges(before, after);
        QCOMPARE(marked(before, changes.removed), "items");
        QCOMPARE(marked(after, changes.added).simplified(), "grand |goods");
        QVERIFY(wordChanges("import os, sys", "x = compute(y)").added.isEmpty());
    }

    void aTestLeadsToItsTracebackOrElseItsResult()
    {
        const QStringList log =
            linesOfLog("+ pytest t.py::T::test_a t.py::test_b\n____ T.test_a ____\nPASSED t.py::test_b2\n"
                       "\x1b[32mPASSED\x1b[0m t.py::\x1b[1mtest_b\x1b[0m\nFAILED t.py::T::test_a\n"
                       "test_c (m.C.test_c) ... FAIL\nFAIL: test_c (m.C.test_c)\n");
        QCOMPARE(placeOfTest(log, "t.py::T::test_a"), 1);
        QCOMPARE(placeOfTest(log, "t.py::test_b"), 3);
        QCOMPARE(placeOfTest(log, "test_c (m.C)"), 6);
        QCOMPARE(placeOfTest(log, "m.C.test_c"), 6);
        QCOMPARE(placeOfTest(log, "test_d"), -1);
    }

    void markdownLeavesCodeAndMarkupAsTheyAre()
    {
        for (const char *text : {"call __init__ or a_b_c", "<img src=x> &amp; <b>b</b>",
                                 "![x](file:///etc/passwd)", "[x](javascript:alert)", "table[key](arg)",
                                 "i + a*j - 2*(a + 2)*b", R"(C:\dir\_x\*.py \d+\.\d)",
                                 ">>> f(1)\nx = 1\n# why", "[1]: ftp://host/x", "def f():\n    return 1"})
            QCOMPARE(parseMarkdown(text).value(0).text(), text);
        const RichText parsed = parseMarkdown(
            "3. **a** `b` [c](https://example.org)\n   ```py\n   x\n   ```\n\n|k|v|\n|---|---|\n|long|1|");
        QVERIFY(parsed[0].marker == "3." && parsed[0].spans[0].isBold && parsed[0].spans[2].isCode);
        QCOMPARE(parsed[0].spans.last().link, "https://example.org");
        QVERIFY(parsed[1].language == "py" && parsed[1].text() == "x" && parsed[1].depth == 1);
        QCOMPARE(parsed[2].text(), "|k|v|\n|---|---|\n|long|1|");
        QCOMPARE(parsed[2].kind, Paragraph::Kind::Code);
        QCOMPARE(parseMarkdown("3. a\n7. **b**").last().marker, "7.");
    }

    void exportsKeepTextAsText()
    {
        const QString hostile =
            "</pre><script>%1</script> ![i](http://h/i.png) \\input{/etc/passwd} 100% ``` 😀";
        const Document document{
            hostile,
            {{Section::Kind::Agent,
              hostile,
              {plainParagraph(hostile), plainParagraph(hostile, Paragraph::Kind::Code)}}}};
        QCOMPARE(toHtml(document).count("&lt;script&gt;%1"), 5);
        VERIFY_LACKS(toHtml(document), "<script");
        QCOMPARE(toMarkdown(document).count(R"(\<script\>%1\</script\> \!\[i\](http://h/i.png) \\input)"), 3);
        VERIFY_CONTAINS(toMarkdown(document), "\n````\n" + hostile + "\n````\n");
        const Latex latex = toLatex(document);
        VERIFY_LACKS(latex.text, "\\input");
        VERIFY_CONTAINS(latex.text, "100\\%");
        QCOMPARE(latex.replaced, 4);
    }
};

DWB_TEST(ReadingFormatsTest)
#include "tst_reading.moc"
