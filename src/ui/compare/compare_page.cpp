#include "ui/compare/compare_page.h"

#include "reading/factor_names.h"
#include "reports/paper/saved_exhibits.h"
#include "ui/compare/baselines_dialog.h"
#include "ui/kit/button_command.h"
#include "ui/kit/widgets.h"
#include "ui/paper/names_dialog.h"
#include "ui_compare_page.h"

#include <QMenu>
#include <QScrollBar>

namespace dwb {
namespace {

QMenu *menuOf(const QList<QAction *> &actions, QWidget *parent)
{
    auto *menu = new QMenu(parent);
    menu->addActions(actions);
    return menu;
}

} // namespace

ComparePage::ComparePage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ComparePage>()), m_exporter(this)
{
    m_ui->setupUi(this);
    m_ui->gallery->setFixedWidth(scaled(232));
    m_ui->heading->letTitleWrap();
    m_ui->resetZoom->hide();
    m_ui->summaryCard->hide();
    m_ui->numbersCard->hide();
    connect(m_ui->gallery, &RowList::picked, this, &ComparePage::pick);
    connect(m_ui->options, &ViewOptions::edited, this, &ComparePage::change);
    connect(m_ui->tableOptions, &TableOptions::edited, this, &ComparePage::change);
    connect(m_ui->mapping, &MappingOptions::edited, this, &ComparePage::change);
    connect(m_ui->mapping, &MappingOptions::namesWanted, this,
            [this] { openOnce(new NamesDialog(*m_session, m_answer.choices, this)); });
    connect(m_ui->arrange, &QPushButton::toggled, this, &ComparePage::showControls);
    connect(m_ui->comparison, &ComparisonOptions::edited, this,
            [this](const std::function<void(Selection &)> &edit) {
                change([&](Selection &selection) {
                    const std::optional<Contrast> before = selection.contrast;
                    edit(selection);
                    m_hasChosenPairs = m_hasChosenPairs || selection.contrast != before;
                });
            });
    connect(m_ui->options, &ViewOptions::baselinesWanted, this, [this] {
        if (const std::optional<Selection> chosen =
                askForBaselines(this, m_exhibit.selection, m_answer.choices.runs))
            change([&](Selection &selection) { selection = *chosen; });
    });
    connect(m_ui->report, &ReportView::episodesWanted, this, &ComparePage::episodesWanted);
    connect(m_ui->summary, &ReportTable::episodesWanted, this, &ComparePage::episodesWanted);
    connect(m_ui->numbers, &ReportTable::episodesWanted, this, &ComparePage::episodesWanted);
    connect(m_ui->report, &ReportView::remedyWanted, this, &ComparePage::remedy);
    connect(m_ui->report, &ReportView::zoomChanged, m_ui->resetZoom, &QWidget::setVisible);
    connect(m_ui->resetZoom, &QPushButton::clicked, m_ui->report, &ReportView::resetZoom);
    connect(m_ui->stopEditing, &QPushButton::clicked, this, [this] { showView(viewOf(m_exhibit)); });
    connectExports();

    m_slowness.setSingleShot(true);
    m_slowness.setInterval(std::chrono::milliseconds(250));
    connect(&m_slowness, &QTimer::timeout, this, [this] {
        display({m_answer.choices, m_answer.saved, m_exhibit.selection});
        m_ui->report->showWaiting();
    });
    showView(viewOf({.kind = "difficulty"}));
    m_hasChosenView = false;
}

ComparePage::~ComparePage() = default;

void ComparePage::connectExports()
{
    connect(m_ui->copy, &QPushButton::clicked, this, [this] { m_exporter.copy(sizedExhibit()); });
    connect(m_ui->exportReport, &QPushButton::clicked, this,
            [this] { m_exporter.chooseFile(sizedExhibit()); });
    offerAsCommands({m_ui->copy, m_ui->exportReport, m_ui->arrange});
    connect(m_ui->save, &QPushButton::clicked, this, [this] { save(sizedExhibit()); });

    m_ui->tableMenu->setMenu(menuOf({m_ui->exportTable, m_ui->copyTable, m_ui->saveTable}, this));
    connect(m_ui->copyTable, &QAction::triggered, this, [this] { m_exporter.copy(tableExhibit()); });
    connect(m_ui->exportTable, &QAction::triggered, this, [this] { m_exporter.chooseFile(tableExhibit()); });
    connect(m_ui->saveTable, &QAction::triggered, this, [this] { save(tableExhibit()); });

    connect(&m_exporter, &ExhibitExporter::done, this,
            [this](const QStringList &news, Tone tone) { setNotices(m_ui->notice, news, tone); });
}

void ComparePage::attach(Session &session)
{
    m_session = &session;
    m_exporter.attach(session.workspace());
    m_ui->selection->attach(session);
    connect(&session, &Session::selectionChanged, this, [this] {
        m_keepsOwnRuns = false;
        restart();
    });
    m_query.attach(session, this, [this] { load(); });
    m_extrasQuery.attach(session, this, [this] { loadExtras(); });
}

void ComparePage::showView(const GalleryView &view)
{
    m_hasChosenView = true;
    // What suits one kind seldom suits another, so each keeps its own.
    Selection &selection = m_exhibit.selection;
    if (m_exhibit.name.isEmpty())
        m_choicesOfKind[m_exhibit.kind] = {selection.mapping, selection.measure, selection.showsPublished};
    std::tie(selection.mapping, selection.measure, selection.showsPublished) =
        m_choicesOfKind.value(view.kind);
    selection.shape.shown.clear();
    m_exhibit.kind = view.kind;
    m_exhibit.isTable = view.isTable;
    stopEditing();
    m_extras = {.missingByKind = m_extras.missingByKind};
    m_ui->cards->verticalScrollBar()->setValue(0);
    restart();
}

void ComparePage::showMeasure(const Exhibit &exhibit)
{
    showView(viewOf(exhibit));
    change([&](Selection &selection) {
        selection.measure = exhibit.selection.measure;
        selection.mapping = {};
    });
}

void ComparePage::edit(const Exhibit &exhibit)
{
    const Selection &selection = exhibit.selection;
    m_session->select({selection.runs, selection.difficulty, selection.repo, selection.tag});
    m_exhibit = exhibit;
    m_hasChosenView = true;
    m_keepsOwnRuns = true;
    m_hasChosenPairs = true;
    m_extras = {.missingByKind = m_extras.missingByKind};
    restart();
}

// A view has its place in the gallery as its key, and a saved exhibit its name.
void ComparePage::pick(const QVariant &key)
{
    if (key.typeId() == QMetaType::QString)
        edit(*std::ranges::find(m_answer.saved, key.toString(), &Exhibit::name));
    else
        showView(m_views[key.toInt()]);
}

void ComparePage::change(const std::function<void(Selection &)> &edit)
{
    edit(m_exhibit.selection);
    restart();
}

void ComparePage::stopEditing()
{
    m_hasChosenPairs = m_hasChosenPairs && m_exhibit.name.isEmpty();
    m_keepsOwnRuns = false;
    m_exhibit.name.clear();
    m_exhibit.look = usualLook(m_exhibit.isTable);
    m_exhibit.selection.order.clear();
    m_exhibit.selection.labels.clear();
    m_exhibit.selection.colours.clear();
}

void ComparePage::restart()
{
    setNotice(m_ui->notice, {});
    m_ui->report->resetZoom();
    showControls();
    showGallery();
    m_slowness.start();
    m_query.restart();
    m_extrasQuery.restart();
}

CompareRequest ComparePage::request() const
{
    CompareRequest wanted{
        .exhibit = m_exhibit, .hasChosenPairs = m_hasChosenPairs, .known = m_answer.choices};
    if (!m_keepsOwnRuns)
        wanted.shared = m_session->selection();
    return wanted;
}

void ComparePage::load()
{
    m_query.ask<CompareAnswer>(
        [wanted = request()](const Workspace &, Database &database) {
            return loadComparison(database, wanted);
        },
        [this](const Result<CompareAnswer> &answer) {
            m_slowness.stop();
            if (!answer) {
                setNotice(m_ui->notice, answer.error().message);
                return;
            }
            display(*answer);
            if (!std::exchange(m_hasChosenView, true))
                chooseFirstView(answer->report.chart);
        });
}

// The page opens on the difficulties, unless the runs have none to show, or too many bars to take in.
// People's own conversations have no rates at all.
void ComparePage::chooseFirstView(const Chart &byDifficulty)
{
    constexpr qsizetype mostPanels = 6;
    const QList<Run> runs = m_session->selection().runsAmong(m_answer.choices.runs);
    if (!runs.isEmpty() && std::ranges::all_of(runs, &Run::isPersonal))
        showView(viewOf({.kind = "asking"}));
    else if (byDifficulty.panels.value(0).x.categories.size() < 2)
        showView(m_views.first());
    else if (byDifficulty.panels.size() > mostPanels)
        showView(viewOf({.kind = "differences"}));
}

void ComparePage::loadExtras()
{
    m_extrasQuery.ask<CompareExtras>(
        [wanted = request()](const Workspace &, Database &database) {
            return loadCompareExtras(database, wanted);
        },
        // The chart's own load meets the same error, and shows it.
        [this](const Result<CompareExtras> &extras) {
            m_extras = extras.value_or(CompareExtras());
            showGallery();
            showNumbers();
        });
}

void ComparePage::display(const CompareAnswer &answer)
{
    const bool changesControls =
        answer.choices != m_answer.choices || answer.selection != m_exhibit.selection;
    m_answer = answer;
    m_exhibit.selection = answer.selection;
    if (changesControls)
        showControls();
    showGallery();

    const Report &report = answer.report;
    m_ui->report->display(report);
    const int uses = findKind(m_exhibit.kind, m_exhibit.isTable).value_or(Kind()).uses;
    m_ui->tableOptions->display(answer.selection, answer.choices, report.table, (uses & Kind::Shape) != 0);
    m_ui->mapping->showChosen(report.roles);
    m_ui->findingsCard->display(report);
    showNumbers();
    for (QPushButton *button : {m_ui->copy, m_ui->exportReport, m_ui->save})
        button->setEnabled(!report.isEmpty());
}

void ComparePage::showControls()
{
    const Kind kind = findKind(m_exhibit.kind, m_exhibit.isTable).value_or(Kind());
    const int uses = kind.uses;
    const GalleryView view = viewOf(m_exhibit);
    m_ui->heading->setTitle(m_exhibit.isTable == view.isTable ? view.heading : view.tableHeading);
    m_ui->options->display(m_exhibit.selection, m_answer.choices.runs, uses);
    m_ui->comparison->display(m_exhibit.selection, m_answer.choices, uses);
    m_ui->mapping->display(m_exhibit.selection, m_answer.choices, kind);
    // A choice that changes the chart must not be out of sight.
    const bool isNeeded = kind.offers(Kind::AnyMeasure) || m_exhibit.selection.mapping != Mapping();
    m_ui->mapping->setVisible(isNeeded || m_ui->arrange->isChecked());
    m_ui->arrange->setEnabled(!isNeeded);
    m_ui->arrange->setHidden(kind.offers(Kind::AnyMeasure));

    const bool isEditing = !m_exhibit.name.isEmpty();
    setNotice(m_ui->editing, tr("This is \"%1\" from the Paper page.").arg(m_exhibit.name), Tone::Active);
    m_ui->editingRow->setVisible(isEditing);
    m_ui->save->setText(isEditing ? tr("&Save changes") : tr("&Add to paper"));
}

void ComparePage::showGallery()
{
    QList<RowList::Entry> entries;
    QVariant current = m_exhibit.name;
    for (int index = 0; index < m_views.size(); ++index) {
        const GalleryView &view = m_views[index];
        if (index == 0 || view.question != m_views[index - 1].question)
            entries.append({.row = {.title = view.question, .isSection = true}});
        QString missing = m_extras.missingByKind.value(view.kind);
        const QString title = missing.isEmpty()
                                  ? view.title
                                  : view.title + QStringLiteral(" · ") + missing.replace(' ', QChar::Nbsp);
        entries.append({index, {.title = title, .isMuted = !missing.isEmpty()}});
        if (m_exhibit.name.isEmpty() && view.shows(m_exhibit))
            current = index;
    }
    if (!m_answer.saved.isEmpty())
        entries.append({.row = {.title = tr("In your paper"), .isSection = true}});
    for (const Exhibit &exhibit : std::as_const(m_answer.saved))
        entries.append({exhibit.name, {.title = exhibit.name}});
    m_ui->gallery->setEntries(entries);
    if (m_ui->gallery->currentKey() != current)
        m_ui->gallery->setCurrentKey(current);
}

// A chart may bring its own numbers, or have a kind of table that goes with it.
void ComparePage::showNumbers()
{
    const Report &report = m_answer.report;
    const QString hint = m_exhibit.isTable
                             ? tr("Click a title to sort on screen, and a number for its episodes")
                             : tr("Click a mark for its episodes");
    QStringList remarks;
    const GalleryView view = viewOf(m_exhibit);
    if (view.has(GalleryView::SharedTasks))
        remarks << tr("On the tasks that the runs share");
    else if (report.taskCount > 0)
        remarks << tr("%Ln task(s)", nullptr, report.taskCount);
    if (m_answer.unansweredRuns > 0)
        remarks << tr("Without the %n run(s) in which nobody answers", nullptr, m_answer.unansweredRuns);
    if (view.has(GalleryView::Intervals))
        remarks << tr("95% intervals");
    if (m_exhibit.kind == "factors")
        remarks << tr("Bold is best, * is significant");
    remarks << (m_exhibit.kind == "reproducibility" ? tr("As the runs record it") : hint);
    m_ui->heading->setSubtitle(report.isEmpty() ? QString() : remarks.join(QStringLiteral(" · ")));

    const QString correction = tr(
        "Verdicts come from a test that is corrected for the number of pairs, and not from the intervals.");
    const Contrast contrast = m_extras.contrast.value_or(Contrast());
    m_ui->summaryHeading->setTitle(withArgs(tr("%1 against %2"), levelTitle(contrast.factor, contrast.a),
                                            levelTitle(contrast.factor, contrast.b)));
    m_ui->summaryHeading->setSubtitle(m_extras.summary.rows.size() > 1 ? correction : QString());
    m_ui->summary->display(m_extras.summary);
    m_ui->summaryCard->setVisible(!report.isEmpty() && !m_extras.summary.rows.isEmpty());

    const QString heading = view.tableHeading;
    const Table &table = heading.isEmpty() ? report.table : m_extras.table;
    m_ui->numbersHeading->setTitle(heading.isEmpty() ? tr("In numbers") : heading);
    m_ui->numbersHeading->setSubtitle(m_exhibit.kind == "differences" && table.rows.size() > 1 ? correction
                                                                                               : QString());
    m_ui->numbers->display(table);
    m_ui->numbersCard->setVisible(!report.chart.panels.isEmpty() && !table.rows.isEmpty());
    m_ui->tableMenu->setHidden(heading.isEmpty());
    for (QAction *action : m_ui->tableMenu->menu()->actions())
        action->setEnabled(!heading.isEmpty() && !m_ui->numbersCard->isHidden());
}

void ComparePage::remedy(const MissingData &missingData)
{
    const QList<Run> &runs = m_answer.choices.runs;
    if (missingData.remedy == Remedy::ClearFilter) {
        m_session->select({.runs = m_session->selection().runs});
        change([](Selection &selection) {
            selection.setsAsideBroken = false;
            selection.keepsSharedTasks = false;
        });
    } else if (missingData.remedy == Remedy::KeepSharedTasks) {
        change([](Selection &selection) { selection.keepsSharedTasks = true; });
    } else if (missingData.remedy == Remedy::ShowPublished) {
        change([](Selection &selection) { selection.showsPublished = true; });
    } else if (missingData.remedy == Remedy::CountTurns) {
        change([](Selection &selection) {
            selection.unit = AskingUnit::Turns;
            selection.byDifficulty = false;
        });
    } else if (missingData.remedy == Remedy::ChooseRuns && !runs.isEmpty()) {
        m_ui->selection->openRunsPicker();
    } else if (missingData.remedy == Remedy::Scan) {
        emit scanWanted(missingData.scan.isEmpty() ? m_exhibit.selection.measure.section('.', 0, 0)
                                                   : missingData.scan);
    } else if (missingData.remedy == Remedy::NewExperiment || missingData.remedy == Remedy::Import) {
        emit remedyWanted(missingData.remedy, {});
    } else if (const auto run = std::ranges::find(runs, missingData.runs.value(0), &Run::name);
               run == runs.end()) {
        emit remedyWanted(Remedy::ShowRuns, {});
    } else {
        m_session->ask<ExperimentOverview>(
            m_remedyQuestion,
            [name = run->experimentName](const Workspace &workspace, Database &database) {
                return loadOverview(workspace, database, name);
            },
            [this, missingData, runId = run->id](const Result<ExperimentOverview> &overview) {
                if (overview)
                    emit remedyWanted(missingData.remedy, *overview, runId);
                else
                    setNotice(m_ui->notice, overview.error().message);
            });
    }
}

Exhibit ComparePage::sizedExhibit() const
{
    Exhibit exhibit = m_exhibit;
    if (exhibit.name.isEmpty() && needsFullWidth(m_answer.report.chart))
        exhibit.look.size = "acl-full";
    return exhibit;
}

Exhibit ComparePage::tableExhibit() const
{
    return {
        .kind = m_exhibit.kind, .isTable = true, .selection = m_exhibit.selection, .look = usualLook(true)};
}

void ComparePage::save(Exhibit exhibit)
{
    const bool replaces = std::ranges::count(m_answer.saved, exhibit.name, &Exhibit::name) > 0;
    if (exhibit.name.isEmpty())
        exhibit.name = freeExhibitName(exhibit.kind, m_answer.saved);
    m_session->perform(
        this,
        [exhibit, replaces](Workspace &workspace) {
            return replaces ? changeSelection(workspace, exhibit.name, exhibit.selection)
                            : saveExhibit(workspace, exhibit);
        },
        [this, name = exhibit.name](const Result<void> &stored) {
            if (!stored) {
                setNotice(m_ui->notice, stored.error().message);
                return;
            }
            showView(viewOf(m_exhibit));
            emit saved(name);
        });
}

} // namespace dwb
