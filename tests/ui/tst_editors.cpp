#include "base/application.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/prompt_folder.h"
#include "support/bench.h"
#include "support/model_lists.h"
#include "ui/endpoints/endpoints_dialog.h"
#include "ui/prompts/prompts_dialog.h"
#include "ui/robot.h"

#include <QCompleter>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QRegularExpression>

using namespace dwb;
using namespace dwb::test;

class EditorsTest : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { initializeApplication(); }

    void aPresetBecomesATestedAndSavedEndpoint()
    {
        const Bench bench;
        const ScriptedEndpoint server([](const SeenRequest &request) {
            return request.path() == "/v1/models"
                       ? HttpReply{.body = R"({"data":[{"id":"small"},{"id":"large"}]})"}
                       : calls("bash", {{"command", "true"}});
        });
        EndpointsDialog dialog(nullptr);
        dialog.show();
        QMenu *menu = find<QPushButton>(&dialog, "add")->menu();
        emit menu->aboutToShow();
        QCOMPARE(menu->actions().size(), 9);
        menu->actions().at(5)->trigger();
        type(&dialog, "baseUrl", server.url());
        press(find<QWidget>(&dialog, "buttons"), "Save");
        VERIFY_CONTAINS(textOf(&dialog, "problem"), "Enter the model's name");

        click(&dialog, "listModels");
        EVENTUALLY(textOf(&dialog, "outcome") == "It has 2 models.");
        QAbstractItemView *offered = find<QLineEdit>(&dialog, "model")->completer()->popup();
        QTest::mouseClick(offered->viewport(), Qt::LeftButton, {},
                          offered->visualRect(offered->model()->index(1, 0)).center());
        type(&dialog, "extraBody", R"({"top_p": 0.5})");
        click(&dialog, "test");
        EVENTUALLY(textOf(&dialog, "outcome").startsWith("small answers and calls tools."));
        QCOMPARE(server.requests().last().body["top_p"], 0.5);
        press(find<QWidget>(&dialog, "buttons"), "Save");
        QCOMPARE(must(loadSavedEndpoints())["vllm"].model, "small");
    }

    void aListedModelBringsItsPrices()
    {
        const Bench bench;
        const ScriptedEndpoint server({HttpReply{.body = togetherList()}});
        must(saveEndpoints({{"mine", server.endpoint("mine")}}));
        EndpointsDialog dialog(nullptr);
        dialog.show();
        find<QLineEdit>(&dialog, "model")->clear();
        // The list may arrive while its user is in another window.
        QWidget elsewhere;
        elsewhere.show();
        QVERIFY(QTest::qWaitForWindowActive(&elsewhere));
        find<QPushButton>(&dialog, "listModels")->click();
        EVENTUALLY(textOf(&dialog, "outcome") == "It has 2 models.");
        QAbstractItemView *offered = find<QLineEdit>(&dialog, "model")->completer()->popup();
        QTest::mouseClick(offered->viewport(), Qt::LeftButton, {},
                          offered->visualRect(offered->model()->index(0, 0)).center());
        press(&dialog, "Save");
        QCOMPARE(must(must(loadSavedEndpoints())["mine"].prices), (Prices{0.88, 0.2, 1.2}));
    }

    void aBrokenListOfEndpointsIsNotOverwritten()
    {
        const Bench bench;
        bench.write("config/dialogue-workbench/endpoints.toml", "[endpoints.mine]\nmodle = 1");
        const EndpointsDialog dialog(nullptr);
        VERIFY_CONTAINS(textOf(&dialog, "problem"), "Did you mean \"model\"?");
        QVERIFY(!find<QWidget>(&dialog, "add")->isEnabled());
        press(&dialog, "Save");
        QVERIFY(!loadSavedEndpoints());
    }

    void copiesEditsAndRevertsPrompts()
    {
        const Bench bench;
        const QString folder = bench.path("prompts");
        PromptsDialog dialog(folder, nullptr);
        dialog.show();
        auto *text = find<QPlainTextEdit>(&dialog, "text");
        dialog.select("personas/terse.md");
        dialog.copyAs("../escape");
        VERIFY_CONTAINS(textOf(&dialog, "status"), "A name may hold");
        dialog.copyAs("pirate");
        QTest::keyClicks(text, "Arr. ");
        dialog.select("user/system.md");
        text->setPlainText("No issue here.");
        click(&dialog, "save");
        VERIFY_CONTAINS(textOf(&dialog, "status"), "lacks {{issue}}");

        click(&dialog, "revert");
        answerNextDialog("Cancel");
        QTest::keyClicks(text, "x");
        click(&dialog, "close");
        QVERIFY(dialog.isVisible());
        click(&dialog, "revert");
        Prompts expected = builtInPrompts();
        expected.files["personas/pirate.md"] = "Arr. " + expected.files["personas/terse.md"];
        QCOMPARE(must(readPrompts(folder)).files, expected.files);

        dialog.select("personas/pirate.md");
        click(&dialog, "revert");
        click(&dialog, "save");
        QCOMPARE(must(readPrompts(folder)).files, builtInPrompts().files);
    }

    void eachPromptIsExplainedWithItsPlaceholders()
    {
        const Bench bench;
        PromptsDialog dialog(bench.path("prompts"), nullptr);
        const QRegularExpression placeholder(R"(\{\{\w+\}\})");
        const Prompts prompts = builtInPrompts();
        for (const auto &[path, text] : prompts.files.asKeyValueRange()) {
            dialog.select(path);
            const QString explanation = textOf(find<QWidget>(&dialog, "about"), "subtitle");
            QVERIFY2(!explanation.isEmpty(), qPrintable(path));
            QCOMPARE(explanation.contains("only some questions"), path == "variants/max-answers.md");
            for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
                VERIFY_CONTAINS(explanation.section("Placeholders:", 1), match.captured());
        }
    }
};

DWB_TEST(EditorsTest)
#include "tst_editors.moc"
