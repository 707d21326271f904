#include "base/application.h"
#include "base/files.h"
#include "base/language.h"
#include "reading/episode_export.h"
#include "reading/wording.h"
#include "reports/kinds.h"
#include "support/bench.h"

#include <QRegularExpression>
#include <QXmlStreamReader>

using namespace dwb;
using namespace dwb::test;

class LanguagesTest : public QObject
{
    Q_OBJECT

    static QStringList placeholdersOf(const QString &text)
    {
        static const QRegularExpression placeholder(R"(%[1-9n]|--[a-z-]*[a-z]|\A(Ctrl|Alt)\+\S+\z)");
        QStringList found;
        for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
            found << match.captured();
        found.sort();
        found.removeDuplicates();
        return found;
    }

    static void speak(const QString &code) { QLocale::setDefault(QLocale(useLanguage({code}))); }

private slots:
    void initTestCase() { initializeApplication(); }

    void translationsKeepPlaceholdersFlagsAndShortcuts()
    {
        for (const QString &code : languageCodes()) {
            QXmlStreamReader reader(
                must(readFile(DWB_TEST_SOURCES "/../translations/dialogue-workbench_" + code + ".ts")));
            QString source;
            bool isPlural = false;
            while (!reader.atEnd()) {
                if (reader.readNext() != QXmlStreamReader::StartElement)
                    continue;
                if (reader.name() == u"message")
                    isPlural = reader.attributes().hasAttribute("numerus");
                else if (reader.name() == u"source")
                    source = reader.readElementText();
                else if (reader.name() == (isPlural ? u"numerusform" : u"translation"))
                    QVERIFY2(placeholdersOf(reader.readElementText()) == placeholdersOf(source),
                             qPrintable(code + ": " + source));
            }
            QVERIFY(!reader.hasError() && !source.isEmpty());
        }
    }

    void theFirstWishThatCanBeMetWins()
    {
        QCOMPARE(useLanguage({"fr-FR", "de_AT.UTF-8", "en"}), "de");
        QCOMPARE(useLanguage({"en-GB", "de"}), "en");
        QCOMPARE(useLanguage({"zh-TW"}), "en");
        QCOMPARE(useLanguage({"zh-Hans-SG"}), "zh_CN");
        QCOMPARE(describe(Ending::Cancelled), QStringLiteral("已取消"));
        QCOMPARE(useLanguage({"C.UTF-8"}), "en");
        QCOMPARE(describe(Ending::Cancelled), "Cancelled");
    }

    void theScreenFollowsTheLanguageAndNothingElseDoes()
    {
        Bench bench;
        const ScriptedEndpoint agent(
            {calls("bash", {{"nonsense", 1}}),
             calls("edit", {{"path", "missing.py"}, {"old_text", "a"}, {"new_text", "b"}}),
             editsGreeting("Ahoy"), finishes()});
        const ScriptedEndpoint broken({refuses(400, "no")});
        Experiment experiment = Bench::experiment(agent, agent);
        experiment.endpoints["broken"] = broken.endpoint("broken");
        experiment.models << "broken";
        speak("de");
        bench.run(experiment);
        VERIFY_CONTAINS(bench.runs()[1].episodes[0].problem, "Endpoint \"broken\"");
        QCOMPARE(describeNumber(1234.5, 1), "1.234,5");

        const auto database = must(bench.workspace()->reader());
        const FilterChoices choices = must(loadFilterChoices(*database));
        const auto files = [&] {
            must(exportEpisode(bench.episode(), {bench.path("episode.md")}));
            QStringList texts{must(readFile(bench.path("episode.md")))};
            for (const Kind &kind : allKinds()) {
                const Exhibit exhibit{.kind = kind.name,
                                      .isTable = kind.isTable,
                                      .selection = {.runs = {bench.runs()[0].run.name}}};
                texts << must(loadReport(*database, exhibit, choices)).caption.join(' ');
            }
            return texts;
        };
        const QStringList inGerman = files();
        const Exhibit shown{.kind = "difficulty", .selection = {.runs = {bench.runs()[0].run.name}}};
        VERIFY_CONTAINS(must(loadShownReport(*database, shown, choices)).caption.join(' '),
                        QStringLiteral("Lösungsquote"));
        speak("en");
        QCOMPARE(inGerman, files());
    }
};

DWB_TEST(LanguagesTest)
#include "tst_languages.moc"
