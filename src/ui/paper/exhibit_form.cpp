#include "ui/paper/exhibit_form.h"

#include "reading/factor_names.h"
#include "reports/paper/combining.h"
#include "ui/kit/widgets.h"
#include "ui/paper/part_delegate.h"
#include "ui_exhibit_form.h"

#include <QColorDialog>
#include <QFontDatabase>
#include <QScopedValueRollback>

namespace dwb {
namespace {

QHash<QString, QString> titlesOfParts(const QList<Part> &parts, QList<Run> runs)
{
    runs.removeIf([&](const Run &run) { return std::ranges::count(parts, run.name, &Part::name) == 0; });
    const QStringList titles = runTitles(runs);
    QHash<QString, QString> byName;
    for (qsizetype index = 0; index < runs.size(); ++index)
        byName.insert(runs[index].name, titles[index]);
    return byName;
}

} // namespace

ExhibitForm::ExhibitForm(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ExhibitForm>())
{
    m_ui->setupUi(this);
    QList<std::pair<QString, QVariant>> sizes;
    for (const PrintSize &size : printSizes())
        sizes.emplaceBack(
            tr("%1 (%2 cm)").arg(size.name, locale().toString(size.points / pointsPerCm, 'f', 1)), size.name);
    offer(m_ui->size, sizes);
    m_ui->parts->setItemDelegate(new PartDelegate(this));
    m_ui->more->unfolds(m_ui->rare);
    connect(m_ui->rename, &QToolButton::clicked, this,
            [this] { m_ui->parts->editItem(m_ui->parts->currentItem()); });
    for (const QComboBox *box : {m_ui->size, m_ui->family, m_ui->legend})
        connect(box, &QComboBox::activated, this, &ExhibitForm::takeLook);
    for (const QDoubleSpinBox *box : {m_ui->heightCm, m_ui->fontPoints})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ExhibitForm::takeLook);
    connect(m_ui->dpi, &QSpinBox::valueChanged, this, &ExhibitForm::takeLook);
    connect(m_ui->name, &QLineEdit::editingFinished, this,
            [this] { change([&](Exhibit &exhibit) { exhibit.name = m_ui->name->text().trimmed(); }); });
    connect(m_ui->parts, &QListWidget::currentRowChanged, this, &ExhibitForm::enableButtons);
    connect(m_ui->parts, &QListWidget::itemChanged, this, [this](QListWidgetItem *item) {
        Part &part = m_parts[m_ui->parts->row(item)];
        part.label = item->text().simplified();
        change([&](Exhibit &exhibit) {
            exhibit.selection.labels.remove(part.name);
            if (!part.label.isEmpty())
                exhibit.selection.labels.insert(part.name, part.label);
        });
        const QScopedValueRollback filling(m_isFilling, true);
        item->setData(PartDelegate::OwnLabelRole, part.label);
        m_ui->parts->doItemsLayout();
    });
    connect(m_ui->up, &QToolButton::clicked, this, [this] { movePart(-1); });
    connect(m_ui->down, &QToolButton::clicked, this, [this] { movePart(1); });
    connect(m_ui->colour, &QToolButton::clicked, this, &ExhibitForm::chooseColour);
    connect(m_ui->resetPart, &QToolButton::clicked, this, [this] {
        change([&](Exhibit &exhibit) {
            exhibit.selection.labels.remove(currentPart().name);
            exhibit.selection.colours.remove(currentPart().name);
        });
    });
}

ExhibitForm::~ExhibitForm() = default;

void ExhibitForm::display(const Exhibit &exhibit, const Report &report, const QList<Run> &allRuns)
{
    const bool isSame = exhibit.name == m_exhibit.name;
    if (exhibit != m_exhibit) {
        m_exhibit = exhibit;
        showLook();
    }
    m_ui->partsSection->setHidden(report.parts.isEmpty());
    const QHash<QString, QString> titles = titlesOfParts(report.parts, allRuns);
    if (!isSame || report.parts != m_parts || titles != m_titles) {
        m_parts = report.parts;
        m_titles = titles;
        showParts(isSame ? m_ui->parts->currentRow() : 0);
    }
    enableButtons();
}

void ExhibitForm::changeCaption(const QString &caption)
{
    change([&](Exhibit &exhibit) { exhibit.caption = caption; });
}

void ExhibitForm::showLook()
{
    const QScopedValueRollback filling(m_isFilling, true);
    const Look &look = m_exhibit.look;
    QList<std::pair<QString, QVariant>> families{{tr("Sans serif"), "sans"},
                                                 {tr("Serif, like Times"), "serif"}};
    QStringList installed = QFontDatabase::families(QFontDatabase::Latin) << look.font;
    installed.removeDuplicates();
    for (const QString &family : std::as_const(installed)) {
        if (family != "sans" && family != "serif")
            families.emplaceBack(family, family);
    }
    offer(m_ui->family, families);
    m_ui->name->setText(m_exhibit.name);
    setTextOrHide(m_ui->panels, letteredPanels(m_exhibit.panels).join('\n'));
    m_ui->size->setCurrentIndex(m_ui->size->findData(look.size));
    m_ui->heightCm->setValue(look.heightCm);
    m_ui->family->setCurrentIndex(m_ui->family->findData(look.font));
    m_ui->fontPoints->setValue(look.fontPoints);
    m_ui->legend->setCurrentIndex(static_cast<int>(look.legend));
    m_ui->dpi->setValue(look.dpi);
    // LaTeX decides the rest of a table's look.
    m_ui->more->setHidden(m_exhibit.isTable);
    m_ui->rare->setVisible(m_ui->more->isChecked() && !m_exhibit.isTable);
}

void ExhibitForm::showParts(int current)
{
    m_ui->parts->clear();
    for (const Part &part : std::as_const(m_parts)) {
        auto *item = new QListWidgetItem(part.label);
        item->setFlags(item->flags() | Qt::ItemIsEditable);
        const bool hasOwnLabel = m_exhibit.selection.labels.contains(part.name);
        item->setData(PartDelegate::TitleRole,
                      hasOwnLabel ? m_titles.value(part.name, part.name) : part.label);
        item->setData(PartDelegate::OwnLabelRole, m_exhibit.selection.labels.value(part.name));
        item->setToolTip(plainToolTip(part.label == part.name ? part.name : part.label + '\n' + part.name));
        if (part.showsColour && part.style)
            item->setData(PartDelegate::SeriesRole, QVariant::fromValue(Series{.style = *part.style}));
        m_ui->parts->addItem(item);
    }
    m_ui->parts->setCurrentRow(current);
}

Part ExhibitForm::currentPart() const
{
    return m_parts.value(m_ui->parts->currentRow());
}

void ExhibitForm::enableButtons()
{
    const int row = m_ui->parts->currentRow();
    const Part part = currentPart();
    m_ui->rename->setEnabled(row >= 0);
    m_ui->up->setEnabled(part.style && row > 0);
    m_ui->down->setEnabled(part.style && m_parts.value(row + 1).style);
    m_ui->colour->setEnabled(part.showsColour);
    m_ui->resetPart->setEnabled(m_exhibit.selection.labels.contains(part.name)
                                || m_exhibit.selection.colours.contains(part.name));
}

void ExhibitForm::change(const std::function<void(Exhibit &)> &apply)
{
    if (m_isFilling)
        return;
    const Exhibit before = m_exhibit;
    apply(m_exhibit);
    if (m_exhibit != before)
        emit edited(m_exhibit, before.name);
}

void ExhibitForm::takeLook()
{
    change([this](Exhibit &exhibit) {
        exhibit.look = {m_ui->size->currentData().toString(),
                        m_ui->heightCm->value(),
                        m_ui->family->currentData().toString(),
                        m_ui->fontPoints->value(),
                        static_cast<LegendPlace>(m_ui->legend->currentIndex()),
                        m_ui->dpi->value()};
    });
}

void ExhibitForm::movePart(int step)
{
    const int row = m_ui->parts->currentRow();
    m_parts.move(row, row + step);
    showParts(row + step);
    change([this](Exhibit &exhibit) {
        exhibit.selection.order.clear();
        for (const Part &part : std::as_const(m_parts)) {
            if (part.style)
                exhibit.selection.order << part.name;
        }
    });
}

void ExhibitForm::chooseColour()
{
    const Part part = currentPart();
    if (const QColor colour = QColorDialog::getColor(part.style.value_or(Style()).colour, this);
        colour.isValid())
        change([&](Exhibit &exhibit) { exhibit.selection.colours[part.name] = colour.rgb() & RGB_MASK; });
}

} // namespace dwb
