#include "ui/compare/mapping_options.h"

#include "formats/experiment/scan_file.h"
#include "reading/factor_names.h"
#include "reading/query_fields.h"
#include "reports/charting/parts.h"
#include "ui/compare/chosen_runs.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/widgets.h"
#include "ui_mapping_options.h"

#include <QDoubleValidator>

namespace dwb {
namespace {

// The controls of one axis.
struct AxisFields
{
    QComboBox *scale;
    QLineEdit *low;
    QLineEdit *high;

    void display(const AxisChoice &choice) const
    {
        scale->setCurrentIndex(!choice.isLogarithmic ? 0 : *choice.isLogarithmic ? 2 : 1);
        for (const auto &[field, end] : {std::pair(low, choice.low), {high, choice.high}}) {
            if (!field->isModified())
                field->setText(end ? field->locale().toString(*end) : QString());
        }
    }

    AxisChoice take() const
    {
        AxisChoice choice;
        if (scale->currentIndex() > 0)
            choice.isLogarithmic = scale->currentIndex() == 2;
        for (const auto &[field, end] : {std::pair(low, &choice.low), {high, &choice.high}}) {
            if (field->hasAcceptableInput() && !field->text().isEmpty())
                *end = field->locale().toDouble(field->text());
            field->setModified(false);
        }
        return choice;
    }
};

AxisFields xFieldsOf(const Ui::MappingOptions &form)
{
    return {form.xScale, form.xLow, form.xHigh};
}

AxisFields yFieldsOf(const Ui::MappingOptions &form)
{
    return {form.yScale, form.yLow, form.yHigh};
}

QList<std::pair<QString, QVariant>> plottableOf(const FilterChoices &choices, const Kind &kind)
{
    QList<std::pair<QString, QVariant>> titles;
    if ((kind.uses & Kind::Categories) != 0) {
        titles.emplaceBack(titleOfScan(questionKindScan), QString());
        for (const Scan &scan : choices.scans) {
            if (scan.answers == AnswerKind::Categories && scan.name != questionKindScan)
                titles.emplaceBack(titleOfScan(scan.name), scan.name);
        }
        return titles;
    }
    // The only table that takes a measure is that of corrected values.
    if (kind.isTable) {
        titles.emplaceBack(MappingOptions::tr("All that is labelled"), QString());
        for (const QString &scale : choices.scales)
            titles.emplaceBack(titleOfRubric(scale), scale);
        for (const Scan &scan : choices.scans)
            titles.emplaceBack(titleOfScan(scan.name), scan.name);
        return titles;
    }
    QList<Measure> all = measuresWith(choices.scales, choices.scans);
    // Those with titles of their own are the ones that most people want.
    std::ranges::stable_partition(
        all, [](const Measure &one) { return one.uses != Measure::Uses() || !one.scan.isEmpty(); });
    for (const Measure &measure : std::as_const(all))
        titles.emplaceBack(axisOf(measure).title, measure.key);
    return titles;
}

// An empty field is as good as a number, since it leaves the end to the chart.
class EndValidator : public QDoubleValidator
{
public:
    using QDoubleValidator::QDoubleValidator;

    State validate(QString &text, int &position) const override
    {
        return text.isEmpty() ? Acceptable : QDoubleValidator::validate(text, position);
    }
};

} // namespace

MappingOptions::MappingOptions(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::MappingOptions>())
{
    m_ui->setupUi(this);
    letWrap(m_ui->factors);
    letWrap(m_ui->looks);
    for (const QComboBox *box : findChildren<QComboBox *>())
        connect(box, &QComboBox::activated, this, &MappingOptions::takeChoices);
    for (const QCheckBox *box : {m_ui->sorts, m_ui->hatches})
        connect(box, &QCheckBox::clicked, this, &MappingOptions::takeChoices);
    for (QLineEdit *field : {m_ui->xLow, m_ui->xHigh, m_ui->yLow, m_ui->yHigh}) {
        field->setValidator(new EndValidator(field));
        field->setFixedWidth(scaled(64));
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (field->isModified())
                takeChoices();
        });
    }
    connect(m_ui->names, &QPushButton::clicked, this, &MappingOptions::namesWanted);
}

MappingOptions::~MappingOptions() = default;

void MappingOptions::display(const Selection &selection, const FilterChoices &choices, const Kind &kind)
{
    m_mapping = offeredPartOf(selection.mapping, kind);
    showFactors(selection, choices, kind);

    m_scans = choices.scans;
    offer(m_ui->plotted, plottableOf(choices, kind));
    m_ui->plotted->setCurrentIndex(std::max(0, m_ui->plotted->findData(selection.measure)));
    m_ui->plotted->setVisible(kind.offers(Kind::AnyMeasure));

    m_ui->marks->setCurrentIndex(static_cast<int>(m_mapping.marks));
    m_ui->marks->setVisible(kind.offers(Kind::MarkForms));
    m_ui->sorts->setChecked(m_mapping.sortsByValue);
    m_ui->sorts->setVisible(kind.offers(Kind::Sorting));
    m_ui->hatches->setChecked(m_mapping.hatches);
    m_ui->hatches->setVisible(kind.offers(Kind::MarkForms));
    showAxes(kind);
}

void MappingOptions::showFactors(const Selection &selection, const FilterChoices &choices, const Kind &kind)
{
    QStringList factors = varyingFactors(chosenRuns(selection, choices.runs)) << runFactor;
    // These kinds have the conditions in each mark or row.
    if ((kind.uses & Kind::Baselines) != 0)
        factors.removeOne(conditionFactor);
    if (kind.offers(Kind::TaskFactors)) {
        factors << taskFactors();
        for (const Scan &scan : choices.scans)
            factors << scan.name;
    }

    for (const auto &[box, choice, current] : {std::tuple(m_ui->position, Kind::X, m_mapping.x),
                                               {m_ui->hue, Kind::Hue, m_mapping.hue},
                                               {m_ui->facet, Kind::Facet, m_mapping.facet}}) {
        QStringList offered = factors + QStringList{current};
        offered.removeDuplicates();
        QList<std::pair<QString, QVariant>> titles{{tr("Automatic"), QString()}};
        for (const QString &factor : std::as_const(offered)) {
            if (!factor.isEmpty() && factor != noFactor)
                titles.emplaceBack(factorTitle(factor), factor);
        }
        if (choice != Kind::X)
            titles.emplaceBack(tr("Nothing"), QString(noFactor));
        offer(box, titles);
        box->setCurrentIndex(std::max(0, box->findData(current)));
        box->setVisible(kind.offers(choice));
    }
    m_ui->factors->setVisible(kind.offers(Kind::Hue) || kind.offers(Kind::Facet));
}

void MappingOptions::showChosen(const Roles &roles)
{
    for (const auto &[box, factors] :
         {std::pair(m_ui->position, roles.x), {m_ui->hue, roles.hue}, {m_ui->facet, roles.facet}}) {
        // A chart's own factor, such as the number of questions, is nothing that could be chosen.
        const bool isKnown = box->currentIndex() == 0 && !factors.isEmpty()
                             && checkFactor(factors.first(), m_scans).has_value();
        QStringList titles;
        for (const QString &factor : factors)
            titles << factorTitle(factor);
        box->setItemText(0, isKnown ? tr("%1 (auto)").arg(titles.join(", ")) : tr("Automatic"));
    }
}

void MappingOptions::showAxes(const Kind &kind)
{
    xFieldsOf(*m_ui).display(m_mapping.xAxis);
    m_ui->xAxis->setVisible(kind.offers(Kind::XAxis));
    yFieldsOf(*m_ui).display(m_mapping.yAxis);
    m_ui->yAxis->setVisible(kind.offers(Kind::YAxis));
}

void MappingOptions::takeChoices()
{
    const Mapping mapping{.x = m_ui->position->currentData().toString(),
                          .hue = m_ui->hue->currentData().toString(),
                          .facet = m_ui->facet->currentData().toString(),
                          .marks = static_cast<Marks>(m_ui->marks->currentIndex()),
                          .sortsByValue = m_ui->sorts->isChecked(),
                          .hatches = m_ui->hatches->isChecked(),
                          .xAxis = xFieldsOf(*m_ui).take(),
                          .yAxis = yFieldsOf(*m_ui).take()};
    emit edited([this, mapping](Selection &selection) {
        selection.mapping = mapping;
        const QString measure = m_ui->plotted->currentData().toString();
        if (m_ui->plotted->isHidden()
            || measure == (selection.measure.isEmpty() ? "resolved" : selection.measure))
            return;
        selection.measure = measure;
        // The limits were those of another measure.
        selection.mapping.yAxis = {};
    });
}

} // namespace dwb
