// The Paper page's two ways to add items: the standard study, and combined figures.

#include "ui/paper/paper_page.h"

#include "base/text.h"
#include "reading/factor_names.h"
#include "reports/paper/combining.h"
#include "reports/paper/saved_exhibits.h"
#include "ui/kit/progress_dialog.h"
#include "ui/paper/combine_dialog.h"
#include "ui_paper_page.h"

#include <QMessageBox>

namespace dwb {
namespace {

enum class WhenTaken { Replace, KeepBoth, Cancel };

WhenTaken askAboutTakenNames(QWidget *parent, const QStringList &names)
{
    QMessageBox box(
        QMessageBox::Question, PaperPage::tr("Add the paper's study"),
        PaperPage::tr(
            "These are saved already: %1. Replacing them discards their captions, labels and sizes.")
            .arg(names.join(", ")),
        QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    QPushButton *keep = box.addButton(PaperPage::tr("&Keep both"), QMessageBox::AcceptRole);
    const QPushButton *replace = box.addButton(PaperPage::tr("&Replace"), QMessageBox::DestructiveRole);
    box.setDefaultButton(keep);
    box.exec();
    if (box.clickedButton() == replace)
        return WhenTaken::Replace;
    return box.clickedButton() == keep ? WhenTaken::KeepBoth : WhenTaken::Cancel;
}

// Such as "9 runs (gpt-5, qwen; Stock, Schema)".
QString describeStudiedRuns(const QList<Run> &runs)
{
    QStringList factors;
    for (const QString &factor : varyingFactors(runs)) {
        QStringList titles;
        for (const QString &level : levelsAmong(factor, runs))
            titles << levelTitle(factor, level);
        factors << titles.join(", ");
    }
    const QString which = factors.isEmpty() ? runTitles(runs).join(", ") : factors.join("; ");
    return PaperPage::tr("%n run(s) (%1)", nullptr, static_cast<int>(runs.size())).arg(excerpt(which, 240));
}

} // namespace

QList<Run> PaperPage::selectedRuns() const
{
    return m_session->selection().runsAmong(m_answer.choices.runs);
}

QList<Exhibit> PaperPage::savedExhibits() const
{
    QList<Exhibit> exhibits;
    for (const PaperItem &item : m_answer.paper.items)
        exhibits << item.exhibit;
    return exhibits;
}

void PaperPage::showAdding()
{
    const QList<Run> runs = selectedRuns();
    const QString offer = runs.isEmpty() ? tr("No run is chosen. Choose some on the Compare page.")
                                         : tr("The paper's study is the main table and the standard figures "
                                              "of the chosen runs, on all their tasks: %1.")
                                               .arg(describeStudiedRuns(runs));
    for (QPushButton *button : {m_ui->addStudy, m_startWithStudy}) {
        button->setEnabled(!runs.isEmpty());
        button->setToolTip(plainToolTip(offer));
    }
    m_ui->emptyState->setText(offer + "\n\n"
                              + tr("You can also add any chart or table from the Compare page. Here you fit "
                                   "them to a venue, and write them all into your paper's folder."));
    m_ui->combine->setVisible(std::ranges::count_if(savedExhibits(), canBePanel) > 1);
}

void PaperPage::addStudy()
{
    const QList<Run> runs = selectedRuns();
    StudyRequest request;
    for (const Run &run : runs)
        request.runs << run.name;
    ProgressDialog::run<StandardStudy>(
        this, tr("Making the paper's study"),
        [workspace = m_session->workspace(), request, choices = m_answer.choices](
            const Watcher &, const Cancellation &cancellation) -> Result<StandardStudy> {
            const auto database = DWB_TRY(workspace->reader());
            Result<StandardStudy> study = planStandardStudy(*database, request, choices);
            return cancellation.isCancelled() ? cancelled() : study;
        },
        [this, runs](const Result<StandardStudy> &study) {
            if (study)
                saveStudy(*study, runs);
            else
                setNotice(m_ui->notice, study.error().message);
        });
}

void PaperPage::saveStudy(StandardStudy study, const QList<Run> &runs)
{
    const WhenTaken choice =
        study.takenNames.isEmpty() ? WhenTaken::Replace : askAboutTakenNames(this, study.takenNames);
    if (choice == WhenTaken::Cancel)
        return;
    QStringList names;
    for (Exhibit &exhibit : study.exhibits) {
        if (choice == WhenTaken::KeepBoth)
            exhibit.name = freeExhibitName(exhibit.name, savedExhibits());
        names << exhibit.name;
    }
    m_wanted = names.first();
    const QString news = withArgs(tr("Saved %1. They show %2."), names.join(", "), describeStudiedRuns(runs));
    m_query.change(
        [study](Workspace &workspace) { return saveExhibits(workspace, study.exhibits, study.takenNames); },
        [this, news, leftOut = study.leftOut](const Result<void> &stored) {
            if (stored)
                setNotice(m_ui->notice, (QStringList{news} + leftOut).join('\n'),
                          leftOut.isEmpty() ? Tone::Good : Tone::Warning);
            else
                setNotice(m_ui->notice, stored.error().message);
        });
}

void PaperPage::combineFigures()
{
    const QList<Exhibit> figures = CombineDialog(savedExhibits(), {}, this).choose();
    if (figures.isEmpty())
        return;
    const Exhibit combination = combinationOf(freeExhibitName("combined", savedExhibits()), figures);
    m_wanted = combination.name;
    store([combination](Workspace &workspace) { return saveExhibit(workspace, combination); });
}

void PaperPage::changePanels()
{
    Exhibit combination = currentItem().exhibit;
    const QList<Exhibit> figures = CombineDialog(savedExhibits(), combination.panels, this).choose();
    if (figures.isEmpty())
        return;
    combination.panels = combinationOf(combination.name, figures).panels;
    store([combination](Workspace &workspace) {
        return saveExhibit(workspace, combination, combination.name);
    });
}

} // namespace dwb
