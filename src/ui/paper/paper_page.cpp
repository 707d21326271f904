#include "ui/paper/paper_page.h"

#include "reports/paper/exporting.h"
#include "reports/paper/saved_exhibits.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/table_model.h"
#include "ui_paper_page.h"

#include <QFileDialog>
#include <QScreen>

namespace dwb {
namespace {

QList<TableRow> rowsOf(const Paper &paper)
{
    constexpr std::array tones{Tone::Good, Tone::Warning, Tone::Quiet, Tone::Warning, Tone::Bad};
    QList<TableRow> rows;
    for (const PaperItem &item : paper.items) {
        const Exhibit &exhibit = item.exhibit;
        rows.append({exhibit.name,
                     {{.text = exhibit.name, .toolTip = exhibit.name},
                      {.text = describe(item.freshness),
                       .tone = tones.at(static_cast<size_t>(item.freshness)),
                       .toolTip = item.problem}}});
    }
    return rows;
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
    m_exhibits = new TableModel(m_ui->exhibits, {{tr("Name")}, {tr("Files")}}, 0);
    m_ui->columns->setSizes({2350, 6500, 2700});
    m_ui->columns->setHandleWidth(10);
    m_ui->previewRows->setSizes({3400, 1000});
    m_ui->pictureArea->setBackgroundRole(QPalette::Mid);
    m_ui->macros->setFont(codeFont());
    connect(m_exhibits, &TableModel::picked, this, &PaperPage::showCurrent);
    connect(m_ui->magnification, &QComboBox::activated, this, &PaperPage::showCurrent);
    connect(m_ui->toCompare, &QPushButton::clicked, this, [this] { emit compareWanted({}); });
    connect(m_ui->compare, &QPushButton::clicked, this,
            [this] { emit compareWanted(currentItem().exhibit); });
    connect(m_ui->copy, &QPushButton::clicked, this, [this] { m_exporter.copy(currentItem().exhibit); });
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
        if (confirm(this, tr("Overwrite Edited Files"),
                    tr("What was written or edited in these files outside the workbench will be lost."),
                    tr("&Overwrite")))
            regenerate(m_answer.paper.folder, true);
    });
    connect(m_ui->form, &ExhibitForm::edited, this, [this](const Exhibit &exhibit, const QString &oldName) {
        if (exhibit.name != oldName)
            m_wanted = exhibit.name;
        store([exhibit, oldName](Workspace &workspace) { return saveExhibit(workspace, exhibit, oldName); });
    });
    connect(m_ui->remove, &QPushButton::clicked, this, [this] {
        const QString name = currentItem().exhibit.name;
        if (confirm(this, tr("Remove"),
                    tr("Remove \"%1\" from this list? Its runs and its files stay.").arg(name),
                    tr("&Remove")))
            store([name](Workspace &workspace) { return removeExhibit(workspace, name); });
    });
}

PaperPage::~PaperPage() = default;

void PaperPage::attach(Session &session)
{
    m_session = &session;
    m_exporter.attach(session.workspace());
    m_query.attach(session, this, [this] { load(); });
}

void PaperPage::showExhibit(const QString &name)
{
    m_wanted = name;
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
    m_answer = answer;
    const Paper &paper = answer.paper;
    m_ui->states->setCurrentWidget(paper.items.isEmpty() ? m_ui->emptyState : m_ui->paperState);
    m_ui->folder->setText(paper.folder.isEmpty()
                              ? tr("No folder is chosen yet.")
                              : tr("Macros: %1. In %2").arg(describe(paper.numbers), paper.folder));
    m_ui->overwrite->setVisible(paper.numbers == Freshness::Edited
                                || std::ranges::count(paper.items, Freshness::Edited, &PaperItem::freshness)
                                       > 0);
    const QString wanted = std::exchange(m_wanted, {});
    m_exhibits->setRows(rowsOf(paper));
    if (std::ranges::any_of(paper.items, [&](const PaperItem &item) { return item.exhibit.name == wanted; }))
        m_exhibits->select(wanted);
    showCurrent();
}

PaperItem PaperPage::currentItem() const
{
    const QList<PaperItem> &items = m_answer.paper.items;
    const auto found = std::ranges::find(items, m_exhibits->currentKey().toString(),
                                         [](const PaperItem &item) { return item.exhibit.name; });
    return found == items.end() ? PaperItem() : *found;
}

void PaperPage::showCurrent()
{
    const PaperItem item = currentItem();
    m_ui->form->display(item.exhibit, item.report.parts);
    setText(m_ui->caption, item.report.caption.join(' '));
    setText(m_ui->macros, macrosOf(item));
    m_ui->table->display(item.report.table);
    m_ui->shown->setCurrentWidget(item.exhibit.isTable ? static_cast<QWidget *>(m_ui->table)
                                                       : m_ui->pictureArea);
    m_ui->magnification->setVisible(!item.exhibit.isTable);
    m_ui->copy->setEnabled(!item.report.isEmpty());
    m_ui->exportReport->setEnabled(!item.report.isEmpty());
    if (!item.exhibit.isTable && !item.report.isEmpty()) {
        preview(item);
        return;
    }
    m_previewing.stop();
    m_previewed = {};
    m_ui->picture->clear();
    m_ui->dimensions->setText(item.exhibit.isTable ? tr("LaTeX sets it in the paper's own font.")
                                                   : QString());
    const Result<Exported> typeset = exportAs("tex", item.report, item.exhibit.look, Cancellation());
    if (typeset)
        setNotices(m_ui->warnings, typeset->warnings, Tone::Warning);
    else
        setNotice(m_ui->warnings, item.problem);
}

void PaperPage::preview(const PaperItem &item)
{
    constexpr std::array magnifications{1.0, 1.5, 2.0, 3.0};
    const double magnification = magnifications.at(static_cast<size_t>(m_ui->magnification->currentIndex()));
    Drawing drawing{item.report.chart, item.exhibit.look};
    // Some screens do not know their size, and say nonsense.
    drawing.look.dpi = std::min(1200, qRound(std::clamp(screen()->physicalDotsPerInch(), 60.0, 300.0)
                                             * devicePixelRatioF() * magnification));
    if (drawing == m_previewed)
        return;
    m_previewed = drawing;
    m_previewing.start([this, report = item.report, look = drawing.look](
                           const Cancellation &cancellation, const BackgroundJob::Deliver &deliver) {
        deliver([this, dpi = look.dpi, drawn = exportAs("png", report, look, cancellation)] {
            QImage image = drawn ? QImage::fromData(drawn->bytes) : QImage();
            image.setDevicePixelRatio(devicePixelRatioF());
            m_ui->picture->setPixmap(QPixmap::fromImage(image));
            const auto cm = [&](int pixels) { return locale().toString(2.54 * pixels / dpi, 'f', 1); };
            m_ui->dimensions->setText(drawn ? tr("%1 × %2 cm").arg(cm(image.width()), cm(image.height()))
                                            : QString());
            if (drawn)
                setNotices(m_ui->warnings, drawn->warnings, Tone::Warning);
            else
                setNotice(m_ui->warnings, drawn.error().message);
        });
    });
}

void PaperPage::chooseFolder()
{
    if (const QString folder = QFileDialog::getExistingDirectory(
            this, tr("Write the Figures and Tables into a Folder"), m_answer.paper.folder);
        !folder.isEmpty())
        regenerate(folder);
}

void PaperPage::regenerate(const QString &folder, bool overwrites)
{
    ProgressDialog::run<Paper>(
        this, tr("Writing the Figures and Tables"),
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
