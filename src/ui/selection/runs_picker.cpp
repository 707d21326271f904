#include "ui/selection/runs_picker.h"

#include "reading/factor_names.h"
#include "ui/kit/widgets.h"
#include "ui_runs_picker.h"

#include <QTimer>

namespace dwb {
namespace {

QList<QTreeWidgetItem *> runRowsOf(QTreeWidget *tree)
{
    QList<QTreeWidgetItem *> rows;
    for (QTreeWidgetItemIterator row(tree, QTreeWidgetItemIterator::NoChildren); *row != nullptr; ++row)
        rows << *row;
    return rows;
}

QString runNameOf(const QTreeWidgetItem *row)
{
    return row->data(0, Qt::UserRole).toString();
}

void addExperiment(QTreeWidget *tree, const QList<Run> &runs)
{
    auto *heading = new QTreeWidgetItem(tree, {runs.first().experimentName});
    heading->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable | Qt::ItemIsAutoTristate);
    heading->setFont(0, fontOf(TextStyle::Strong));
    const QStringList titles = runTitles(runs);
    for (qsizetype index = 0; index < runs.size(); ++index) {
        auto *row = new QTreeWidgetItem(heading, {titles[index]});
        row->setFlags(Qt::ItemIsEnabled | Qt::ItemIsUserCheckable);
        row->setData(0, Qt::UserRole, runs[index].name);
        row->setToolTip(0, plainToolTip(runs[index].name));
    }
}

} // namespace

RunsPicker::RunsPicker(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::RunsPicker>())
{
    m_ui->setupUi(this);
    setFocusProxy(m_ui->runSearch);
    connect(m_ui->runSearch, &QLineEdit::textChanged, this, &RunsPicker::showMatches);
    connect(m_ui->tickAll, &QPushButton::clicked, this, [this] { tickShown(true); });
    connect(m_ui->tickNone, &QPushButton::clicked, this, [this] { tickShown(false); });

    // A tick on an experiment changes its runs one by one, and they are reported together.
    auto *settling = new QTimer(this);
    settling->setSingleShot(true);
    connect(m_ui->chosenRuns, &QTreeWidget::itemChanged, settling, qOverload<>(&QTimer::start));
    connect(settling, &QTimer::timeout, this, &RunsPicker::report);
}

RunsPicker::~RunsPicker() = default;

void RunsPicker::display(const QList<Run> &runs, const QStringList &ticked)
{
    const QSignalBlocker blocker(m_ui->chosenRuns);
    if (runs != m_runs) {
        m_runs = runs;
        m_ui->chosenRuns->clear();
        QMap<qint64, QList<Run>> byExperiment;
        for (const Run &run : runs)
            byExperiment[-run.experimentId] << run; // The latest comes first.
        for (const QList<Run> &ofExperiment : std::as_const(byExperiment))
            addExperiment(m_ui->chosenRuns, ofExperiment);
        m_ui->chosenRuns->expandAll();
        showMatches();
    }
    for (QTreeWidgetItem *row : runRowsOf(m_ui->chosenRuns))
        row->setCheckState(0, ticked.contains(runNameOf(row)) ? Qt::Checked : Qt::Unchecked);
}

void RunsPicker::showMatches()
{
    const QString wanted = m_ui->runSearch->text();
    QSet<QTreeWidgetItem *> withMatches;
    for (QTreeWidgetItem *row : runRowsOf(m_ui->chosenRuns)) {
        const QString names = row->text(0) + '\n' + runNameOf(row);
        row->setHidden(!names.contains(wanted, Qt::CaseInsensitive));
        if (!row->isHidden())
            withMatches << row->parent();
        row->parent()->setHidden(!withMatches.contains(row->parent()));
    }
}

void RunsPicker::tickShown(bool isTicked)
{
    for (QTreeWidgetItem *row : runRowsOf(m_ui->chosenRuns)) {
        if (!row->isHidden())
            row->setCheckState(0, isTicked ? Qt::Checked : Qt::Unchecked);
    }
}

void RunsPicker::report()
{
    QStringList names;
    for (const QTreeWidgetItem *row : runRowsOf(m_ui->chosenRuns)) {
        if (row->checkState(0) == Qt::Checked)
            names << runNameOf(row);
    }
    emit ticksChanged(names);
}

} // namespace dwb
