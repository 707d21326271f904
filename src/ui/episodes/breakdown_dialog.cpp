#include "ui/episodes/breakdown_dialog.h"

#include "base/language.h"
#include "reports/breakdown_charts.h"
#include "reports/paper/exporting.h"
#include "store/filtered_episodes.h"
#include "ui/episodes/query_strip.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_breakdown_dialog.h"

#include <QFileDialog>

namespace dwb {

BreakdownDialog::BreakdownDialog(Session &session, const FoundEpisodes &found, const QList<qint64> &picked,
                                 const QString &title, const QString &factor, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::BreakdownDialog>()), m_session(session),
      m_choices(found.choices), m_filter(found.filter), m_matches(found.listing.episodeIds)
{
    // Episodes that were picked by hand are a sample of nothing, so they have no rest to stand beside.
    if (!picked.isEmpty()) {
        m_filter = {.scope = {testOfIds(EpisodeTest::Subject::Id, picked)}};
        m_matches = picked;
    }
    m_ui->setupUi(this);
    m_ui->notice->hide();
    m_ui->header->setTitle(tr("Chart of %Ln episode(s)", nullptr, static_cast<int>(m_matches.size())));
    m_ui->header->setSubtitle(title);
    m_ui->shown->setVisible(m_filter.divides());
    connect(m_ui->shown, &QComboBox::activated, this, &BreakdownDialog::display);
    connect(m_ui->chartSplit, &QComboBox::activated, this,
            [this] { load(m_ui->chartSplit->currentData().toString()); });
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_ui->chart, &ChartView::markChosen, this, [this](const Mark &mark) {
        emit episodesWanted(mark.episodeIds, mark.description);
        accept();
    });
    connect(m_ui->saveChart, &QPushButton::clicked, this, [this] {
        const QString path = QFileDialog::getSaveFileName(this, tr("Export the chart"), "episodes.pdf",
                                                          tr("Figures and data (*.pdf *.svg *.png *.csv)"));
        if (!path.isEmpty())
            saveTo(path);
    });
    load(factor);
}

BreakdownDialog::~BreakdownDialog() = default;

void BreakdownDialog::load(const QString &factor)
{
    m_session.ask<Breakdown>(
        m_question,
        [filter = m_filter, matches = m_matches, choices = m_choices, factor](const Workspace &,
                                                                              Database &database) {
            return loadBreakdown(database, filter, matches, choices, factor);
        },
        [this](const Result<Breakdown> &breakdown) {
            setNotice(m_ui->notice, breakdown ? QString() : breakdown.error().message);
            m_breakdown = breakdown.value_or(Breakdown());
            display();
        });
}

Report BreakdownDialog::report() const
{
    return m_ui->shown->currentIndex() == 0 ? breakdownRateChart(m_breakdown)
                                            : breakdownShareChart(m_breakdown);
}

void BreakdownDialog::display()
{
    const Report shown = report();
    offerFactors(m_ui->chartSplit, m_breakdown);
    m_ui->chart->setChart(shown.chart);
    m_ui->chartCaption->setText(shown.caption.join(' '));
    m_ui->saveChart->setEnabled(!shown.isEmpty());
}

void BreakdownDialog::saveTo(const QString &path)
{
    const auto inEnglish = [this] {
        const InEnglish english;
        return report();
    };
    ProgressDialog::run<QStringList>(
        this, tr("Exporting"),
        [path, chart = inEnglish()](const Watcher &, const Cancellation &cancellation) {
            return exportTo(path, chart, Look(), cancellation);
        },
        [this, path](const Result<QStringList> &warnings) {
            if (warnings)
                setNotices(m_ui->notice, QStringList{tr("Saved %1.").arg(path)} + *warnings,
                           warnings->isEmpty() ? Tone::Good : Tone::Warning);
            else
                setNotice(m_ui->notice, warnings.error().message);
        });
}

} // namespace dwb
