#include "ui/compare/table_options.h"

#include "reading/factor_names.h"
#include "ui/compare/chosen_runs.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/tick_menu.h"
#include "ui/kit/widgets.h"
#include "ui_table_options.h"

namespace dwb {
namespace {

// What is chosen stays on offer although the runs no longer have it, so that it can be seen and changed.
void offerKeepingChosen(QComboBox *box, QList<std::pair<QString, QVariant>> entries, const QString &chosen)
{
    if (std::ranges::none_of(entries, [&](const auto &entry) { return entry.second.toString() == chosen; }))
        entries.emplaceBack(factorTitle(chosen), chosen);
    offer(box, entries);
    box->setCurrentIndex(std::max(0, box->findData(chosen)));
}

} // namespace

TableOptions::TableOptions(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::TableOptions>())
{
    m_ui->setupUi(this);
    letWrap(this);
    m_ui->shown->setMenu(new TickMenu(this));
    m_ui->shown->menu()->addAction(m_ui->usual);
    m_ui->shown->menu()->addSeparator();
    connect(m_ui->rows, &QComboBox::activated, this, [this] {
        takeFactor(&TableShape::rows, &TableShape::columns, m_ui->rows->currentData().toString());
    });
    connect(m_ui->columns, &QComboBox::activated, this, [this] {
        takeFactor(&TableShape::columns, &TableShape::rows, m_ui->columns->currentData().toString());
    });
    connect(m_ui->against, &QComboBox::activated, this, [this] {
        take({m_shape.rows, m_shape.columns, m_ui->against->currentData().toString(), m_shape.shown});
    });
    connect(m_ui->usual, &QAction::triggered, this,
            [this] { take({m_shape.rows, m_shape.columns, m_shape.against}); });
}

TableOptions::~TableOptions() = default;

void TableOptions::display(const Selection &selection, const FilterChoices &choices, const Table &table,
                           bool hasFactors)
{
    m_shape = selection.shape;
    setVisible(hasFactors || !table.offered.isEmpty() || !m_shape.shown.isEmpty());
    for (QComboBox *box : {m_ui->rows, m_ui->columns, m_ui->against})
        box->setVisible(hasFactors);
    showFactors(selection, choices);
    showReferences(table.references);
    showOffer(table.offered);
}

void TableOptions::showFactors(const Selection &selection, const FilterChoices &choices)
{
    QList<std::pair<QString, QVariant>> entries{{tr("Automatic"), QString()}};
    QStringList offered = varyingFactors(chosenRuns(selection, choices.runs)) + taskFactors();
    for (const Scan &scan : choices.scans)
        offered << scan.name;
    for (const QString &factor : std::as_const(offered))
        entries.emplaceBack(factorTitle(factor), factor);
    entries.emplaceBack(tr("System"), QString(runFactor));
    offerKeepingChosen(m_ui->rows, entries, m_shape.rows);
    entries.emplaceBack(tr("Measures"), QString(noFactor));
    offerKeepingChosen(m_ui->columns, entries, m_shape.columns);
}

void TableOptions::showReferences(const QList<Table::Choice> &references)
{
    QString chosen = m_shape.against;
    QList<std::pair<QString, QVariant>> entries;
    for (const Table::Choice &reference : references) {
        entries.emplaceBack(reference.title, reference.key);
        if (reference.isChosen)
            chosen = reference.key;
    }
    if (references.isEmpty())
        entries.emplaceBack(tr("Automatic"), QString());
    entries.emplaceBack(tr("No tests"), QString(noFactor));
    offerKeepingChosen(m_ui->against, entries, chosen);
}

// The menu may be open, so its entries stay while they are the same.
void TableOptions::showOffer(const QList<Table::Choice> &offered)
{
    QMenu *menu = m_ui->shown->menu();
    m_ui->usual->setEnabled(!m_shape.shown.isEmpty());
    if (offered.isEmpty() && menu->isVisible())
        return;
    while (m_ticks.size() > offered.size())
        delete m_ticks.takeLast();
    while (m_ticks.size() < offered.size()) {
        m_ticks << menu->addAction(QString());
        m_ticks.last()->setCheckable(true);
        connect(m_ticks.last(), &QAction::triggered, this, &TableOptions::takeTicks);
    }
    QStringList titles;
    for (qsizetype index = 0; const auto &[key, title, isChosen] : offered) {
        QAction *tick = m_ticks[index++];
        tick->setText(withoutMnemonic(title));
        tick->setData(key);
        tick->setChecked(isChosen);
        if (isChosen)
            titles << tick->text();
    }
    QString text = withArgs(tr("%1 of %2"), titles.size(), offered.size());
    if (titles.size() == offered.size())
        text = tr("All");
    else if (titles.size() == 1)
        text = titles.first();
    m_ui->shown->setText(text);
}

// To choose the factor that the other place has turns the table. The reference may not fit the new one.
void TableOptions::takeFactor(QString TableShape::*place, QString TableShape::*other, const QString &factor)
{
    TableShape shape = m_shape;
    if (shape.*other == factor && !factor.isEmpty())
        shape.*other = shape.*place == noFactor ? QString() : shape.*place;
    shape.*place = factor;
    if (shape.against != noFactor)
        shape.against.clear();
    take(shape);
}

void TableOptions::takeTicks()
{
    TableShape shape = m_shape;
    shape.shown.clear();
    for (const QAction *tick : std::as_const(m_ticks)) {
        if (tick->isChecked())
            shape.shown << tick->data().toString();
    }
    take(shape);
}

void TableOptions::take(const TableShape &shape)
{
    m_shape = shape;
    emit edited([shape](Selection &selection) { selection.shape = shape; });
}

} // namespace dwb
