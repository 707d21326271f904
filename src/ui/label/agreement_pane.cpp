#include "ui/label/agreement_pane.h"

#include "core/quantity.h"
#include "reading/run_matrix.h"
#include "reading/score_wording.h"
#include "ui/kit/table_model.h"
#include "ui_agreement_pane.h"

#include <QPushButton>

namespace dwb {

AgreementPane::AgreementPane(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::AgreementPane>())
{
    m_ui->setupUi(this);
    m_table = new TableModel(m_ui->comparisons,
                             {{tr("Between")},
                              {tr("And")},
                              {tr("On")},
                              {tr("Ratings"), Qt::AlignRight},
                              {tr("Kappa (95% CI)"), Qt::AlignRight},
                              {tr("Same"), Qt::AlignRight},
                              {tr("Ranked alike"), Qt::AlignRight}},
                             1);
    m_ui->matrix->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->matrix->verticalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    m_ui->matrix->verticalHeader()->setDefaultAlignment(Qt::AlignCenter);
    connect(m_ui->nothingShared->addButton(tr("Rate dialogues"), "rateDialogues"), &QPushButton::clicked,
            this, &AgreementPane::ratingWanted);
    m_allLabels = m_ui->nothingShared->addButton(tr("Look beyond this sample"), "allLabels");
    connect(m_allLabels, &QPushButton::clicked, m_ui->onlySample, &QCheckBox::toggle);
    connect(m_table, &TableModel::picked, this, &AgreementPane::showCurrent);
    connect(m_ui->onlySample, &QCheckBox::toggled, &m_query, &LiveQuery::restart);
}

AgreementPane::~AgreementPane() = default;

void AgreementPane::attach(Session &session)
{
    m_query.attach(session, this, [this] { load(); });
}

void AgreementPane::setSample(qint64 id)
{
    m_sampleId = id;
    m_ui->onlySample->setVisible(id != 0);
    m_query.refresh();
}

void AgreementPane::load()
{
    m_query.ask<QList<PartyComparison>>(
        [id = m_ui->onlySample->isChecked() ? m_sampleId : 0](const Workspace &, Database &database) {
            return compareParties(database, id);
        },
        [this](const Result<QList<PartyComparison>> &comparisons) {
            if (comparisons)
                display(*comparisons);
            else
                setNotice(m_ui->notice, comparisons.error().message);
        });
}

void AgreementPane::display(const QList<PartyComparison> &comparisons)
{
    m_comparisons.clear();
    QList<TableRow> rows;
    for (const PartyComparison &comparison : comparisons) {
        const Agreement &found = comparison.agreement;
        const QStringList names{describe(comparison.first), describe(comparison.second), comparison.title()};
        m_comparisons[names.join('\n')] = comparison;
        rows.append(
            {names.join('\n'),
             {{names[0]},
              {names[1]},
              {names[2]},
              {QString::number(found.count), found.count},
              {.text = describeKappa(found),
               .sortValue = found.kappa.value_or(-2),
               .toolTip =
                   found.interval ? QString() : tr("The ratings are too few or too much alike to say more.")},
              {describeShare(found.exactShare), found.exactShare.value_or(0)},
              {describeRanking(found)}}});
    }
    m_table->setRows(rows);
    m_ui->notice->hide();
    m_ui->results->setHidden(rows.isEmpty());
    m_ui->nothingShared->setVisible(rows.isEmpty());
    m_allLabels->setVisible(m_sampleId != 0 && m_ui->onlySample->isChecked());
    showCurrent();
}

void AgreementPane::showCurrent()
{
    const PartyComparison comparison = m_comparisons.value(m_table->currentKey().toString());
    const Agreement &found = comparison.agreement;
    m_ui->pair->setTitle(comparison.title());
    m_ui->pair->setSubtitle(tr("%1 and %2, on %n rating(s)", nullptr, found.count)
                                .arg(describe(comparison.first), describe(comparison.second)));
    const auto number = [this](double value) { return printed(value, 2, locale()); };
    Stat kappa{.title = tr("Kappa"),
               .figure = found.kappa ? number(*found.kappa) : QStringLiteral("–"),
               .note = tr("The ratings are too few or too much alike to say more.")};
    if (found.interval) {
        kappa.unit = bracketsAround(number(found.interval->first), number(found.interval->second));
        kappa.note = comparison.answers.isEmpty()
                         ? tr("Quadratic-weighted. The 95% interval is a bootstrap over tasks.")
                         : tr("The 95% interval is a bootstrap over tasks.");
    }
    // The usual bands of kappa are 0.2 wide, and an interval that spans three of them says little.
    if (!found.interval || found.interval->second - found.interval->first > 0.6)
        kappa.chip = tr("Too early to tell");
    m_ui->kappa->display(kappa);
    m_ui->same->display({.title = tr("Same"),
                         .figure = describeShare(found.exactShare),
                         .share = found.exactShare,
                         .note = tr("The share of equal ratings.")});
    m_ui->ranked->display(
        {.title = tr("Ranked alike"),
         .figure = describeRanking(found),
         .note = tr("Pairs of runs that both put in the same order by their means, or that both tie.")});
    showMatrix(comparison);
}

void AgreementPane::changeEvent(QEvent *event)
{
    QWidget::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && !m_comparisons.isEmpty())
        showCurrent();
}

void AgreementPane::showMatrix(const PartyComparison &comparison)
{
    const Confusion &confusion = comparison.agreement.confusion;
    m_ui->axes->setText(
        tr("Rows: %1\nColumns: %2").arg(describe(comparison.first), describe(comparison.second)));
    const auto size = static_cast<int>(confusion.size());
    m_ui->matrix->setRowCount(size);
    m_ui->matrix->setColumnCount(size);
    QStringList titles;
    for (int row = 0; row < size; ++row) {
        titles << comparison.titleOfValue(comparison.values().at(row));
        for (int column = 0; column < size; ++column) {
            const int count = confusion[row][column];
            auto *cell = new QTableWidgetItem(QString::number(count));
            cell->setTextAlignment(Qt::AlignCenter);
            cell->setBackground(
                toneBackground(row == column ? Tone::Good : Tone::Bad,
                               0.5F * std::sqrt(float(count) / float(comparison.agreement.count))));
            m_ui->matrix->setItem(row, column, cell);
        }
    }
    m_ui->matrix->setHorizontalHeaderLabels(titles);
    m_ui->matrix->setVerticalHeaderLabels(titles);
}

} // namespace dwb
