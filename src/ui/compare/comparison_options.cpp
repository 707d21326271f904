#include "ui/compare/comparison_options.h"

#include "analysis/contrasts.h"
#include "analysis/measures.h"
#include "analysis/scan_measures.h"
#include "base/language.h"
#include "core/scan_answer.h"
#include "reading/factor_names.h"
#include "reports/kinds.h"
#include "ui/compare/chosen_runs.h"
#include "ui/kit/flow_layout.h"
#include "ui/kit/widgets.h"
#include "ui_comparison_options.h"

namespace dwb {
namespace {

using Choices = QList<std::pair<QString, QVariant>>;

void offerWithCurrent(QComboBox *box, const Choices &choices, const QVariant &current)
{
    offer(box, choices);
    box->setCurrentIndex(std::max(0, box->findData(current)));
}

// The rate is left out, since each box has its own entry for that.
QList<Measure> titledMeasures(const FilterChoices &choices)
{
    QList<Measure> titled = measures();
    titled.removeIf(
        [](const Measure &measure) { return measure.sourceTitle.isEmpty() || measure.key == "resolved"; });
    for (const QString &scale : choices.scales)
        titled << scaleMeasure(scale);
    return titled;
}

QList<QList<Run>> chosenSystems(const Selection &selection, const QList<Run> &runs)
{
    QList<QList<Run>> systems;
    for (const Run &run : withoutCalibration(chosenRuns(selection, runs), 2))
        systems.append({run});
    return systems;
}

} // namespace

ComparisonOptions::ComparisonOptions(QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::ComparisonOptions>())
{
    m_ui->setupUi(this);
    letWrap(m_ui->pairOptions);
    letWrap(m_ui->gateOptions);
    for (const QComboBox *box : {m_ui->contrast, m_ui->by, m_ui->measure})
        connect(box, &QComboBox::activated, this, &ComparisonOptions::takePairOptions);
    for (const QComboBox *box : {m_ui->baseline, m_ui->furtherMargin})
        connect(box, &QComboBox::activated, this, &ComparisonOptions::takeGateOptions);
    for (const QDoubleSpinBox *box : {m_ui->maxDrop, m_ui->percent})
        connect(box, &QDoubleSpinBox::valueChanged, this, &ComparisonOptions::takeGateOptions);
}

ComparisonOptions::~ComparisonOptions() = default;

void ComparisonOptions::display(const Selection &selection, const FilterChoices &choices, int uses)
{
    const bool hasPairs = (uses & Kind::Contrasts) != 0;
    const bool hasGate = (uses & Kind::Margins) != 0;
    setVisible(hasPairs || hasGate);
    m_ui->pairOptions->setVisible(hasPairs);
    m_ui->gateOptions->setVisible(hasGate);
    const QSignalBlocker blocker(this);
    if (hasPairs)
        showPairOptions(selection, choices);
    if (hasGate)
        showGateOptions(selection, choices);
}

void ComparisonOptions::showPairOptions(const Selection &selection, const FilterChoices &choices)
{
    m_contrasts = contrastsAmong(chosenSystems(selection, choices.runs));
    for (const Scan &scan : choices.scans) {
        if (scan.answers == AnswerKind::YesNo)
            m_contrasts.append({scan.name, yesAnswer, noAnswer});
    }
    if (selection.contrast && !m_contrasts.contains(*selection.contrast))
        m_contrasts << *selection.contrast;
    Choices contrasts{{tr("All"), QString()}};
    for (const Contrast &contrast : std::as_const(m_contrasts))
        contrasts.emplaceBack(withArgs(QStringLiteral("%1 − %2"), levelTitle(contrast.factor, contrast.a),
                                       levelTitle(contrast.factor, contrast.b)),
                              contrast.text());
    offerWithCurrent(m_ui->contrast, contrasts, selection.contrast ? selection.contrast->text() : QString());

    Choices splits{{tr("Nothing"), QString()}};
    for (const QString &factor : taskFactors())
        splits.emplaceBack(factorTitle(factor), factor);
    for (const Scan &scan : choices.scans)
        splits.emplaceBack(titleOfScan(scan.name), scan.name);
    offerWithCurrent(m_ui->by, splits, selection.by);

    Choices titles{{measureNamed("resolved").title(), QString()}};
    for (const Measure &measure : titledMeasures(choices) + measuresOfScans(choices.scans))
        titles.emplaceBack(measure.title(), measure.key);
    offerWithCurrent(m_ui->measure, titles, selection.measure);
}

void ComparisonOptions::showGateOptions(const Selection &selection, const FilterChoices &choices)
{
    const Gate &gate = selection.gate;
    Choices baselines;
    QList<Run> runs;
    for (const QString &name : selection.runs) {
        if (const auto run = std::ranges::find(choices.runs, name, &Run::name); run != choices.runs.end())
            runs << *run;
    }
    const QStringList titles = varyingFactors(runs).isEmpty() ? QStringList() : runTitles(runs);
    for (const Run &run : std::as_const(runs))
        baselines.emplaceBack(titles.value(baselines.size(), run.name), run.name);
    offerWithCurrent(m_ui->baseline, baselines, gate.baseline);
    m_ui->maxDrop->setValue(gate.maxDrop.value_or(Gate::usualDrop));

    // A sum is worse when it rises, and a score when it falls.
    Choices margins{{tr("No further margin"), QString()}};
    for (const Measure &measure : titledMeasures(choices))
        margins.emplaceBack(
            (measure.range() ? tr("%1 may fall by") : tr("%1 may rise by")).arg(measure.title()),
            measure.key);
    const QMap<QString, double> further = gate.maxRise.isEmpty() ? gate.maxFall : gate.maxRise;
    offerWithCurrent(m_ui->furtherMargin, margins, further.keys().value(0));
    m_ui->percent->setVisible(!further.isEmpty());
    if (!further.isEmpty())
        m_ui->percent->setValue(further.first());
}

void ComparisonOptions::takePairOptions()
{
    emit edited([this](Selection &selection) {
        const int chosen = m_ui->contrast->currentIndex();
        selection.contrast = chosen > 0 ? std::optional(m_contrasts[chosen - 1]) : std::nullopt;
        selection.by = m_ui->by->currentData().toString();
        selection.measure = m_ui->measure->currentData().toString();
    });
}

void ComparisonOptions::takeGateOptions()
{
    Gate gate{.baseline = m_ui->baseline->currentData().toString(), .maxDrop = m_ui->maxDrop->value()};
    if (const QString key = m_ui->furtherMargin->currentData().toString(); !key.isEmpty())
        (measureNamed(key).range() ? gate.maxFall : gate.maxRise)[key] = m_ui->percent->value();
    emit edited([gate](Selection &selection) { selection.gate = gate; });
}

} // namespace dwb
