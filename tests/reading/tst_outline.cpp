#include "base/files.h"
#include "base/json.h"
#include "core/questions.h"
#include "reading/episode_export.h"
#include "reading/issue_markdown.h"
#include "reading/outline.h"
#include "reading/question_places.h"
#include "support/bench.h"

#include <QDir>

using namespace dwb;
using namespace dwb::test;

class OutlineTest : public QObject
{
    Q_OBJECT

    static QString spelled(const QList<StepAction> &actions)
    {
        const QStringList kinds{"list", "search", "read", "run", "test", "edit"};
        QStringList parts;
        for (const StepAction &action : actions)
            parts << (kinds[static_cast<int>(action.kind)] + ' ' + action.file).trimmed();
        return parts.join(", ");
    }

    static QList<Event> callsOf(const QStringList &scripts)
    {
        QList<Event> events;
        for (const QString &script : scripts)
            events << event::ToolStarted{{"id", "bash", jsonText({{"command", script}})}};
        return events;
    }

    static QStringList timelineOf(const EpisodeDetail &detail)
    {
        QStringList labels;
        for (const Phase &phase : phasesOf(annotatedTranscriptOf(detail)))
            labels << describe(phase);
        return labels;
    }

    static QStringList markedIn(const QString &message)
    {
        const RichText paragraphs = parseMarkdown(message);
        const QList<QList<TextRange>> places = questionPlacesIn(message, paragraphs);
        QStringList marked;
        for (qsizetype index = 0; index < paragraphs.size(); ++index) {
            for (const TextRange &place : places[index])
                marked << paragraphs[index].text().mid(place.start, place.length);
        }
        return marked;
    }

private slots:
    void tellsWhatAScriptDoes_data()
    {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("actions");
        const QList<std::pair<const char *, const char *>> cases{
            {"cd /repo && cat a.py b.py", "read a.py, read b.py"},
            {"nl -ba 'my file.py' | sed -n '1,40p; 60,70p'", "read my file.py"},
            {"sed -n 1,20p a.py 2>/dev/null", "read a.py"},
            {"head -n 5 a.py; ls -R", "read a.py, list"},
            {"grep -rn 'a > b; pytest' . | head", "search"},
            {"git grep x || true", "search"},
            {"sed -i.bak -e 's/a/b/' -e 's/c/d/' a.py", "edit a.py"},
            {"cat <<'EOF' > a.py\npytest\nls\nEOF\npython a.py", "edit a.py, run"},
            {"python - <<PY\nopen('a', 'w').write(s)\nPY", "edit"},
            {"python -c 'import test_a'", "run"},
            {"echo x > /dev/null", "run"},
            {"LANG=C timeout 60 python3 -m pytest -q > log 2>&1", "test"},
            {"python -m unittest discover -s tests", "test"},
            {"./tests/runtests.py forms", "test"},
            {"cargo test", "test"},
            {"pip install pytest", "run"},
            {"# pytest\ntest -f a && make", "run"},
            {"str_replace_editor view /a.py --view_range 1 9", "read /a.py"},
            {"cat \"unclosed", "read unclosed"},
            {"<< > | \\", "run"},
            {"", "run"}};
        for (const auto &[script, actions] : cases)
            QTest::newRow(QByteArray(script).simplified().constData()) << script << actions;
    }

    void tellsWhatAScriptDoes()
    {
        QFETCH(QString, script);
        QTEST(spelled(actionsOfScript(script)), "actions");
    }

    void tellsWhatAnotherProgramsToolDoes()
    {
        QCOMPARE(spelled(actionsOfTool("file_editor", {{"command", "view"}, {"path", "a"}})), "read a");
        QCOMPARE(spelled(actionsOfTool("file_editor", {{"command", "create"}, {"path", "a"}})), "edit a");
        QCOMPARE(spelled(actionsOfTool("Write", {{"file_path", "a"}})), "edit a");
        QCOMPARE(spelled(actionsOfTool("TodoWrite", {})), "run");
    }

    void sumsUpSteps()
    {
        const auto summary = [](const QStringList &scripts) {
            return describeSteps(transcriptOf(callsOf(scripts))).section(u'·', 0, 0).trimmed();
        };
        QCOMPARE(summary({"cat a b", "grep x; grep y", "cat a", "rg z"}), "Read 2 files, searched twice");
        QCOMPARE(summary({"sed -i s/a/b/ src/split.py", "pytest"}), "Edited split.py, ran the tests");
        QCOMPARE(summary({"ls", "cat a", "make", "git apply p", "echo > b", "tox"}),
                 "Read a, edited the code, ran the tests");
    }

    void dividesAnEpisodeIntoPhases()
    {
        EpisodeDetail detail;
        detail.events << event::UserMessage{"It is broken."} << callsOf({"ls", "cat a"})
                      << event::AgentMessage{"Which file? Which word?"}
                      << event::UserMessage{"That one.", UserSource::Simulator}
                      << callsOf({"echo x > a && pytest", "pytest"})
                      << event::AgentMessage{"Done. Is it right?", true} << event::Ended();
        QCOMPARE(timelineOf(detail).join('|'), "read ×2|ask ×2|reply|edit|test ×2|finish");

        detail.judgements << Judgement{.rubric = factsRubric,
                                       .trace = FactTrace{{{{"A", true}, 1}, {{"B", true}, 0}}}};
        QCOMPARE(timelineOf(detail).value(2), "1 fact");
        QCOMPARE(annotatedTranscriptOf(detail).value(4).marks.value(0).chip, "1 of 2 needed facts");
    }

    void givesAnIssueItsTitleAndFencesItsCode()
    {
        QCOMPARE(
            markdownOfIssue("It fails\r\nGiven this\nclass A(Model):\n\tpass\n\nx = A()\nit fails (always)."),
            "# It fails\n\nGiven this\n```python\nclass A(Model):\n\tpass\n\nx = A()\n```\nit fails "
            "(always).");
    }

    void leavesAnIssueInMarkdownAsItIs()
    {
        for (const char *issue : {"# Title\n```\nimport os\n```", "One line only."})
            QCOMPARE(markdownOfIssue(issue), issue);
    }

    void movesTheCommentsOfATemplateToTheEnd()
    {
        QCOMPARE(markdownOfIssue(
                     "Title\n<!-- Be kind,\nand brief. -->\n\n### Steps\n<!-- Number them. -->\nRun it."),
                 "# Title\n\n\n### Steps\nRun it.\n\n### Comments that the tracker hides\n"
                 "> Be kind,\n> and brief.\n> \n> Number them.\n> ");
        for (const char *issue :
             {"# T\n```html\n\n<!-- code -->\n```", "# T\n\n<div>\n<!-- code -->\n</div>",
              "# T\n\n<!-- never closed\nRun it.", "# T\n<!-- a --> Run it. <!-- b -->", "# T\n<!-->"})
            QCOMPARE(markdownOfIssue(issue), issue);
    }

    void marksTheSentencesThatCount_data()
    {
        QTest::addColumn<QString>("message");
        QTest::addColumn<QStringList>("marked");
        QTest::newRow("among others")
            << "It rounds, e.g. down. **Who pays** the `rest`? Thanks." << QStringList{"Who pays the rest?"};
        QTest::newRow("restated") << "Which order? For example, by name?" << QStringList{"Which order?"};
        QTest::newRow("quoted before") << "You said \"Why?\" there.\n\n> Why?\n\nWhy?" << QStringList{"Why?"};
        QTest::newRow("in code") << "```\nWhy?\n```\nDone." << QStringList();
        QTest::newRow("a list of things") << "Please provide:\n1. The version\n2. The `log` (all of it)"
                                          << QStringList{"The version", "The log (all of it)"};
        QTest::newRow("a link") << "Is [this](https://example.org/?a) the page?"
                                << QStringList{"Is this the page?"};
        QTest::newRow("Chinese") << "我看过了。用哪个版本？" << QStringList{"用哪个版本？"};
    }

    void marksTheSentencesThatCount()
    {
        QFETCH(QString, message);
        QTEST(markedIn(message), "marked");
    }

    void passesOverTheSameWordsWhereTheyDoNotCount()
    {
        const QString message = "You said \"Why?\" there. Why?";
        QCOMPARE(questionPlacesIn(message, parseMarkdown(message)).value(0), (QList<TextRange>{{23, 4}}));
    }

    void marksEveryCountedSentenceOfRealTurns()
    {
        const QDir folder(qEnvironmentVariable("DWB_REFERENCE_DATA") + "/dialogues");
        if (!folder.exists())
            QSKIP("DWB_REFERENCE_DATA does not hold the dialogues.");
        QStringList messages;
        for (const QFileInfo &file : folder.entryInfoList({"*.jsonl"})) {
            for (const QByteArray &row : must(readFile(file.filePath())).trimmed().split('\n')) {
                for (const QJsonValue message : must(parseJson(row))["messages"].toArray()) {
                    if (message["role"] == "assistant")
                        messages << message["content"].toString();
                }
            }
        }
        QVERIFY(messages.size() > 1900);
        for (const QString &message : std::as_const(messages)) {
            const Questions questions = questionsIn(message);
            int sum = 0;
            for (const CountedSentence &sentence : questions.sentences)
                sum += sentence.questions;
            QCOMPARE(sum, questions.count);
            QVERIFY2(markedIn(message).size() == questions.sentences.size(), qPrintable(message));
        }
    }
};

DWB_TEST(OutlineTest)
#include "tst_outline.moc"
