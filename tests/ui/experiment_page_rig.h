#pragma once

#include "base/application.h"
#include "endpoints/saved_endpoints.h"
#include "formats/experiment/experiment_file.h"
#include "support/bench.h"
#include "support/model_lists.h"
#include "ui/counting_user.h"
#include "ui/endpoints/model_table.h"
#include "ui/experiment/experiment_page.h"
#include "ui/inspection.h"
#include "ui/kit/row_list.h"
#include "ui/robot.h"
#include "ui/shell/main_window.h"

#include <QAction>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollArea>
#include <QScrollBar>
#include <QSignalSpy>

namespace dwb::test {

// A window on a fresh bench, with a scripted server, and the steps that tests take on the New experiment
// page.
class ExperimentPageRig
{
protected:
    enum StepRow { TasksRow, AgentsRow, UserRow, LimitsRow, StartRow };

    ExperimentPage *page() const { return m_window->findChild<ExperimentPage *>(); }
    void trigger(const char *action) const { find<QAction>(m_window.get(), action)->trigger(); }
    bool canStart() const { return find<QPushButton>(page(), "start")->isEnabled(); }
    QString summary(const char *part) const { return textOf(find<QWidget>(page(), "summary"), part); }
    int episodes() const { return summary("episodes").section(' ', 0, 0).toInt(); }
    // Their numbers only.
    QString factors() const { return summary("factors").remove(QRegularExpression("[^0-9×]")); }
    QString typed(const char *field) const { return find<QLineEdit>(page(), field)->text(); }
    void goTo(StepRow row) const { find<RowList>(page(), "stepList")->setCurrentRow(row); }
    ModelTable *agentTable() const
    {
        return find<ModelTable>(find<QWidget>(page(), "agentModels"), "modelTable");
    }
    Experiment trial() const { return Bench::experiment(m_server, m_server); }

    QStringList listedModels() const
    {
        QStringList names;
        for (int row = 0; row < agentTable()->model()->rowCount(); ++row)
            names << agentTable()->model()->index(row, 0).data().toString();
        return names;
    }

    // What is scrolled out of view would seem to lie below the buttons that come after it.
    QString flawsWhenScrolledDown() const
    {
        for (const QScrollArea *area : page()->findChildren<QScrollArea *>())
            area->verticalScrollBar()->triggerAction(QScrollBar::SliderToMaximum);
        return flawsOf(m_window.get()).join("; ");
    }

    static void await(const std::function<bool()> &condition)
    {
        if (!QTest::qWaitFor(condition, 60000))
            throw TestFailure("The page did not get there");
    }

    void propose() const
    {
        trigger("newExperiment");
        await([this] { return find<QWidget>(page(), "episodes")->isVisible(); });
    }

    void openText(const QString &toml) const
    {
        trigger("newExperiment");
        page()->openFile(m_bench->write("trial.toml", toml.toUtf8()));
    }

    void open(const Experiment &experiment) const
    {
        openText(experimentToToml(experiment));
        await([this] { return canStart(); });
    }

    // The experiment that is then stored.
    Experiment start() const
    {
        QSignalSpy started(page(), &ExperimentPage::started);
        await([this] { return canStart(); });
        goTo(StartRow);
        click(page(), "start");
        await([&] { return !started.isEmpty(); });
        return must(loadDefinition(*must(m_bench->workspace()->reader()), started[0][0].toLongLong()));
    }

    Experiment saved() const
    {
        page()->saveFile(m_bench->path("saved.toml"));
        return must(readExperimentFile(m_bench->path("saved.toml")));
    }

    void setInFirstModel(const char *field, const QString &text) const
    {
        goTo(AgentsRow);
        inNextDialog([&](const QDialog *settings) {
            find<QLineEdit>(settings, field)->setText(text);
            press(settings, "OK");
        });
        CountingUser().click(agentTable(), 0, ModelRoster::Settings);
    }

    void connectServer() const
    {
        must(saveProviders({{"Lab", {.name = "Lab", .baseUrl = QUrl(m_server.url()), .model = anyModel}}}));
    }

    static void prepareApplication()
    {
        initializeApplication();
        qunsetenv("OPENROUTER_API_KEY");
        qunsetenv("OPENAI_API_KEY");
    }

    void openWindow()
    {
        m_bench = std::make_unique<Bench>();
        m_window = std::make_unique<MainWindow>(m_bench->workspace());
        m_window->resize(1280, 800);
        m_window->show();
        QVERIFY(QTest::qWaitForWindowActive(m_window.get()));
    }

    static HttpReply listsModelsOrFinishes(const SeenRequest &request)
    {
        return request.path().endsWith("/models") ? HttpReply{.body = openRouterList()} : finishes();
    }

    const ScriptedEndpoint m_server{listsModelsOrFinishes};
    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<MainWindow> m_window;
};

} // namespace dwb::test
