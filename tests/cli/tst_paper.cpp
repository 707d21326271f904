#include "base/files.h"
#include "base/json.h"
#include "support/bench.h"
#include "support/checks.h"
#include "support/imports.h"
#include "support/print.h"
#include "support/studies.h"

#include <QDir>
#include <QXmlStreamReader>
#include <QtEndian>

using namespace dwb;
using namespace dwb::test;

class PaperTest : public QObject
{
    Q_OBJECT

    ProcessResult dwb(const QStringList &arguments) const
    {
        return must(runProcess(m_bench->dwb(arguments), {}, Cancellation()));
    }
    QJsonValue json(const QStringList &arguments) const
    {
        return must(parseJson(dwb(arguments + QStringList{"--json"}).output));
    }
    void add(const QString &name, const QByteArray &rows) const
    {
        dwb({"import", m_bench->write("rows.jsonl", rows), "--name", name});
    }
    QString path(const QString &name) const { return m_bench->path(name); }
    QByteArray read(const QString &name) const { return must(readFile(path(name))); }

    QString states() const
    {
        QStringList all;
        for (const QJsonValue item : json({"paper", "list"})["items"].toArray())
            all << item["state"].toString();
        return all.join(' ');
    }

    std::unique_ptr<Bench> m_bench;

private slots:
    void init()
    {
        m_bench = std::make_unique<Bench>();
        add("a", outcomeRows("m", "yyyyyyyn"));
        add("b", outcomeRows("other", "nnnnnnyn?"));
    }

    void comparesAsTheContractSays()
    {
        const QJsonValue compared = json({"compare", "b", "a"});
        QCOMPARE(valuesOf(compared["pairs"][0].toObject(), "a b tasks only_a only_b difference p p_holm"),
                 "b a 8 0 6 -0.75 0.03125 0.03125");
        VERIFY_CONTAINS(compared["warnings"][0].toString(), "8 of 9 are in all of them");
        VERIFY_CONTAINS(dwb({"compare", "b", "a"}).output, "a has a higher naturalness than b");
    }

    void refusesWithTheCauseAndWritesNothing()
    {
        const QString out = path("out/f.pdf");
        for (const auto &[arguments, cause] : QList<std::pair<QStringList, QString>>{
                 {{"compare", "a"}, "at least two"},
                 {{"figure", "pie", "a", "--out", out}, "The kinds are: leaderboard, difficulty"},
                 {{"figure", "cost", "aa", "--out", out}, "aa"},
                 {{"figure", "cost", "a", "--out", out, "--out", path("out/f.eps")}, "must end in"},
                 {{"figure", "cost", "a", "--out", out, "--size", "a4"}, "acl-column"},
                 {{"figure", "cost", "a", "--out", out, "--dpi", "99999"}, "50 to 1200"},
                 {{"figure", "cost", "a", "--out", out, "--repo", "x/y"}, "no task has \"x/y\""},
                 {{"figure", "cost", "a", "--out", out, "--label", "c=C"}, "neither a system"},
                 {{"figure", "cost", "a", "--out", out, "--save", "../up"}, "cannot name a file"},
                 {{"figure", "gap", "a", "--out", out}, "No full-issue run"},
                 {{"paper", "build", path("out")}, "No figure or table is saved"}}) {
            const ProcessResult result = dwb(arguments);
            VERIFY_CONTAINS(result.errors, cause);
            QCOMPARE(result.exitCode, 2);
        }
        QVERIFY(!QFile::exists(path("out")));
    }

    void aFigureHasItsVenuesSizeAndTheSameBytes()
    {
        for (const QString folder : {"one", "two"}) {
            Command command = m_bench->dwb(
                {"figure", "difficulty", "a", "b", "--size", "icml-column", "--height", "5", "--dpi", "200"});
            for (const char *format : {"pdf", "svg", "png"})
                command.arguments << "--out" << path(folder + "/f." + format);
            command.environment.insert("QT_SCALE_FACTOR", folder == "one" ? "1" : "2");
            must(runChecked(command, {}, Cancellation(), "dwb"));
        }
        for (const QString format : {"pdf", "svg", "png"})
            QVERIFY(read("one/f." + format) == read("two/f." + format));
        VERIFY_LACKS(QString::fromLatin1(read("one/f.pdf")), "Date");
        VERIFY_CONTAINS(host(path("one"), "pdfinfo f.pdf"), "234 x 142 pts");
        VERIFY_CONTAINS(read("one/f.svg"), "width=\"82.55mm\"");
        QCOMPARE(qFromBigEndian<quint32>(read("one/f.png").constData() + 16), 650);
    }

    void namesStayTextInEveryFormat()
    {
        const QString name = R"(=a_b 5% & <i> [x] $\y{#} |--)";
        add(name, outcomeRows("m", "ynyn"));
        QVERIFY(dwb({"figure", "leaderboard", name, "a", "--save", "chart"}).succeeded());
        QVERIFY(dwb({"table", name, "a", "--save", "table", "--size", "acl-column", "--label", "a=[first] *"})
                    .succeeded());
        QVERIFY(dwb({"paper", "build", path("p")}).succeeded());
        VERIFY_CONTAINS(textOfPdf(path("p/chart.pdf")), QString(name).remove(' '));
        QXmlStreamReader svg(read("p/chart.svg"));
        svg.readNextStartElement();
        VERIFY_CONTAINS(svg.readElementText(QXmlStreamReader::IncludeChildElements), name);
        VERIFY_CONTAINS(read("p/chart.csv"), '\'' + name);
        VERIFY_CONTAINS(read("p/table.md"), R"(| \=a\_b 5% \& \<i\> \[x\] \$\\y{\#} \|-- |)");
        QCOMPARE(typesetPaper(path("p"),
                              R"(A gets \dwb{table/a/resolve-rate}, from \dwb{chart/a/resolve-rate/low}.)")
                     .join('\n'),
                 "");
        const QString typeset = textOfPdf(path("p/paper.pdf"));
        VERIFY_CONTAINS(typeset, "Agets87.5,from52.9.");
        VERIFY_CONTAINS(typeset, "[first]*");
        QCOMPARE(typeset.count(QString(name).remove(' ')), 2);
        VERIFY_CONTAINS(typesetPaper(path("p"), R"(\dwb{table/typo})").join('\n'),
                        "No number has the key table/typo");
    }

    void scoresFitAColumnWithLongNames()
    {
        QStringList runs;
        for (int run = 0; run < 12; ++run)
            add(runs.emplaceBack(withArgs("20260101_a-scaffold-v1.13.3_some-long-model-name-%1", run)),
                outcomeRows("m", QString(run, 'y') + "nnyn"));
        for (const char *kind : {"quality", "quality-rate", "parallel", "questions", "asking"}) {
            for (const int count : {1, 4, 12}) {
                QVERIFY(
                    dwb(QStringList{"figure", kind, "--out", path("f.pdf")} + runs.first(count)).succeeded());
                QCOMPARE(kind + flawsOfPdf(path("f.pdf")).join('\n'), kind);
            }
        }
    }

    void marksWhatIsStaleAndSparesWhatIsEdited()
    {
        dwb({"figure", "cost", "a", "--save", "of-a", "--dpi", "50"});
        dwb({"table", "b", "--save", "of-b"});
        QCOMPARE(dwb({"table", "a", "--save", "OF-B"}).exitCode, 2);
        QCOMPARE(states(), "unwritten unwritten");
        QVERIFY(dwb({"paper", "build", path("p")}).succeeded());
        QVERIFY(dwb({"paper", "list", "--check"}).succeeded());

        add("b", outcomeRows("other", "         y"));
        QCOMPARE(states(), "current stale");
        QCOMPARE(dwb({"paper", "list", "--check"}).exitCode, 1);
        m_bench->write("p/of-a.txt", "My own caption.");
        const ProcessResult refused = dwb({"paper", "build"});
        QCOMPARE(refused.exitCode, 1);
        VERIFY_CONTAINS(refused.errors, "of-a.txt was written or edited by something else");
        QCOMPARE(states(), "edited current");
        QCOMPARE(read("p/of-a.txt"), "My own caption.");
        QVERIFY(dwb({"paper", "build", "--overwrite"}).succeeded());

        VERIFY_CONTAINS(dwb({"paper", "remove", "of-b"}).errors, "no longer kept up to date: of-b.csv");
        QVERIFY(dwb({"paper", "build"}).succeeded());
        VERIFY_LACKS(read("p/numbers.tex"), "of-b");
        QVERIFY(QFile::exists(path("p/of-b.tex")));
    }
};

DWB_TEST(PaperTest)
#include "tst_paper.moc"
