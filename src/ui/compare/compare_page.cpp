#include "ui/compare/compare_page.h"

#include "core/user_axes.h"
#include "reports/paper/saved_exhibits.h"
#include "store/exhibits.h"
#include "ui/compare/selection_pane.h"
#include "ui/kit/widgets.h"
#include "ui_compare_page.h"

#include <QInputDialog>

namespace dwb {
namespace {

// The latest experiment's runs, or else the latest imports. Without any, the published results.
Selection usualSelection(Selection selection, QList<Run> runs)
{
    runs.removeIf([](const Run &run) { return run.isArchived; });
    constexpr qsizetype mostImports = 4;
    selection.runs.clear();
    selection.showsPublished = runs.isEmpty();
    const Run latest = runs.isEmpty() ? Run() : std::ranges::max(runs, {}, [](const Run &run) {
        return std::pair(!run.isFork(), run.experimentId);
    });
    for (const Run &run : runs) {
        if (run.experimentId == latest.experimentId)
            selection.runs << run.name;
    }
    if (latest.isImported)
        selection.runs = selection.runs.last(std::min(mostImports, selection.runs.size()));
    return selection;
}

// Runs may be renamed, archived or deleted while they are ticked.
Selection withoutVanished(Selection selection, const QList<Run> &runs)
{
    const auto named = [&](const QString &name) { return std::ranges::find(runs, name, &Run::name); };
    selection.runs.removeIf(
        [&](const QString &name) { return named(name) == runs.end() || named(name)->isArchived; });
    for (QMap<QString, QString> *baselines : {&selection.fullIssueOf, &selection.firstMessageOf})
        baselines->removeIf([&](const auto &pair) { return named(pair.value()) == runs.end(); });
    return selection;
}

} // namespace

ComparePage::ComparePage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ComparePage>()), m_exporter(this)
{
    m_ui->setupUi(this);
    m_ui->columns->setSizes({2900, 8700});
    m_ui->columns->setHandleWidth(10);
    for (const Kind &kind : m_kinds) {
        if (m_ui->topics->tabText(m_ui->topics->count() - 1) != kind.topic)
            m_ui->topics->addTab(kind.topic);
    }
    m_ui->topics->updateGeometry(); // A hidden tab bar does not report its growth.
    connect(m_ui->topics, &QTabBar::currentChanged, this, [this](int tab) {
        chooseKind(*std::ranges::find(m_kinds, m_ui->topics->tabText(tab), &Kind::topic));
    });
    connect(m_ui->variant, &QComboBox::activated, this,
            [this] { chooseKind(m_kinds[m_ui->variant->currentData().toInt()]); });
    connect(m_ui->selection, &SelectionPane::edited, this, &ComparePage::takeSelection);
    connect(m_ui->unit, &QComboBox::activated, this, &ComparePage::takeSelection);
    m_ui->axis->addItem(tr("The setting that varies"));
    for (const UserAxis &axis : std::as_const(userAxes()))
        m_ui->axis->addItem(Tr::tr(axis.title), axis.key);
    connect(m_ui->axis, &QComboBox::activated, this, &ComparePage::takeSelection);
    connect(m_ui->dumpSize, &QSpinBox::valueChanged, this, &ComparePage::takeSelection);
    connect(m_ui->byDifficulty, &QCheckBox::clicked, this, &ComparePage::takeSelection);
    connect(m_ui->splitsHardest, &QCheckBox::clicked, this, &ComparePage::takeSelection);
    connect(m_ui->comparison, &ComparisonOptions::edited, this,
            [this](const std::function<void(Selection &)> &change) {
                change(m_exhibit.selection);
                takeSelection();
            });
    connect(m_ui->baselines, &QPushButton::clicked, this, [this] {
        m_exhibit.selection =
            askForBaselines(this, m_exhibit.selection, m_answer.choices.runs).value_or(m_exhibit.selection);
        takeSelection();
    });
    connect(m_ui->report, &ReportView::episodesWanted, this, &ComparePage::episodesWanted);
    connect(m_ui->report, &ReportView::remedyWanted, this, &ComparePage::remedy);
    connect(m_ui->report, &ReportView::zoomChanged, m_ui->resetZoom, &QWidget::setVisible);
    connect(m_ui->resetZoom, &QPushButton::clicked, m_ui->report, &ReportView::resetZoom);
    connect(m_ui->copy, &QPushButton::clicked, this, [this] { m_exporter.copy(m_exhibit); });
    connect(m_ui->exportReport, &QPushButton::clicked, this, [this] { m_exporter.chooseFile(m_exhibit); });
    connect(&m_exporter, &ExhibitExporter::done, this,
            [this](const QStringList &news, Tone tone) { setNotices(m_ui->notice, news, tone); });
    connect(m_ui->save, &QPushButton::clicked, this, &ComparePage::save);
    connect(m_ui->stopEditing, &QPushButton::clicked, this, [this] {
        stopEditing();
        restart();
    });
    m_slowness.setSingleShot(true);
    m_slowness.setInterval(std::chrono::milliseconds(250));
    connect(&m_slowness, &QTimer::timeout, this,
            [this] { showReport({.missing = {{tr("Working it out…")}}}); });
    chooseKind(m_kinds.first());
}

ComparePage::~ComparePage() = default;

void ComparePage::attach(Session &session)
{
    m_session = &session;
    m_exporter.attach(session.workspace());
    m_query.attach(session, this, [this] { load(); });
}

void ComparePage::edit(const Exhibit &exhibit)
{
    m_exhibit = exhibit;
    m_isChosen = true;
    restart();
}

void ComparePage::stopEditing()
{
    m_exhibit.name.clear();
    m_exhibit.look = usualLook(m_exhibit.isTable);
    m_exhibit.selection.order.clear();
    m_exhibit.selection.labels.clear();
    m_exhibit.selection.colours.clear();
}

void ComparePage::chooseKind(const Kind &kind)
{
    m_exhibit.kind = kind.name;
    m_exhibit.isTable = kind.isTable;
    stopEditing();
    restart();
}

void ComparePage::takeSelection()
{
    Selection &selection = m_exhibit.selection;
    m_ui->selection->applyTo(selection);
    selection.unit = static_cast<AskingUnit>(m_ui->unit->currentIndex());
    selection.axis = m_ui->axis->currentData().toString();
    selection.dumpSize = m_ui->dumpSize->value();
    selection.byDifficulty = m_ui->byDifficulty->isChecked();
    selection.splitsHardest = m_ui->splitsHardest->isChecked();
    m_isChosen = true;
    restart();
}

void ComparePage::restart()
{
    const bool isEditing = !m_exhibit.name.isEmpty();
    setNotice(
        m_ui->notice,
        isEditing
            ? tr("This is \"%1\" from the Paper page. Save it to keep your changes.").arg(m_exhibit.name)
            : QString(),
        Tone::Active);
    m_ui->stopEditing->setVisible(isEditing);
    m_ui->report->resetZoom();
    showControls();
    m_slowness.start();
    m_query.restart();
}

void ComparePage::showControls()
{
    const Kind kind = findKind(m_exhibit.kind, m_exhibit.isTable).value_or(m_kinds.first());
    const Selection &selection = m_exhibit.selection;
    const QSignalBlocker blocker(m_ui->topics);
    for (int tab = 0; tab < m_ui->topics->count(); ++tab) {
        if (m_ui->topics->tabText(tab) == kind.topic)
            m_ui->topics->setCurrentIndex(tab);
    }
    QList<std::pair<QString, QVariant>> variants;
    for (int index = 0; index < m_kinds.size(); ++index) {
        if (m_kinds[index].topic == kind.topic)
            variants.emplaceBack(m_kinds[index].title, index);
    }
    setChoices(m_ui->variant, variants);
    m_ui->variant->setCurrentText(kind.title);
    m_ui->variant->setVisible(variants.size() > 1);
    const bool hasUnit = (kind.uses & Kind::Unit) != 0;
    m_ui->unit->setVisible(hasUnit);
    m_ui->unit->setCurrentIndex(static_cast<int>(selection.unit));
    m_ui->byDifficulty->setVisible(hasUnit);
    m_ui->byDifficulty->setChecked(selection.byDifficulty);
    m_ui->splitsHardest->setVisible((kind.uses & Kind::Hardest) != 0 && (!hasUnit || selection.byDifficulty));
    m_ui->splitsHardest->setChecked(selection.splitsHardest);
    const QSignalBlocker dumpBlocker(m_ui->dumpSize);
    m_ui->dumpSize->setVisible((kind.uses & Kind::Dump) != 0);
    m_ui->dumpSize->setValue(selection.dumpSize);
    m_ui->axis->setVisible((kind.uses & Kind::Sweep) != 0);
    m_ui->axis->setCurrentIndex(std::max(0, m_ui->axis->findData(selection.axis)));
    m_ui->baselines->setVisible((kind.uses & Kind::Baselines) != 0);
    m_ui->comparison->display(selection, m_answer.choices, kind.uses);
    setText(m_ui->hint,
            kind.isTable ? tr("Double-click a row for its episodes.")
                         : tr("Click a mark for its episodes. Ctrl+wheel zooms."),
            Tone::Quiet);
    m_ui->selection->setUses(kind.uses);
    m_ui->selection->display(selection, m_answer.choices);
}

void ComparePage::load()
{
    m_query.ask<Answer>(
        [wanted = m_exhibit, isChosen = m_isChosen,
         known = m_answer.choices](const Workspace &, Database &database) -> Result<Answer> {
            const FilterChoices choices = DWB_TRY(loadFilterChoices(database, known));
            const QList<Exhibit> saved = DWB_TRY(listExhibits(database));
            Exhibit exhibit = wanted;
            if (!isChosen)
                exhibit.selection = usualSelection(exhibit.selection, choices.runs);
            else if (exhibit.name.isEmpty())
                exhibit.selection = withoutVanished(exhibit.selection, choices.runs);
            return Answer{choices, saved, exhibit.selection, loadShownReport(database, exhibit, choices)};
        },
        [this](const Result<Answer> &answer) {
            if (answer)
                display(*answer);
            else
                setNotice(m_ui->notice, answer.error().message);
        });
}

void ComparePage::display(const Answer &answer)
{
    const bool changesControls =
        answer.choices != m_answer.choices || answer.selection != m_exhibit.selection;
    m_answer = answer;
    m_exhibit.selection = answer.selection;
    m_isChosen = m_isChosen || !answer.choices.runs.isEmpty();
    if (changesControls)
        showControls();
    showReport(answer.report ? *answer.report : Report{.missing = {{answer.report.error().message}}});
}

void ComparePage::showReport(const Report &report)
{
    m_slowness.stop();
    m_ui->report->display(report);
    for (QPushButton *button : {m_ui->copy, m_ui->exportReport, m_ui->save})
        button->setEnabled(!report.isEmpty());
}

void ComparePage::remedy(const MissingData &missingData)
{
    Selection &selection = m_exhibit.selection;
    const QList<Run> &runs = m_answer.choices.runs;
    if (missingData.remedy == Remedy::ClearFilter) {
        selection.difficulty = selection.repo = selection.tag = {};
        selection.setsAsideBroken = false;
        restart();
    } else if (missingData.remedy == Remedy::CountTurns) {
        selection.unit = AskingUnit::Turns;
        selection.byDifficulty = false;
        restart();
    } else if (missingData.remedy == Remedy::ChooseRuns && !runs.isEmpty()) {
        m_ui->selection->setFocus();
    } else if (missingData.remedy == Remedy::NewExperiment) {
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
            [this, missingData](const Result<ExperimentOverview> &overview) {
                if (overview)
                    emit remedyWanted(missingData.remedy, *overview);
                else
                    setNotice(m_ui->notice, overview.error().message);
            });
    }
}

void ComparePage::save()
{
    Exhibit exhibit = m_exhibit;
    bool isAccepted = false;
    exhibit.name =
        QInputDialog::getText(this, tr("Save for Paper"), tr("A name for its files:"), QLineEdit::Normal,
                              m_exhibit.name.isEmpty() ? freeExhibitName(exhibit.kind, m_answer.saved)
                                                       : m_exhibit.name,
                              &isAccepted)
            .trimmed();
    if (!isAccepted)
        return;
    const bool replaces = exhibit.name == m_exhibit.name
                          && std::ranges::count(m_answer.saved, exhibit.name, &Exhibit::name) > 0;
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
            stopEditing();
            restart();
            emit saved(name);
        });
}

} // namespace dwb
