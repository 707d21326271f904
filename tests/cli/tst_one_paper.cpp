#include "base/files.h"
#include "base/json.h"
#include "reports/paper/combining.h"
#include "reports/paper/own_captions.h"
#include "store/exhibits.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/print.h"
#include "support/studies.h"

#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

// Own captions, combined figures, the standard study and the methods paragraph.
class OnePaperTest : public QObject
{
    Q_OBJECT

    ProcessResult attempt(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }

    QByteArray dwb(const QStringList &arguments) const
    {
        return must(runChecked(m_bench->dwb(arguments), {}, Cancellation(), "dwb"));
    }

    void add(const QString &name, const QByteArray &rows) const
    {
        dwb({"import", m_bench->write("rows.jsonl", rows), "--name", name});
    }

    QByteArray read(const QString &name) const { return must(readFile(m_bench->path(name))); }
    void build() const { dwb({"paper", "build", m_bench->path("p")}); }

    QJsonObject item(const QString &name) const
    {
        for (const QJsonValue saved : must(parseJson(dwb({"paper", "list", "--json"})))["items"].toArray()) {
            if (saved["name"] == name)
                return saved.toObject();
        }
        return {};
    }

    QString captionOf(const QString &name) const { return item(name)["full_caption"].toString(); }

    // Where each letter starts, in points from the top left corner.
    QList<QPointF> lettersOfPdf(const QString &name) const
    {
        const QString words = host(m_bench->path({}), "pdftotext -bbox " + name + " -");
        QMap<QString, QPointF> places;
        const QRegularExpression letter(R"re(xMin="([\d.]+)" yMin="(-?[\d.]+)"[^>]*>\(([a-z])\)<)re");
        for (const QRegularExpressionMatch &match : letter.globalMatch(words))
            places[match.captured(3)] = {match.captured(1).toDouble(), match.captured(2).toDouble()};
        return places.values();
    }

    static Report draftWith(const QStringList &sentences, const QStringList &caveats)
    {
        return {.chart = {.panels = {{}}}, .caption = sentences + caveats, .caveats = caveats};
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        add("one", outcomeRows("m", "yyyyyyyn"));
        add("two", outcomeRows("other", "nnnnnnyn"));
        dwb({"figure", "difficulty", "one", "two", "--save", "hard"});
        dwb({"figure", "cost", "one", "two", "--save", "price"});
    }

    void aCaptionsNumbersFollowTheData()
    {
        dwb({"paper", "caption", "hard", "Two resolves {two/under-15-min-fix}%."});
        VERIFY_CONTAINS(captionOf("hard"), "Two resolves 25.0%.");
        add("two", outcomeRows("other", "        y"));
        build();
        VERIFY_CONTAINS(read("p/hard.txt"), "Two resolves 40.0%.");
        VERIFY_CONTAINS(read("p/numbers.tex"), R"(dwb@hard/caption\endcsname{Two resolves 40.0\%.)");
    }

    void aCaptionIsGivenWithItsTable()
    {
        const QByteArray made = dwb({"table", "one", "--caption", "{one/resolve-rate}. {method}", "--json"});
        const QString caption = must(parseJson(made))["caption"].toString();
        VERIFY_CONTAINS(caption, "87.5. ");
        VERIFY_CONTAINS(caption, "Wilson");
    }

    void otherBracesStayText()
    {
        const QString text = R"(\emph{odd} {a, b} {} } $x_1$ & 5% #1 {)";
        dwb({"paper", "caption", "hard", text});
        VERIFY_CONTAINS(captionOf("hard"), text);
        build();
        QCOMPARE(typesetPaper(m_bench->path("p")), QStringList());
    }

    void caveatsFollowAnyWording()
    {
        const Report draft = draftWith({"Subject.", "Method."}, {"Caveat."});
        QCOMPARE(must(withOwnCaption({.caption = "Mine."}, draft)).caption.join(' '), "Mine. Caveat.");
        QCOMPARE(must(withOwnCaption({.caption = usualCaption(draft)}, draft)).caption.join(' '),
                 "Subject. Method. Caveat.");
    }

    void aCaptionFollowsARenamedRun()
    {
        dwb({"paper", "combine", "both", "price", "hard", "--caption", "{b/two/under-15-min-fix}"});
        dwb({"paper", "caption", "hard", "{two/under-15-min-fix}"});
        dwb({"rename", "two", "Second try"});
        QCOMPARE(item("hard")["caption"].toString(), "{second-try/under-15-min-fix}");
        VERIFY_CONTAINS(captionOf("both"), "25.0");
    }

    void aVanishedKeyBreaksTheItem()
    {
        dwb({"paper", "combine", "both", "price", "hard"});
        dwb({"paper", "caption", "both", "{b/two/under-15-min-fix}"});
        dwb({"figure", "difficulty", "one", "--save", "hard", "--replace"});
        QCOMPARE(item("both")["state"].toString(), "broken");
        VERIFY_CONTAINS(item("both")["problem"].toString(), "quotes {b/two/under-15-min-fix}");
        dwb({"paper", "caption", "both", "--reset"});
        QCOMPARE(item("both")["state"].toString(), "unwritten");
    }

    void refusesWithTheCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("key") << "paper caption hard {twoo/under-15-min-fix}"
                             << "nearest is {two/under-15-min-fix}";
        QTest::newRow("key of a new one") << "table one --save t --caption {metod}" << "nearest is {method}";
        QTest::newRow("one panel") << "paper combine x hard" << "from 2 to 26";
        QTest::newRow("twice") << "paper combine x hard HARD" << "named twice";
        QTest::newRow("unknown panel") << "paper combine x hard soft" << "saved as \"soft\"";
        QTest::newRow("nesting") << "paper combine x hard both" << "cannot be a panel";
        QTest::newRow("itself") << "paper combine hard hard price --replace" << "cannot be a panel";
        QTest::newRow("a table for a panel") << "table one --save hard --replace" << "cannot be a panel";
        QTest::newRow("removing a panel") << "paper remove HARD" << "\"hard\" is a panel of \"both\"";
        QTest::newRow("the methods' file") << "table one --save methods" << "of its own";
        QTest::newRow("prefix") << "paper study one --prefix ../x" << "cannot name a file";
    }

    void refusesWithTheCause()
    {
        QFETCH(const QString, command);
        QFETCH(const QString, cause);
        dwb({"paper", "combine", "both", "hard", "price"});
        const QByteArray before = dwb({"paper", "list", "--json"});
        const ProcessResult result = attempt(command.split(' '));
        VERIFY_CONTAINS(result.errors, cause);
        QCOMPARE(result.exitCode, 2);
        QCOMPARE(dwb({"paper", "list", "--json"}), before);
    }

    void narrowPanelsShareARowBelowAWideOne()
    {
        dwb({"figure", "difficulty", "one", "two", "--size", "acl-full", "--save", "wide"});
        dwb({"paper", "combine", "all", "wide", "hard", "price", "--out", m_bench->path("all.pdf")});
        const QList<QPointF> letters = lettersOfPdf("all.pdf");
        QCOMPARE(letters.size(), 3);
        QCOMPARE(letters[1].x(), letters[0].x());
        QCOMPARE_GT(letters[1].y(), letters[0].y());
        QCOMPARE(letters[2].y(), letters[1].y());
        QCOMPARE_GT(letters[2].x(), 8 * pointsPerCm);
        QCOMPARE(flawsOfPdf(m_bench->path("all.pdf")), QStringList());
    }

    void panelsStackInAColumn()
    {
        dwb({"paper", "combine", "both", "hard", "price", "--size", "acl-column", "--out",
             m_bench->path("f.pdf")});
        const QList<QPointF> letters = lettersOfPdf("f.pdf");
        QCOMPARE(letters.size(), 2);
        QCOMPARE(letters[1].x(), letters[0].x());
        QCOMPARE_GT(letters[1].y(), letters[0].y());
    }

    void aCombinedCaptionSaysEachSentenceOnceAndForWhichPanels()
    {
        const QList<Report> drafts{draftWith({"First.", "Own.", "Pair.", "Shared."}, {"Risk."}),
                                   draftWith({"Second.", "Shared."}, {}),
                                   draftWith({"Third.", "Shared.", "Pair."}, {"Risk."})};
        const Report combined = must(combineReports({{}, {.caption = "Mine. {method}"}, {}}, drafts));
        QCOMPARE(combined.caption.join(' '),
                 "(a) First. (b) Mine. (c) Third. All panels: Shared. In (a), (c): Pair. "
                 "In (a): Own. In (a), (c): Risk.");
        QCOMPARE(combined.caveats, QStringList{"In (a), (c): Risk."});
    }

    void aCombinedCaptionIsPrefilledWithLiveNumbers()
    {
        dwb({"paper", "caption", "hard", "{one/under-15-min-fix} and {two/under-15-min-fix}. {method}"});
        dwb({"paper", "combine", "both", "price", "hard"});
        const QString generated = captionOf("both");
        const QString text = must(parseJson(dwb({"paper", "caption", "both", "--json"})))["text"].toString();
        VERIFY_CONTAINS(text, "(b) {b/one/under-15-min-fix} and {b/two/under-15-min-fix}. {method}");
        dwb({"paper", "caption", "both", text});
        QCOMPARE(captionOf("both"), generated);
    }

    void aCombinedFiguresFilesNameThePanels()
    {
        dwb({"paper", "combine", "both", "hard", "price"});
        build();
        VERIFY_CONTAINS(read("p/both.csv").split('\n').first(), ",panel");
        VERIFY_CONTAINS(read("p/numbers.tex"), R"(dwb@both/a/two/under-15-min-fix\endcsname{25.0})");
        QCOMPARE(read("p/exhibits.tex").count("includegraphics"), 1);
    }

    void aCombinedFigureFollowsItsPanels()
    {
        dwb({"paper", "combine", "both", "hard", "price"});
        build();
        dwb({"figure", "cost", "one", "--save", "PRICE", "--replace"});
        QCOMPARE(item("both")["state"].toString(), "stale");
        QCOMPARE(item("both")["panels"][1].toString(), "PRICE");
    }

    void theStudySaysWhatItLeavesOut()
    {
        add("unjudged", outcomeRows("m", "yn", "dialogue", false));
        VERIFY_CONTAINS(attempt({"paper", "study", "unjudged"}).errors,
                        "\"quality\" is left out. Not scored");
        QCOMPARE(item("quality"), QJsonObject());
        QCOMPARE(item("difficulty")["size"].toString(), "acl-column");
    }

    void theStudysQuestionsAreOfRunsWithAnswers()
    {
        add("full", outcomeRows("m", "yyyyyyyy", "full-issue"));
        dwb({"paper", "study", "one", "full", "--prefix", "x", "--venue", "icml"});
        QCOMPARE(item("x-questions")["runs"].toArray(), QJsonArray{"one"});
        QCOMPARE(item("x-cost")["runs"].toArray(), (QJsonArray{"one", "full"}));
        VERIFY_CONTAINS(item("x-cost")["size"].toString(), "icml-");
    }

    void theStudyReplacesOnlyWhenAsked()
    {
        dwb({"figure", "cost", "one", "--save", "cost", "--caption", "Mine."});
        VERIFY_CONTAINS(attempt({"paper", "study", "one", "two"}).errors, "saved already: cost.");
        QCOMPARE(item("difficulty"), QJsonObject());
        dwb({"paper", "study", "one", "two", "--replace"});
        QCOMPARE(item("cost")["runs"].toArray().size(), 2);
    }

    void theMethodsCoverTheRunsOfAllItems()
    {
        build();
        VERIFY_CONTAINS(read("p/methods.tex"), "2 runs");
        add("three", outcomeRows("third_model", "yn"));
        dwb({"table", "three", "--save", "more"});
        build();
        VERIFY_CONTAINS(read("p/methods.tex"), "3 runs");
        QCOMPARE(typesetPaper(m_bench->path("p"), "\\input{methods}"), QStringList());
    }

    void aPapersOwnMethodsAreNeverOverwritten()
    {
        m_bench->write("p/methods.tex", "Ours.");
        dwb({"paper", "build", m_bench->path("p"), "--overwrite"});
        QCOMPARE(read("p/methods.tex"), "Ours.");
        VERIFY_CONTAINS(read("p/methods.paragraph.tex"), "2 runs");
    }

    void anOldTableNamedMethodsStillBuilds()
    {
        must(m_bench->workspace()->write([](Database &database) {
            return storeExhibit(database, {"methods", "leaderboard", true, {{"one"}}, usualLook(true)});
        }));
        dwb({"paper", "caption", "methods", "Mine."});
        build();
        VERIFY_CONTAINS(read("p/methods.tex"), "\\toprule");
        VERIFY_CONTAINS(read("p/methods.paragraph.tex"), "2 runs");
    }
};

DWB_TEST(OnePaperTest)
#include "tst_one_paper.moc"
