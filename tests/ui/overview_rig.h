#pragma once

#include "support/bench.h"
#include "ui/kit/row_list.h"
#include "ui/overview/overview_page.h"
#include "ui/overview/rate_view.h"
#include "ui/robot.h"
#include "ui/session/launcher.h"

#include <QAbstractItemModelTester>
#include <QAction>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

namespace dwb::test {

// A tile's words, such as "Graded | 3 | of 4 | 1 under way".
inline QString tileText(const QWidget *page, const char *name)
{
    const auto *tile = find<QWidget>(page, name);
    QStringList parts;
    for (const char *part : {"title", "figure", "unit", "chip", "note", "link"})
        parts << find<QWidget>(tile, part)->property("text").toString();
    parts.removeAll(QString());
    return parts.join(" | ");
}

// By its tab, or else from the More menu.
inline void showRunView(const QWidget *page, const QString &title)
{
    auto *tabs = find<QTabBar>(page, "views");
    for (int tab = 0; tab < tabs->count(); ++tab) {
        if (tabs->isTabVisible(tab) && tabs->tabText(tab).startsWith(title))
            tabs->setCurrentIndex(tab);
    }
    for (QAction *entry : find<QPushButton>(page, "moreViews")->menu()->actions()) {
        if (entry->isVisible() && entry->text() == title)
            entry->trigger();
    }
}

// The Overview by itself, on a bench's workspace. It keeps what the page last asked to have opened.
class OverviewRig
{
public:
    explicit OverviewRig(Bench &bench) : session(bench.workspace()), launcher(bench.workspace())
    {
        page.attach(session, launcher);
        for (QAbstractTableModel *model : page.findChildren<QAbstractTableModel *>())
            new QAbstractItemModelTester(model, &page);
        QObject::connect(&page, &OverviewPage::episodesWanted, &page,
                         [this](const QList<qint64> &ids, const QString &words) {
                             opened = ids;
                             phrase = words;
                         });
        QObject::connect(&page, &OverviewPage::episodeWanted, &page,
                         [this](qint64, qint64 id) { opened = {id}; });
        page.resize(1100, 800);
        page.show();
    }

    void start(const Experiment &experiment)
    {
        launcher.launch(must(planExperiment(*session.workspace(), experiment)), &page,
                        [this](const Result<qint64> &id) { page.showExperiment(id.value_or(0)); });
    }

    QString tile(const char *name) const { return tileText(&page, name); }
    QString state() const { return textOf(&page, "state"); }
    bool isShown(const char *name) const { return find<QWidget>(&page, name)->isVisible(); }
    QAction *action(const char *name) const { return find<QAction>(&page, name); }
    RateView *rates() const { return find<RateView>(&page, "rates"); }

    ListRow feedRow(int row) const
    {
        return find<QListWidget>(&page, "feed")->model()->index(row, 0).data(ListRow::role).value<ListRow>();
    }

    void showTab(const QString &title) const { showRunView(&page, title); }

    static void clickCell(QAbstractItemView *view, int row, int column)
    {
        const QRect place = view->visualRect(view->model()->index(row, column));
        QTest::mouseClick(view->viewport(), Qt::LeftButton, {}, place.center());
    }

    Session session;
    Launcher launcher;
    OverviewPage page;
    QList<qint64> opened;
    QString phrase;
};

} // namespace dwb::test
