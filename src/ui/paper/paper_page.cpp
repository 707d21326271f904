#include "ui/paper/paper_page.h"

#include "reports/paper/combining.h"
#include "reports/paper/exporting.h"
#include "reports/paper/saved_exhibits.h"
#include "ui/kit/button_command.h"
#include "ui/kit/progress_dialog.h"
#include "ui/paper/names_dialog.h"
#include "ui_paper_page.h"

#include <QClipboard>
#include <QFileDialog>

namespace dwb {
namespace {

// No saved item can have this name.
constexpr auto methodsRowKey = "/methods";

ListRow rowOfFreshness(const QString &title, Freshness freshness)
{
    const EnumArray<Freshness, std::pair<Tone, QString>> looks{{{{Tone::Good, "check-circle-fill"},
                                                                 {Tone::Warning, "arrow-repeat"},
                                                                 {Tone::Quiet, "circle"},
                                                                 {Tone::Warning, "pencil"},
                                                                 {Tone::Bad, "exclamation-circle"}}}};
    const auto &[tone, iconName] = looks[freshness];
    return {.title = title, .subtitle = describe(freshness), .iconName = iconName, .iconTone = tone};
}

QList<RowList::Entry> entriesOfPaper(const Paper &paper)
{
    QList<RowList::Entry> figures;
    QList<RowList::Entry> tables;
    for (const PaperItem &item : paper.items) {
        QList<RowList::Entry> &entries = item.exhibit.isTable ? tables : figures;
        entries.append({item.exhibit.name, rowOfFreshness(item.exhibit.name, item.freshness), item.problem});
    }
    if (!figures.isEmpty())
        figures.prepend({.row = {.title = PaperPage::tr("Figures"), .isSection = true}});
    if (!tables.isEmpty())
        tables.prepend({.row = {.title = PaperPage::tr("Tables"), .isSection = true}});
    QList<RowList::Entry> texts;
    if (!paper.methods.isEmpty())
        texts = {{.row = {.title = PaperPage::tr("Text"), .isSection = true}},
                 {methodsRowKey, rowOfFreshness(PaperPage::tr("Methods"), paper.methodsFreshness)}};
    return figures + tables + texts;
}

QString macrosOf(const PaperItem &item)
{
    QStringList lines;
    for (const auto &[key, text] : quotablesOf(item.exhibit, item.report))
        lines << withArgs("\\dwb{%1}", key) + (lines.isEmpty() ? QString() : "  " + text);
    return lines.join('\n');
}

QStringList newsOf(const Paper &paper)
{
    QStringList news = paper.problems;
    for (const PaperItem &item : paper.items) {
        if (!item.problem.isEmpty())
            news << item.exhibit.name + ": " + item.problem;
    }
    news << paper.warnings;
    for (const PaperItem &item : paper.items) {
        for (const QString &warning : item.warnings)
            news << item.exhibit.name + ": " + warning;
    }
    return news;
}

} // namespace

PaperPage::PaperPage(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::PaperPage>()), m_exporter(this)
{
    m_ui->setupUi(this);
    m_ui->columns->setSizes({1450, 6550, 2900});
    m_startWithStudy = m_ui->emptyState->addButton(tr("Add the paper's study"), "startWithStudy");
    m_startWithStudy->setProperty("role", "primary");
    for (const QPushButton *button : {m_startWithStudy, m_ui->addStudy})
        connect(button, &QPushButton::clicked, this, &PaperPage::addStudy);
    connect(m_ui->combine, &QPushButton::clicked, this, &PaperPage::combineFigures);
    connect(m_ui->changePanels, &QPushButton::clicked, this, &PaperPage::changePanels);
    connect(m_ui->caption, &CaptionEditor::edited, m_ui->form, &ExhibitForm::changeCaption);
    QPushButton *toCompare = m_ui->emptyState->addButton(tr("Go to Compare"), "toCompare");
    connect(toCompare, &QPushButton::clicked, this, [this] { emit compareWanted({}); });
    connect(m_ui->exhibits, &RowList::picked, this, &PaperPage::showCurrent);
    connect(m_ui->compare, &QPushButton::clicked, this,
            [this] { emit compareWanted(currentItem().exhibit); });
    connect(m_ui->names, &QPushButton::clicked, this,
            [this] { openOnce(new NamesDialog(*m_session, m_answer.choices, this)); });
    connectPreview();
    connectFiles();
    offerAsCommands({m_ui->names, m_ui->regenerate, m_ui->chooseFolder, m_ui->overwrite, m_ui->copy,
                     m_ui->exportReport, m_ui->compare, m_ui->remove, m_ui->addStudy, m_startWithStudy,
                     m_ui->combine, m_ui->changePanels});
    connect(m_ui->form, &ExhibitForm::edited, this, [this](const Exhibit &exhibit, const QString &oldName) {
        if (exhibit.name != oldName)
            m_wanted = exhibit.name;
        store([exhibit, oldName](Workspace &workspace) { return saveExhibit(workspace, exhibit, oldName); });
    });
    connect(m_ui->remove, &QToolButton::clicked, this, [this] {
        const QString name = currentItem().exhibit.name;
        if (confirm(this, tr("Remove"),
                    tr("Remove \"%1\" from this list? Its runs and its files stay.").arg(name),
                    tr("&Remove")))
            store([name](Workspace &workspace) { return removeExhibit(workspace, name); });
    });
}

PaperPage::~PaperPage() = default;

void PaperPage::connectPreview()
{
    PagePreview *preview = m_ui->preview;
    m_ui->views->setCornerWidget(m_ui->zoomBar);
    setTabOrder(m_ui->exportReport, m_ui->views);
    connect(m_ui->zoomOut, &QToolButton::clicked, preview, &PagePreview::zoomOut);
    connect(m_ui->zoomIn, &QToolButton::clicked, preview, &PagePreview::zoomIn);
    connect(m_ui->fit, &QToolButton::clicked, preview, &PagePreview::fit);
    connect(m_ui->trueSize, &QToolButton::clicked, preview, &PagePreview::showTrueSize);
    connect(preview, &PagePreview::zoomChanged, this, [this, preview] {
        m_ui->zoom->setText(tr("%1%").arg(qRound(100 * preview->zoom())));
        m_ui->fit->setChecked(preview->isFitted());
        m_ui->trueSize->setChecked(!preview->isFitted() && qFuzzyCompare(preview->zoom(), 1));
    });
    connect(preview, &PagePreview::drawn, this, [this](QSizeF points, const QStringList &warnings) {
        const auto cm = [this](double length) { return locale().toString(length / pointsPerCm, 'f', 1); };
        m_ui->dimensions->setText(tr("%1 × %2 cm").arg(cm(points.width()), cm(points.height())));
        setNotices(m_ui->warnings, warnings, Tone::Warning);
    });
    connect(preview, &PagePreview::failed, this, [this](const QString &message) {
        m_ui->dimensions->clear();
        setNotice(m_ui->warnings, message);
    });
    connect(m_ui->views, &QTabWidget::currentChanged, this, &PaperPage::showCurrent);
}

void PaperPage::connectFiles()
{
    connect(m_ui->copy, &QPushButton::clicked, this, &PaperPage::copyCurrent);
    connect(m_ui->exportReport, &QPushButton::clicked, this,
            [this] { m_exporter.chooseFile(currentItem().exhibit); });
    connect(&m_exporter, &ExhibitExporter::done, this,
            [this](const QStringList &news, Tone tone) { setNotices(m_ui->notice, news, tone); });
    connect(m_ui->chooseFolder, &QPushButton::clicked, this, &PaperPage::chooseFolder);
    connect(m_ui->regenerate, &QPushButton::clicked, this, [this] {
        if (m_answer.paper.folder.isEmpty())
            chooseFolder();
        else
            regenerate(m_answer.paper.folder);
    });
    connect(m_ui->overwrite, &QPushButton::clicked, this, [this] {
        if (confirm(this, tr("Overwrite edited files"),
                    tr("What was written or edited in these files outside the workbench will be lost."),
                    tr("&Overwrite")))
            regenerate(m_answer.paper.folder, true);
    });
}

void PaperPage::attach(Session &session)
{
    m_session = &session;
    m_exporter.attach(session.workspace());
    m_query.attach(session, this, [this] { load(); });
    connect(&session, &Session::selectionChanged, this, &PaperPage::showAdding);
}

void PaperPage::showExhibit(const QString &name)
{
    m_wanted = name;
    m_ui->emptyState->hide();
    m_query.restart();
}

void PaperPage::store(const std::function<Result<void>(Workspace &)> &work)
{
    m_query.change(work, [this](const Result<void> &stored) {
        setNotice(m_ui->notice, stored ? QString() : stored.error().message);
    });
}

void PaperPage::load()
{
    m_query.ask<Answer>(
        [known = m_answer.choices](const Workspace &, Database &database) -> Result<Answer> {
            const FilterChoices choices = DWB_TRY(loadFilterChoices(database, known));
            const Paper paper = DWB_TRY(loadPaper(database, choices));
            return Answer{choices, paper};
        },
        [this](const Result<Answer> &answer) {
            if (answer)
                display(*answer);
            else
                setNotice(m_ui->notice, answer.error().message);
        });
}

void PaperPage::display(const Answer &answer)
{
    // That all are written is no longer news once something has changed.
    if (m_answer.paper.isCurrent() && !answer.paper.isCurrent())
        setNotice(m_ui->notice, {});
    m_answer = answer;
    const Paper &paper = answer.paper;
    m_ui->emptyState->setVisible(paper.items.isEmpty());
    for (QWidget *widget :
         QList<QWidget *>{m_ui->names, m_ui->columns, m_ui->files, m_ui->regenerate, m_ui->addStudy})
        widget->setHidden(paper.items.isEmpty());
    showFolder();
    showAdding();
    m_ui->exhibits->setEntries(entriesOfPaper(paper));
    const auto hasWanted = [this](const PaperItem &item) { return item.exhibit.name == m_wanted; };
    if (std::ranges::any_of(paper.items, hasWanted))
        m_ui->exhibits->setCurrentKey(m_wanted);
    else if (!m_ui->exhibits->currentKey().isValid())
        m_ui->exhibits->setCurrentKey(paper.items.value(0).exhibit.name);
    m_wanted.clear();
    showCurrent();
}

void PaperPage::showFolder()
{
    const Paper &paper = m_answer.paper;
    const auto countOf = [&](Freshness freshness) {
        return std::ranges::count(paper.items, freshness, &PaperItem::freshness);
    };
    m_ui->regenerate->setText(paper.folder.isEmpty() ? tr("W&rite all to a folder…") : tr("&Regenerate all"));
    if (paper.folder.isEmpty()) {
        m_ui->standing->setText(tr("Not written yet"));
        m_ui->folder->setText(tr("No folder is chosen yet."));
    } else {
        m_ui->standing->setText(
            withArgs(tr("%1 of %2 up to date"), countOf(Freshness::Current), paper.items.size()));
        m_ui->folder->setText(tr("Macros: %1. In %2").arg(describe(paper.numbers), paper.folder));
    }
    m_ui->chooseFolder->setHidden(paper.folder.isEmpty());
    m_ui->overwrite->setVisible(paper.numbers == Freshness::Edited || countOf(Freshness::Edited) > 0);
}

PaperItem PaperPage::currentItem() const
{
    const QList<PaperItem> &items = m_answer.paper.items;
    const auto found = std::ranges::find(items, m_ui->exhibits->currentKey().toString(),
                                         [](const PaperItem &item) { return item.exhibit.name; });
    return found == items.end() ? PaperItem() : *found;
}

void PaperPage::showCurrent()
{
    const bool isMethods = m_ui->exhibits->currentKey() == methodsRowKey;
    for (QWidget *widget : QList<QWidget *>{m_ui->views, m_ui->settingsCard, m_ui->exportReport})
        widget->setHidden(isMethods);
    m_ui->methods->setVisible(isMethods);
    if (!isMethods) {
        showItem(currentItem());
        return;
    }
    m_ui->preview->clear();
    m_ui->warnings->hide();
    m_ui->copy->setEnabled(true);
    m_ui->exhibitName->setText(m_answer.paper.methodsFile);
    m_ui->dimensions->setText(tr("How the runs of all saved items were made, as far as they record it."));
    m_ui->methods->display({{.text = m_answer.paper.methods}});
}

void PaperPage::showItem(const PaperItem &item)
{
    m_ui->form->display(item.exhibit, item.draft, m_answer.choices.runs);
    m_ui->caption->display(item.exhibit, item.draft);
    const bool isMade = !item.report.isEmpty();
    if (item.exhibit.name != m_ui->exhibitName->text() || !isMade) {
        m_ui->exhibitName->setText(item.exhibit.name);
        m_ui->preview->clear();
        m_ui->dimensions->clear();
        setNotice(m_ui->warnings, item.problem);
    }
    m_ui->macros->display({{.text = isMade ? macrosOf(item) : QString(), .isCode = true}});
    m_ui->copy->setEnabled(isMade);
    m_ui->exportReport->setEnabled(isMade);
    m_ui->compare->setHidden(item.exhibit.kind == combinedKind);
    m_ui->changePanels->setVisible(item.exhibit.kind == combinedKind);
    m_ui->zoomBar->setVisible(isMade && m_ui->views->currentWidget() == m_ui->preview);
    if (isMade)
        m_ui->preview->display(item.report, item.exhibit.look);
}

void PaperPage::copyCurrent()
{
    if (m_ui->exhibits->currentKey() != methodsRowKey) {
        m_exporter.copy(currentItem().exhibit);
        return;
    }
    QGuiApplication::clipboard()->setText(m_answer.paper.methods);
    setNotice(m_ui->notice, tr("Copied the methods paragraph as plain text."), Tone::Good);
}

void PaperPage::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Write the figures and tables into a folder"), m_answer.paper.folder);
        !folder.isEmpty())
        regenerate(folder);
}

void PaperPage::regenerate(const QString &folder, bool overwrites)
{
    ProgressDialog::run<Paper>(
        this, tr("Writing the figures and tables"),
        [workspace = m_session->workspace(), folder, overwrites](const Watcher &watcher,
                                                                 const Cancellation &cancellation) {
            return buildPaper(*workspace, folder, overwrites, watcher, cancellation);
        },
        [this](const Result<Paper> &paper) {
            const QStringList news = paper ? newsOf(*paper) : QStringList{paper.error().message};
            if (news.isEmpty())
                setNotice(m_ui->notice, tr("All are written. exhibits.tex shows how to include them."),
                          Tone::Good);
            else
                setNotices(m_ui->notice, news, paper && paper->isCurrent() ? Tone::Warning : Tone::Bad);
            m_query.refresh();
        });
}

} // namespace dwb
