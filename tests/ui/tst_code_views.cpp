#include "base/application.h"
#include "base/files.h"
#include "support/bench.h"
#include "ui/code/diff_view.h"
#include "ui/code/file_tree.h"
#include "ui/code/highlighter.h"
#include "ui/code/patch_view.h"
#include "ui/kit/appearance.h"
#include "ui/robot.h"

#include <QAction>
#include <QClipboard>
#include <QScrollBar>

#include <csignal>

using namespace dwb;
using namespace dwb::test;

// The views of code and patches, without an episode around them.
class CodeViewsTest : public QObject
{
    Q_OBJECT

    static QString patchOf(const QStringList &paths)
    {
        QString text;
        for (const QString &path : paths)
            text += withArgs("--- a/%1\n+++ b/%1\n@@ -1,40 +1,41 @@\n+added\n", path)
                    + QString(" kept\n").repeated(40);
        return text;
    }

    static constexpr auto patch = "diff --git a/a.py b/a.py\n--- a/a.py\n+++ b/a.py\n@@ -7,2 +7,2 @@\n def "
                                  "f():\n-\treturn old\r\n+\treturn new\n"
                                  "\\ No newline at end of file\ndiff --git a/b.png b/b.png\nnew file mode "
                                  "100644\nGIT binary patch\nliteral 0\n";

private slots:
    void initTestCase()
    {
        initializeApplication();
        useAppearance("light");
    }

    void showsAPatchBothWaysAndCopiesItsCode()
    {
        const Bench bench;
        PatchView view;
        view.resize(700, 300);
        view.show();
        view.setPatch(patch);
        auto *lines = find<DiffView>(&view, "lines");
        VERIFY_CONTAINS(lines->plainText(), "b.png\nA binary file is not shown.");
        EVENTUALLY(!lines->rows()[3].cells[0].spans.isEmpty());
        const CodeCell removed = lines->rows()[2].cells[0];
        QCOMPARE(removed.gutter, "8 -");
        QCOMPARE(removed.shown, "\treturn old [CRLF]");
        QCOMPARE(removed.changes, (QList<TextRange>{{8, 3}}));
        VERIFY_CONTAINS(lines->rows()[3].cells[0].shown, "no final newline");

        find<QAction>(&view, "sideBySide")->trigger();
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, {600, 50});
        QTest::keyClick(lines, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(lines, Qt::Key_C, Qt::ControlModifier);
        QCOMPARE(QApplication::clipboard()->text(), "def f():\n\treturn new");
        view.saveTo(bench.path("p.diff"));
        QCOMPARE(must(readFile(bench.path("p.diff"))), patch);
    }

    void aMalformedPatchIsShownAsText()
    {
        const Bench bench;
        PatchView view;
        view.resize(700, 300);
        view.show();
        auto *lines = find<DiffView>(&view, "lines");
        view.setPatch("--- a/x\n+++ b/x\n@@ nonsense\n+" + QString("x ").repeated(50000));
        VERIFY_CONTAINS(textOf(&view, "problem"), "Line 3");
        QVERIFY(lines->rows().size() == 4 && lines->verticalScrollBar()->maximum() > 1000);
        lines->verticalScrollBar()->setValue(900);
        QVERIFY(!lines->grab().isNull() && lines->topRow() == 3);
    }

    void codeWrapsOnlyBetweenWords()
    {
        const auto wrapped = [](const QString &code) {
            QStringList lines;
            for (const WrappedLine &line : CodeCell(code).linesWithin(16))
                lines << QString(line.indent, ' ') + code.mid(line.start, line.end - line.start).trimmed();
            return lines.join('|');
        };
        QCOMPARE(wrapped("total = first + second"), "total = first +|  second");
        QCOMPARE(wrapped("models.query.filter_by"), "models.query.|  filter_by");
        QCOMPARE(wrapped("a_name_that_is_far_too_long = 1"), "a_name_that_is_far_too_long|  = 1");
        QCOMPARE(wrapped("这是一段没有空格的中文"), "这是一段没有空格|  的中文");
    }

    void aWordLongerThanTheViewIsScrolledTo()
    {
        CodeView view;
        view.resize(300, 200);
        view.show();
        view.setText(QString(500, 'x') + "needle");
        QVERIFY(view.seek("needle"));
        QVERIFY(view.horizontalScrollBar()->value() > 450);
    }

    void manyFilesGetATreeThatLeadsToThem()
    {
        const Bench bench;
        PatchView view;
        view.resize(900, 400);
        view.show();
        auto *tree = find<FileTree>(&view, "files");
        const auto *lines = find<DiffView>(&view, "lines");
        view.setPatch(patchOf({"a.py", "b.py"}));
        QVERIFY(!tree->isVisible());
        view.setPatch(patchOf({"src/ui/a.py", "src/ui/b.py", "docs/c.md"}));
        QVERIFY(tree->isVisible());
        QCOMPARE(cell(&view, "files", 0, 0), "src/ui");
        QCOMPARE(cell(&view, "files", 1, 0), "docs/c.md");
        QTest::keyClick(tree, Qt::Key_Down);
        QCOMPARE(lines->topFile(), 1);
        lines->verticalScrollBar()->setValue(lines->verticalScrollBar()->maximum());
        QCOMPARE(tree->currentItem()->text(0), "docs/c.md");
    }

    void theTitleAtTheTopFoldsItsFile()
    {
        const Bench bench;
        PatchView view;
        view.resize(600, 300);
        view.show();
        view.setPatch(patchOf({"a.py", "b.py"}));
        const auto *lines = find<DiffView>(&view, "lines");
        lines->verticalScrollBar()->setValue(20);
        QTest::mouseClick(lines->viewport(), Qt::LeftButton, {}, {100, 10});
        QVERIFY(lines->rows()[1].isHidden);
        QVERIFY(view.seek("added"));
        QVERIFY(!lines->rows()[1].isHidden);
    }

    void twoPatchesScrollTogetherThroughTheFilesTheyShare()
    {
        const Bench bench;
        std::array<PatchView, 2> views;
        for (PatchView &view : views) {
            view.resize(600, 300);
            view.show();
        }
        views[0].setPatch(patchOf({"b.py"}));
        views[1].setPatch(patchOf({"a.py", "b.py"}));
        views[0].lead(&views[1]);
        find<DiffView>(&views[0], "lines")->verticalScrollBar()->setValue(12);
        const DiffView::Origin origin = find<DiffView>(&views[1], "lines")->originInView();
        QCOMPARE(origin.path, "b.py");
        QCOMPARE(origin.line, 10);
    }

    void aHighlighterThatDiesIsReplaced()
    {
        CodeView view;
        view.setText("import os", "python");
        EVENTUALLY(!view.rows()[0].cells[0].spans.isEmpty());
        const qint64 first = Highlighter::shared().helperId();
        QVERIFY(first > 0);
        kill(static_cast<pid_t>(first), SIGKILL);
        view.setText("😀 = 'x'", "py");
        QCOMPARE(view.plainText(), "😀 = 'x'");
        EVENTUALLY(!view.rows()[0].cells[0].spans.isEmpty());
        QVERIFY(Highlighter::shared().helperId() != first);
        QCOMPARE(view.rows()[0].cells[0].spans.last().start + view.rows()[0].cells[0].spans.last().length, 8);
    }
};

DWB_TEST(CodeViewsTest)
#include "tst_code_views.moc"
