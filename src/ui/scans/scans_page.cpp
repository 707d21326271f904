#include "ui/scans/scans_page.h"

#include "base/files.h"
#include "formats/experiment/scan_file.h"
#include "scans/catalogue.h"
#include "store/judges.h"
#include "ui/kit/button_command.h"
#include "ui/kit/widgets.h"
#include "ui/scans/patterns_dialog.h"
#include "ui/session/launcher.h"
#include "ui_scans_page.h"

#include <QAction>
#include <QFileDialog>

namespace dwb {

ScansPage::ScansPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScansPage>())
{
    m_ui->setupUi(this);
    m_ui->scans->setFixedWidth(scaled(196));
    m_ui->editorCard->setFixedWidth(scaled(360));
    offerAsCommands({m_ui->newScan, m_ui->findPatterns, m_ui->importScan});
    m_typingPause.setSingleShot(true);
    m_typingPause.setInterval(std::chrono::milliseconds(250));
    connect(&m_typingPause, &QTimer::timeout, &m_outlookQuery, &LiveQuery::restart);
    connect(m_ui->scanQuery, &QLineEdit::textChanged, &m_typingPause, qOverload<>(&QTimer::start));
    connect(m_ui->editor, &ScanEditor::edited, this, &ScansPage::takeEdit);
    connect(m_ui->scans, &RowList::picked, this, [this](const QVariant &name) { showScan(name.toString()); });
    connect(m_ui->newScan, &QPushButton::clicked, this, [this] {
        showScan({});
        m_ui->editor->setFocus();
    });
    connect(m_ui->findPatterns, &QPushButton::clicked, this, &ScansPage::findPatterns);

    connect(m_ui->controls, &ScanControls::settingsChanged, &m_outlookQuery, &LiveQuery::restart);
    connect(m_ui->controls, &ScanControls::startWanted, this, &ScansPage::start);
    connect(m_ui->controls, &ScanControls::followingWanted, this,
            [this](bool follows) { save(m_ui->editor->scan(), follows); });
    connect(m_ui->controls, &ScanControls::stopped, this, [this](const QString &news, Tone tone) {
        setNotice(m_ui->scanNotice, news, tone);
        m_outlookQuery.restart();
    });
    connect(m_ui->results, &ScanResultsView::episodeWanted, this, &ScansPage::episodeWanted);
    connect(m_ui->results, &ScanResultsView::episodesWanted, this, &ScansPage::episodesWanted);
    connect(m_ui->results, &ScanResultsView::queryWanted, this, &ScansPage::queryWanted);
    connect(m_ui->results, &ScanResultsView::chartWanted, this, &ScansPage::chartWanted);
    connect(m_ui->results, &ScanResultsView::labelsWanted, this, &ScansPage::labelsWanted);
    connectFiles();
}

ScansPage::~ScansPage() = default;

void ScansPage::connectFiles()
{
    const auto addCommand = [this](const QString &text, const char *name, const std::function<void()> &act) {
        auto *action = new QAction(text, this);
        action->setObjectName(name);
        connect(action, &QAction::triggered, this, act);
        m_ui->results->setMenuActions({action});
        return action;
    };
    const QString files = tr("Scans (*.toml)");
    addCommand(tr("Save the scan"), "saveScan", [this] { save(m_ui->editor->scan()); });
    addCommand(tr("Undo my edits"), "revertScan", [this] {
        m_drafts.remove(m_shownName);
        showScan(m_shownName);
    });
    addCommand(tr("Export the scan…"), "exportScan", [this, files] {
        const QString name = m_ui->editor->scan().name + ".toml";
        if (const QString path = QFileDialog::getSaveFileName(this, tr("Export the scan"), name, files);
            !path.isEmpty())
            exportFile(path);
    });
    m_remove = addCommand(tr("Remove the scan"), "removeScan", [this] { remove(); });
    connect(m_ui->importScan, &QPushButton::clicked, this, [this, files] {
        if (const QString path = QFileDialog::getOpenFileName(this, tr("Import a scan"), {}, files);
            !path.isEmpty())
            importFile(path);
    });
}

void ScansPage::attach(Session &session)
{
    m_session = &session;
    m_ui->selection->attach(session);
    connect(&session, &Session::selectionChanged, &m_outlookQuery, &LiveQuery::restart);
    m_catalogueQuery.attach(session, this, [this] { loadCatalogue(); });
    m_outlookQuery.attach(session, this, [this] { loadOutlook(); });
}

void ScansPage::showScan(const QString &name)
{
    m_shownName = name;
    m_isToOpen = true;
    m_wantsChart = false;
    setNotice(m_ui->scanNotice, {});
    openShownScan();
    m_catalogueQuery.restart();
}

void ScansPage::setQuery(const QString &query)
{
    m_ui->scanQuery->setText(query);
}

void ScansPage::loadCatalogue()
{
    m_catalogueQuery.ask<Catalogue>(
        [](const Workspace &, Database &database) -> Result<Catalogue> {
            Catalogue catalogue{DWB_TRY(listOfferedScans(database))};
            for (const Scanner &scanner : std::as_const(catalogue.scans)) {
                if (scanner.hasModel())
                    catalogue.models << scanner.endpoint;
            }
            for (const Judge &judge : DWB_TRY(listJudges(database)))
                catalogue.models << judge.endpoint;
            return catalogue;
        },
        [this](const Result<Catalogue> &catalogue) {
            if (!catalogue) {
                setNotice(m_ui->scanNotice, catalogue.error().message);
                return;
            }
            m_catalogue = *catalogue;
            openShownScan();
            showList();
        });
}

Scanner ScansPage::shownScanner() const
{
    for (const Scanner &scanner : m_catalogue.scans) {
        if (scanner.scan.name == m_shownName)
            return scanner;
    }
    return {};
}

void ScansPage::openShownScan()
{
    const Scanner shown = shownScanner();
    const bool isKnown = !m_catalogue.scans.isEmpty() && shown.scan.name == m_shownName;
    if (!m_isToOpen || !isKnown)
        return;
    m_isToOpen = false;
    m_ui->editor->display(m_drafts.value(m_shownName, shown.scan));
    m_ui->results->display({.scan = m_ui->editor->scan()});
    QList<Endpoint> models = m_catalogue.models;
    if (const std::optional<Endpoint> chosen = m_ui->controls->model())
        models.prepend(*chosen);
    if (shown.hasModel())
        models.prepend(shown.endpoint);
    m_ui->controls->offerModels(models);
    m_ui->controls->showBudget(shown.totalUsd);
    showList();
    m_outlookQuery.restart();
}

void ScansPage::showList()
{
    QList<RowList::Entry> entries{{QString(""), {.title = tr("New scan")}}};
    std::optional<bool> wasOwn;
    for (const Scanner &scanner : std::as_const(m_catalogue.scans)) {
        const Scan &scan = scanner.scan;
        const bool isOwn = scanner.id != 0;
        if (wasOwn != isOwn)
            entries.append(
                {.row = {.title = isOwn ? tr("In this workspace") : tr("Built in"), .isSection = true}});
        wasOwn = isOwn;
        const bool isEdited = m_drafts.value(scan.name, scan) != scan;
        entries.append({scan.name,
                        {.title = titleOfScan(scan.name), .chip = isEdited ? tr("edited") : QString()},
                        scan.id()});
    }
    m_ui->scans->setEntries(entries);
    m_ui->scans->setCurrentKey(m_shownName.isEmpty() ? QString("") : m_shownName);
    m_remove->setEnabled(shownScanner().id != 0);
}

void ScansPage::takeEdit()
{
    // What is typed before the list has come must not be overwritten by it.
    m_isToOpen = false;
    m_drafts[m_shownName] = m_ui->editor->scan();
    showList();
    m_typingPause.start();
}

Result<ScanRequest> ScansPage::request() const
{
    const Scan scan = m_ui->editor->scan();
    DWB_TRY(checkScan(scan));
    const auto isNamesake = [&](const Scanner &other) { return other.scan.name == scan.name; };
    if (scan.name != m_shownName && std::ranges::any_of(m_catalogue.scans, isNamesake))
        return badInput(tr("There is already a scan \"%1\". Give this one another name."), scan.name);
    return m_ui->controls->completed({.scan = scan, .choice = {.query = m_ui->scanQuery->text()}});
}

void ScansPage::loadOutlook()
{
    m_outlookQuery.ask<ScanOutlook>(
        [workspace = m_session->workspace(), wanted = request(), selection = m_session->selection(),
         isRunning = m_ui->controls->isRunning()](const Workspace &,
                                                  Database &database) -> Result<ScanOutlook> {
            return loadScanOutlook(*workspace, database, DWB_TRY(wanted), selection, !isRunning);
        },
        [this](const Result<ScanOutlook> &outlook) { display(outlook); });
}

void ScansPage::display(const Result<ScanOutlook> &outlook)
{
    const Scan typed = m_ui->editor->scan();
    ScanControls::State state{.isPattern = m_ui->editor->isPattern(), .follows = shownScanner().follows};
    m_ui->results->display(outlook.value_or(ScanOutlook{.scan = typed}));
    if (outlook) {
        state.canTry = state.isPattern || m_ui->controls->model();
        state.canRun = state.canTry && (outlook->hasPending || !outlook->isCurrent);
        const QString next = state.canTry ? QString() : tr("Add a model under Endpoints.");
        state.text = (QStringList{outlook->forecast, next} + outlook->warnings).join(' ').simplified();
        state.tone = outlook->warnings.isEmpty() ? Tone::Quiet : Tone::Warning;
        if (!m_ui->controls->isRunning() && std::exchange(m_wantsChart, false) && !outlook->chart.isEmpty())
            m_ui->results->showChart();
    } else if (!typed.regex.isEmpty() || !typed.question.isEmpty()) {
        state.text = outlook.error().message;
        state.tone = Tone::Bad;
    }
    m_ui->controls->display(state);
}

void ScansPage::start(bool isTrial)
{
    const Result<ScanRequest> wanted = request();
    const auto confirm = [this](const ScanRequest &valid) {
        return valid.endpoint ? confirmHosts(this, {*valid.endpoint}) : Result<void>();
    };
    const Result<void> ready = wanted.and_then(confirm);
    setNotice(m_ui->scanNotice, ready ? QString() : ready.error().message);
    if (!ready)
        return;
    m_session->ask<EpisodeChoice>(
        m_startQuestion,
        [selection = m_session->selection(), query = wanted->choice.query](
            const Workspace &, Database &database) { return choiceWithin(database, selection, query); },
        [this, isTrial, valid = *wanted](const Result<EpisodeChoice> &choice) mutable {
            setNotice(m_ui->scanNotice, choice ? QString() : choice.error().message);
            if (!choice || m_ui->controls->isRunning())
                return;
            valid.choice = *choice;
            if (isTrial)
                valid.trialSize = scanTrialSize;
            // From now on it is known by its own name, and no longer as a new scan or a copy of another.
            m_drafts.remove(m_shownName);
            m_shownName = valid.scan.name;
            m_drafts[m_shownName] = valid.scan;
            m_ui->editor->display(valid.scan);
            m_wantsChart = !isTrial;
            m_ui->results->showEvidence();
            m_ui->controls->start(m_session->workspace(), valid);
        });
}

void ScansPage::save(const Scan &scan, std::optional<bool> follows)
{
    const std::optional<Endpoint> model = scan.isPattern() ? std::nullopt : m_ui->controls->model();
    Result<void> ready =
        scan == m_ui->editor->scan() ? request().map([](const ScanRequest &) {}) : Result<void>();
    if (ready && follows == true && model)
        ready = confirmHosts(this, {*model});
    if (!ready) {
        setNotice(m_ui->scanNotice, ready.error().message);
        m_outlookQuery.restart();
        return;
    }
    m_session->perform<SavedScan>(
        this,
        [scan, model, follows](Workspace &workspace) -> Result<SavedScan> {
            SavedScan saved = DWB_TRY(saveScan(workspace, scan, model));
            if (follows)
                DWB_TRY(followWithScan(workspace, scan.name, *follows));
            return saved;
        },
        [this, scan](const Result<SavedScan> &saved) {
            if (!saved) {
                setNotice(m_ui->scanNotice, saved.error().message);
                return;
            }
            if (scan == m_ui->editor->scan())
                m_drafts.remove(m_shownName);
            m_drafts[scan.name] = scan;
            showScan(scan.name);
            setNotices(m_ui->scanNotice, QStringList{tr("Saved %1.").arg(scan.id())} + saved->warnings,
                       saved->warnings.isEmpty() ? Tone::Good : Tone::Warning);
        });
}

void ScansPage::remove()
{
    m_session->perform(
        this, [name = m_shownName](Workspace &workspace) { return removeScan(workspace, name); },
        [this, scan = shownScanner().scan](const Result<void> &removed) {
            if (!removed) {
                setNotice(m_ui->scanNotice, removed.error().message);
                return;
            }
            // Its text stays in the editor, so that saving it undoes this.
            m_drafts.remove(scan.name);
            m_drafts[QString()] = scan;
            showScan({});
            setNotice(m_ui->scanNotice,
                      tr("Removed. Its answers stay on record, and count again if you add the same scan."),
                      Tone::Good);
        });
}

void ScansPage::importFile(const QString &path)
{
    if (const Result<Scan> scan = readScanFile(path))
        save(*scan);
    else
        setNotice(m_ui->scanNotice, scan.error().message);
}

void ScansPage::exportFile(const QString &path)
{
    const Scan scan = m_ui->editor->scan();
    const Result<void> written =
        checkScan(scan).and_then([&] { return writeFile(path, scanToToml(scan).toUtf8()); });
    setNotice(m_ui->scanNotice, written ? tr("Saved %1.").arg(path) : written.error().message,
              written ? Tone::Good : Tone::Bad);
}

void ScansPage::findPatterns()
{
    QList<Endpoint> models = m_catalogue.models;
    if (const std::optional<Endpoint> chosen = m_ui->controls->model())
        models.prepend(*chosen);
    QStringList taken;
    for (const Scanner &scanner : std::as_const(m_catalogue.scans))
        taken << scanner.scan.name;
    auto *dialog = new PatternsDialog(*m_session, m_ui->scanQuery->text(), models, taken, window());
    connect(dialog, &PatternsDialog::made, this, [this](const QString &name, const QString &query) {
        setQuery(query);
        showScan(name);
    });
    openOnce(dialog);
}

} // namespace dwb
