#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "figures/chart_view.h"
#include "support/bench.h"
#include "support/imports.h"
#include "ui/episode/episode_view.h"
#include "ui/episodes/breakdown_dialog.h"
#include "ui/episodes/bulk_actions.h"
#include "ui/episodes/episodes_page.h"
#include "ui/episodes/query_edit.h"
#include "ui/inspection.h"
#include "ui/robot.h"

#include <QAbstractItemModelTester>
#include <QCompleter>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QScrollBar>

using namespace dwb;
using namespace dwb::test;

class EpisodesTest : public QObject
{
    Q_OBJECT

    // Without a reply, the episode has no recorded dialogue.
    static QByteArray rowOf(const QString &model, const QString &condition, int task, bool resolved,
                            const QString &reply = {}, const QString &agent = "ours")
    {
        QJsonObject row{{"instance_id", withArgs("task-%1", task)},
                        {"model", model},
                        {"agent", agent},
                        {"condition", condition},
                        {"resolved", resolved},
                        {"cost_usd", task}};
        if (!reply.isEmpty())
            row["messages"] = QJsonArray{
                QJsonObject{{"role", "user"}, {"content", "It fails, and I don't have that information."}},
                QJsonObject{{"role", "assistant"}, {"content", "Which version?"}},
                QJsonObject{{"role", "user"}, {"content", reply}}};
        return compactJson(row) + '\n';
    }

    // The user lacks the answer on task 0 for "big", and on tasks 0 to 2 for "small". Big resolves all but
    // task 0, and small only task 2.
    static QByteArray study()
    {
        const QString lacking = "Sorry, I don't have that information.";
        QByteArray rows;
        for (int task = 0; task < 4; ++task) {
            rows += rowOf("big", "dialogue", task, task > 0, task == 0 ? lacking : "2.1");
            rows += rowOf("small", "dialogue", task, task == 2, task < 3 ? lacking : "2.1");
            rows += rowOf("small", "full-issue", task, true);
        }
        return rows;
    }

    void import(const QString &name, const QByteArray &rows)
    {
        must(runChecked(m_bench->dwb({"import", m_bench->write(name, rows)}), {}, Cancellation(), "import"));
    }

    template <typename Widget = QWidget>
    Widget *part(const char *name) const
    {
        return find<Widget>(m_page.get(), name);
    }

    QString text(const char *name) const { return textOf(m_page.get(), name); }
    QString query() const { return part<QueryEdit>("query")->query(); }
    int listed() const { return part<QTreeView>("list")->model()->rowCount(); }
    void trigger(const char *action) const { part<QAction>(action)->trigger(); }

    void enter(const QString &terms) const
    {
        type(m_page.get(), "search", terms);
        QTest::keyClick(part("search"), Qt::Key_Return);
    }

    // Such as "task-0 big".
    QString shownIn(const char *view) const
    {
        const Episode &episode = part<EpisodeView>(view)->detail().episode;
        for (const RunOverview &overview : m_runs) {
            if (overview.run.id == episode.runId)
                return episode.taskId + ' ' + overview.run.model;
        }
        return {};
    }

    QMenu *opened(const char *button) const
    {
        QMenu *menu = part(button)->inherits("QPushButton") ? part<QPushButton>(button)->menu()
                                                            : part<QMenu>("sortMenu");
        emit menu->aboutToShow();
        return menu;
    }

    static QAction *entry(const QMenu *menu, const QString &title)
    {
        for (QAction *action : menu->findChildren<QAction *>()) {
            if (action->text() == title)
                return action;
        }
        throw TestFailure("No entry " + title);
    }

    // All that the cells of the strip say, a line for each.
    QStringList subgroups() const
    {
        const auto *cells = part<QListWidget>("subgroups");
        QStringList lines;
        for (int row = 0; row < cells->count(); ++row) {
            QStringList parts{cells->item(row)->text()};
            for (int role = Qt::UserRole + 1; role <= Qt::UserRole + 2; ++role)
                parts << cells->item(row)->data(role).toString();
            parts.removeAll(QString());
            lines << parts.join(" | ");
        }
        return lines;
    }

    void clickRow(const char *view, int row, Qt::KeyboardModifiers modifiers = {}) const
    {
        const auto *list = part<QAbstractItemView>(view);
        QTest::mouseClick(list->viewport(), Qt::LeftButton, modifiers,
                          list->visualRect(list->model()->index(row, 0)).center());
    }

    void selectOnlyBig() const { m_session->select({.runs = QStringList{m_runs[0].run.name}}); }

    std::unique_ptr<Bench> m_bench;
    std::unique_ptr<Session> m_session;
    std::unique_ptr<EpisodesPage> m_page;
    QList<RunOverview> m_runs;

private slots:
    void initTestCase() { initializeApplication(); }

    void init()
    {
        m_bench = std::make_unique<Bench>();
        m_session = std::make_unique<Session>(m_bench->workspace());
        import("study.jsonl", study());
        m_runs = m_bench->runs();
        m_page = std::make_unique<EpisodesPage>();
        m_page->attach(*m_session);
        m_page->resize(1096, 780);
        m_page->show();
        EVENTUALLY(listed() == 12 && !subgroups().isEmpty());
    }

    void cleanup()
    {
        m_page.reset();
        m_session.reset();
        m_bench.reset();
    }

    // How often does the user say so, by model, and do those episodes fail more?
    void oneQueryComparesItsMatchesWithTheRestByModel()
    {
        enter("user:\"I don't have that information\"");
        EVENTUALLY(text("matchShare") == "50% of 8");
        QCOMPARE(subgroups(), (QStringList{"big | 25% match | 1 of 4 · 0% resolved, rest 100%",
                                           "small | 75% match | 3 of 4 · 33% resolved, rest 0%"}));
        VERIFY_CONTAINS(text("matchRate"), "25% resolved [");
        VERIFY_CONTAINS(text("restRate"), "the rest 75% [");
        QCOMPARE(text("unknownCount"), "4 without data");
    }

    void groupsThatOnlyGiveARateStandInTheLineOfFigures()
    {
        EVENTUALLY(part("subgroups")->y() < part("figures")->geometry().bottom());
        enter("user:sorry");
        EVENTUALLY(part("subgroups")->y() > part("figures")->geometry().bottom());
    }

    void aCellOfTheStripLeadsToItsEpisodes()
    {
        enter("user:sorry");
        EVENTUALLY(subgroups().size() == 2);
        clickRow("subgroups", 1);
        EVENTUALLY(listed() == 3 && shownIn("episode") == "task-0 small");
    }

    void manyRunsArePooledByModelUntilEachIsWanted()
    {
        QByteArray rows;
        for (const char *model : {"first-large-model", "second-large-model", "third-large-model"}) {
            for (const char *agent : {"stock", "interactive", "schema"}) {
                for (const QString &condition : allNames<Condition>())
                    rows += rowOf(model, condition, 0, true, "2.1", agent);
            }
        }
        import("wide.jsonl", rows);
        EVENTUALLY(subgroups().value(0) == "first-large-model | 9 of 9");
        QTest::keyClick(part("splitBy"), Qt::Key_Up);
        EVENTUALLY(subgroups().size() == 27
                   && part<QListWidget>("subgroups")->verticalScrollBar()->maximum() > 0);
        QVERIFY(part("episodeList")->width() <= scaled(260));
        QVERIFY(part("strip")->height() < m_page->height() / 4);
        QCOMPARE(flawsOf(m_page.get()).join("; "), "");
    }

    void theListFollowsTypingButNotHalfATerm()
    {
        type(m_page.get(), "search", "sorry model:sm");
        EVENTUALLY(listed() == 4);
        QCOMPARE(query(), "sorry");
        QVERIFY(!part("noMatch")->isVisible());
    }

    void aTermIsCompletedFromTheKeyboard()
    {
        const QCompleter *completer = m_page->findChild<QCompleter *>();
        type(m_page.get(), "search", "mod");
        QTest::keyClick(completer->popup(), Qt::Key_Tab);
        QTest::keyClicks(part("search"), "sm");
        QTest::keyClick(completer->popup(), Qt::Key_Down);
        QTest::keyClick(completer->popup(), Qt::Key_Return);
        EVENTUALLY(listed() == 8);
        QCOMPARE(part("term")->accessibleName(), "model:small");
    }

    void aChipsCrossRemovesItsTerm()
    {
        type(m_page.get(), "search", "model:big verdict:resolved ");
        EVENTUALLY(listed() == 3);
        QTest::mouseClick(part("term"), Qt::LeftButton, {}, {part("term")->width() - 8, 10});
        EVENTUALLY(listed() == 8);
        QCOMPARE(query(), "verdict:resolved");
    }

    void backspaceTurnsTheLastChipIntoText()
    {
        enter("model:big cost_usd>1");
        QTest::keyClick(part("search"), Qt::Key_Backspace);
        QCOMPARE(part<QLineEdit>("search")->text(), "cost_usd>1");
    }

    void aMistakeIsExplainedInPlaceOfTheList()
    {
        enter("modle:big");
        EVENTUALLY(part("noMatch")->isVisible());
        VERIFY_CONTAINS(part("noMatch")->property("text").toString(), "Did you mean model?");
        click(m_page.get(), "correctQuery");
        QCOMPARE(part<QLineEdit>("search")->text(), "modle:big");
        click(m_page.get(), "clearFilters");
        EVENTUALLY(listed() == 12 && part("list")->isVisible());
    }

    void theFilterMenuReplacesAndRemovesTerms()
    {
        entry(opened("filterButton"), "Resolved")->trigger();
        entry(opened("filterButton"), "big")->trigger();
        entry(opened("filterButton"), "small")->trigger();
        QCOMPARE(query(), "verdict:resolved model:small");
        entry(opened("filterButton"), "Resolved")->trigger();
        QCOMPARE(query(), "model:small");
    }

    void backAndForwardReturnToTheQueryAndTheEpisode()
    {
        const QAbstractItemModelTester tester(part<QTreeView>("list")->model());
        enter("model:big");
        EVENTUALLY(listed() == 4);
        trigger("goNext");
        EVENTUALLY(shownIn("episode") == "task-1 big");
        enter("-user:2.1");
        EVENTUALLY(text("count") == "1 of 1");
        trigger("goBack");
        EVENTUALLY(text("count") == "2 of 4" && shownIn("episode") == "task-1 big");
        QCOMPARE(query(), "model:big");
        trigger("goForward");
        EVENTUALLY(shownIn("episode") == "task-0 big");
    }

    void aViewIsSavedWithItsOrder()
    {
        enter("model:big");
        entry(opened("sort"), "Cost")->trigger();
        inNextDialog([](QDialog *dialog) {
            qobject_cast<QInputDialog *>(dialog)->setTextValue("Dearest");
            dialog->accept();
        });
        entry(opened("viewsButton"), "Save this view…")->trigger();
        m_page->showQuery("model:small");
        EVENTUALLY(listed() == 8);
        opened("viewsButton")->actions().first()->trigger();
        EVENTUALLY(text("count") == "1 of 4" && shownIn("episode") == "task-3 big");
    }

    void theTableShowsOnlyColumnsWithValuesAndSortsByThem()
    {
        const auto *list = part<QTreeView>("list");
        const auto headings = [list] {
            QStringList shown;
            for (int column = 0; column < list->header()->count(); ++column) {
                if (!list->isColumnHidden(column))
                    shown << list->model()->headerData(column, Qt::Horizontal).toString();
            }
            return shown.join(' ');
        };
        trigger("showTable");
        EVENTUALLY(headings() == "Task Run Verdict Turns Questions Cost");
        QTest::mouseClick(list->header()->viewport(), Qt::LeftButton, {},
                          {list->header()->sectionViewportPosition(2) + 20, 8});
        EVENTUALLY(cell(m_page.get(), "list", 3, 2) == "unresolved"
                   && cell(m_page.get(), "list", 4, 2) == "resolved");
    }

    void theNarrowListFitsAgainAfterTheTable()
    {
        const auto *list = part<QTreeView>("list");
        trigger("showTable");
        EVENTUALLY(list->width() > m_page->width() / 2 && !list->isColumnHidden(1));
        trigger("showTable");
        EVENTUALLY(list->width() < m_page->width() / 2 && list->columnWidth(0) == list->viewport()->width());
    }

    void oneClickShowsWhatTheSelectionHides()
    {
        selectOnlyBig();
        enter("verdict:resolved");
        EVENTUALLY(listed() == 3 && part<QPushButton>("widen")->text() == "Show 5 more beyond the selection");
        click(m_page.get(), "widen");
        EVENTUALLY(listed() == 8);
        QCOMPARE(must(m_session->selection().runs).size(), 1);
    }

    void aMarksEpisodesShowWhateverTheSelectionIs()
    {
        selectOnlyBig();
        m_page->showEpisodes({m_runs[1].episodes[2].id}, "A bar");
        EVENTUALLY(listed() == 1 && shownIn("episode") == "task-2 small");
        click(m_page.get(), "leaveMark");
        EVENTUALLY(listed() == 4);
    }

    void anEpisodeFromAnotherPageShowsWhateverTheSelectionIs()
    {
        m_session->select({.runs = QStringList{m_runs[0].run.name}, .repo = "other/repo"});
        m_page->showEpisode(m_runs[1].run.id, m_runs[1].episodes[3].id);
        EVENTUALLY(text("count") == "4 of 4" && shownIn("episode") == "task-3 small");
    }

    void theRunToCompareWithStaysWhileStepping()
    {
        EVENTUALLY(shownIn("episode") == "task-0 big");
        entry(opened("compareWith"), "small · Full issue")->trigger();
        trigger("goNext");
        EVENTUALLY(part<EpisodeView>("beside")->detail().episode.id == m_runs[2].episodes[1].id);
        click(m_page.get(), "stopComparing");
        QVERIFY(part("list")->isVisible());
    }

    void theRunThatAQueryHoldsVerdictsAgainstStandsBeside()
    {
        m_page->showQuery("model:big verdict:unresolved resolved_in:*full-issue*");
        trigger("showPair");
        EVENTUALLY(part<EpisodeView>("beside")->detail().episode.id == m_runs[2].episodes[0].id);
    }

    void selectedRowsAreTagged()
    {
        clickRow("list", 1);
        clickRow("list", 3, Qt::ControlModifier);
        QCOMPARE(text("picked"), "2 selected");
        inNextDialog([](QDialog *dialog) {
            type(dialog, "tag", "For paper");
            press(dialog, "Add tag");
        });
        click(m_page.get(), "tagThese");
        EVENTUALLY(cell(m_page.get(), "list", 1, 10) == "for paper");
        enter("tag:\"for paper\"");
        EVENTUALLY(listed() == 2);
    }

    void selectedRowsStaySelectedWhileTheListChanges()
    {
        m_page->showQuery("in:workspace verdict:resolved");
        EVENTUALLY(listed() == 8);
        clickRow("list", 1);
        clickRow("list", 3, Qt::ShiftModifier);
        import("later.jsonl", rowOf("new", "dialogue", 0, true));
        EVENTUALLY(listed() == 9);
        QCOMPARE(text("picked"), "3 selected");
        QCOMPARE(text("count"), "5 of 9");
    }

    void onlyTheChosenEpisodesAreExported()
    {
        const QString path = m_bench->path("chosen.jsonl");
        m_page->findChild<BulkActions *>()->exportTo(path, ExportFormat::Episodes,
                                                     {m_runs[0].episodes[1].id, m_runs[2].episodes[3].id},
                                                     {m_runs[0].run, m_runs[1].run, m_runs[2].run});
        EVENTUALLY(text("notice").startsWith("Exported 2"));
        QStringList rows;
        for (const QByteArray &line : must(readFile(path)).trimmed().split('\n'))
            rows << valuesOf(must(parseJson(line)).toObject(), "model instance_id");
        QCOMPARE(rows, (QStringList{"big task-1", "small task-3"}));
    }

    void theChartLeadsToTheRest()
    {
        enter("user:sorry");
        EVENTUALLY(subgroups().size() == 2);
        click(m_page.get(), "chartThese");
        auto *chart = m_page->findChild<BreakdownDialog *>()->findChild<ChartView *>();
        EVENTUALLY(chart->chart().panels.value(0).marks.size() == 4);
        QTest::mouseClick(chart, Qt::LeftButton, {}, chart->centreOf({0, 1}));
        EVENTUALLY(listed() == 3 && shownIn("episode") == "task-1 big");
    }

    void theChartIsExportedWithItsNumbers()
    {
        enter("user:sorry");
        EVENTUALLY(subgroups().size() == 2);
        click(m_page.get(), "chartThese");
        auto *dialog = m_page->findChild<BreakdownDialog *>();
        EVENTUALLY(!textOf(dialog, "chartCaption").isEmpty());
        dialog->saveTo(m_bench->path("chart.csv"));
        EVENTUALLY(textOf(dialog, "notice").startsWith("Saved"));
        VERIFY_CONTAINS(must(readFile(m_bench->path("chart.csv"))), "big,rest,1,");
    }
};

DWB_TEST(EpisodesTest)
#include "tst_episodes.moc"
