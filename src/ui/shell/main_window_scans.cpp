// The ways between the Scans and Questions pages and the others.

#include "ui/shell/main_window.h"

#include "formats/experiment/scan_file.h"
#include "ui_main_window.h"

namespace dwb {

void MainWindow::connectScans()
{
    ScansPage *scans = m_ui->scansPage;
    QuestionsPage *questions = m_ui->questionsPage;
    scans->attach(m_session);
    questions->attach(m_session);

    const auto showQuote = [this](qint64 episodeId, const QString &quote) {
        m_ui->episodesPage->showQuote(episodeId, quote);
        showPage(m_ui->episodesPage);
    };
    connect(scans, &ScansPage::episodeWanted, this, showQuote);
    connect(questions, &QuestionsPage::episodeWanted, this, showQuote);
    connect(scans, &ScansPage::episodesWanted, this, &MainWindow::showEpisodes);
    connect(scans, &ScansPage::queryWanted, this, [this](const QString &query) {
        m_ui->episodesPage->showQuery(query);
        showPage(m_ui->episodesPage);
    });

    const auto showChart = [this](const Exhibit &exhibit) {
        m_ui->comparePage->showMeasure(exhibit);
        showPage(m_ui->comparePage);
    };
    connect(scans, &ScansPage::chartWanted, this, showChart);
    connect(questions, &QuestionsPage::chartWanted, this, showChart);
    connect(m_ui->labelPage, &LabelPage::tableWanted, this, [this, showChart](const Exhibit &exhibit) {
        // The table is of the sample's runs, whatever is selected.
        m_session.select({exhibit.selection.runs});
        showChart(exhibit);
    });

    const auto showScan = [this, scans](const QString &name) {
        scans->showScan(name.isEmpty() ? questionKindScan : name);
        showPage(scans);
    };
    connect(m_ui->episodesPage, &EpisodesPage::scanWanted, this, [this, scans](const QString &query) {
        scans->setQuery(query);
        showPage(scans);
    });
    connect(questions, &QuestionsPage::scanWanted, this, showScan);
    connect(m_ui->comparePage, &ComparePage::scanWanted, this, showScan);
    connect(scans, &ScansPage::labelsWanted, this, [this](const QString &name) {
        showPage(m_ui->labelPage);
        m_ui->labelPage->newSample(name);
    });
}

} // namespace dwb
