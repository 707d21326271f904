#include "ui/experiment/plan_summary.h"

#include "base/language.h"
#include "runner/planner.h"
#include "ui/kit/widgets.h"
#include "ui_plan_summary.h"

namespace dwb {
namespace {

// Its factors multiply to the number of episodes.
QString describeProduct(const Plan &plan, bool hasModels)
{
    const Experiment &experiment = plan.experiment;
    const auto models = static_cast<int>(experiment.models.size());
    const auto scaffolds = static_cast<int>(experiment.agents.size());
    const auto conditions = static_cast<int>(experiment.conditions.size());
    const auto runs = static_cast<int>(plan.runs.size());
    const bool isCrossed =
        runs == models * scaffolds * conditions && std::ranges::none_of(experiment.agents, isCalibration);
    QStringList factors;
    if (isCrossed && hasModels)
        factors << PlanSummary::tr("%n model(s)", nullptr, models);
    if (isCrossed)
        factors << PlanSummary::tr("%n scaffold(s)", nullptr, scaffolds)
                << PlanSummary::tr("%n condition(s)", nullptr, conditions);
    else
        factors << PlanSummary::tr("%n run(s)", nullptr, runs);
    factors << PlanSummary::tr("%n task(s)", nullptr, static_cast<int>(plan.tasks.size()));
    if (experiment.repeats > 1)
        factors << PlanSummary::tr("%n repeat(s)", nullptr, experiment.repeats);
    // A line must not end between a number and its noun.
    factors.replaceInStrings(QStringLiteral(" "), QString(QChar::Nbsp));
    return factors.join(QStringLiteral(" × "));
}

QString describeDetectable(const Plan &plan)
{
    if (std::ranges::all_of(plan.runs, &Run::calibrates))
        return {};
    const auto tasks = static_cast<int>(plan.tasks.size());
    const std::optional<double> least = detectableInAdvance(tasks, plan.experiment.stop);
    QString text = PlanSummary::tr("With %n task(s), two runs can hardly be told apart.", nullptr, tasks);
    if (least)
        text = withArgs(PlanSummary::tr("With %n task(s), two runs must differ by about %1 points to be told "
                                        "apart reliably.",
                                        nullptr, tasks),
                        qRound(*least * 100));
    if (plan.experiment.repeats > 1)
        text += ' ' + PlanSummary::tr("Repeats help somewhat.");
    return text;
}

QString describeGrowth(const Plan &plan)
{
    if (!plan.storedDefinition)
        return {};
    const auto added = static_cast<int>(plan.episodeCount() - plan.storedEpisodes);
    if (added > 0)
        return PlanSummary::tr("This adds %n episode(s) to the experiment of that name.", nullptr, added);
    return PlanSummary::tr("This experiment exists. Add tasks, repeats or runs to extend it.");
}

// A forecast is rough, so a large one has no cents.
QString roughUsd(double usd)
{
    return usd < 20 ? describe(Spend{usd}) : '$' + shownLocale().toString(usd, 'f', 0);
}

} // namespace

PlanSummary::PlanSummary(QWidget *parent) : Card(parent), m_ui(std::make_unique<Ui::PlanSummary>())
{
    m_ui->setupUi(this);
    showProblem({}, Tone::Quiet);
}

PlanSummary::~PlanSummary() = default;

void PlanSummary::showPlan(const Plan &plan, const Outlook &outlook)
{
    showSize(plan, true);
    showCost(plan, outlook);
    showBudget(plan, outlook);
    setNotice(m_ui->growth, describeGrowth(plan), Tone::Active);
    setNotices(m_ui->problem, plan.warnings, Tone::Warning);
}

void PlanSummary::showForEachModel(const Plan &plan)
{
    showProblem(tr("Next, tick a model under Agents."), Tone::Quiet);
    showSize(plan, false);
}

void PlanSummary::showProblem(const QString &problem, Tone tone)
{
    for (QWidget *part : QWidgetList{m_ui->sizePart, m_ui->costPart, m_ui->time, m_ui->budgetNote,
                                     m_ui->growth, m_ui->detectable})
        part->hide();
    m_ui->summaryTitle->setText(problem.isEmpty() ? tr("This will run") : tr("Before it can run"));
    showNotice(problem, tone);
}

void PlanSummary::showNotice(const QString &notice, Tone tone)
{
    setNotices(m_ui->problem, notice.isEmpty() ? QStringList() : QStringList{notice}, tone);
}

void PlanSummary::showTemplate(const QString &title, const QString &purpose)
{
    m_ui->templateTitle->setText(title);
    m_ui->templatePurpose->setText(purpose);
    m_ui->templatePart->setVisible(!title.isEmpty());
}

void PlanSummary::showSize(const Plan &plan, bool hasModels)
{
    m_ui->summaryTitle->setText(tr("This will run"));
    const QString product = describeProduct(plan, hasModels);
    m_ui->episodes->setText(tr("%Ln episode(s)", nullptr, static_cast<int>(plan.episodeCount())));
    m_ui->factors->setText(hasModels ? product : tr("For each model: %1").arg(product));
    m_ui->sizePart->show();
    m_ui->detectable->setText(describeDetectable(plan));
    m_ui->detectable->setVisible(!m_ui->detectable->text().isEmpty());
}

void PlanSummary::showCost(const Plan &plan, const Outlook &outlook)
{
    const Forecast &forecast = outlook.forecast;
    const bool lacksPrices =
        std::ranges::any_of(endpointsInUse(plan), [](const Endpoint &endpoint) { return !endpoint.prices; });
    QStringList basis;
    if (outlook.isFree) {
        m_ui->cost->setText(tr("Free"));
        basis << tr("It calls no model that charges.");
    } else if (forecast.usd) {
        m_ui->cost->setText((lacksPrices || outlook.leavesJudgeOut ? "≥ " : "≈ ") + roughUsd(*forecast.usd));
        basis << tr("Forecast from %n earlier episode(s).", nullptr, static_cast<int>(forecast.precedents));
        if (lacksPrices)
            basis << tr("Models without prices are left out.");
        if (outlook.leavesJudgeOut)
            basis << tr("They were not all scored, so the judge will add to this.");
    } else {
        basis << (lacksPrices
                      ? tr("The cost is unknown until every model has prices.")
                      : tr("The cost is unknown until a pilot has run with the same models and settings."));
    }
    const std::optional<double> seconds = forecast.seconds(plan.experiment.episodesAtOnce());
    m_ui->costBasis->setText(basis.join(' '));
    m_ui->time->setText(seconds ? tr("About %1").arg(describeDuration(*seconds)) : QString());
    m_ui->cost->setVisible(outlook.isFree || forecast.usd);
    m_ui->costPart->setVisible(forecast.episodes > 0);
    m_ui->time->setVisible(forecast.episodes > 0 && seconds);
}

void PlanSummary::showBudget(const Plan &plan, const Outlook &outlook)
{
    const std::optional<double> budget = plan.experiment.limits.totalUsd;
    const QString amount = describe(Spend{budget.value_or(0)});
    if (outlook.isFree || outlook.forecast.episodes == 0) {
        setNotice(m_ui->budgetNote, {});
    } else if (!budget) {
        setNotice(m_ui->budgetNote, tr("No budget limits what it spends."), Tone::Quiet);
    } else if (outlook.pausesAt) {
        const auto percent = static_cast<int>(*outlook.pausesAt * 100);
        setNotice(m_ui->budgetNote,
                  withArgs(tr("The %1 budget would pause it at about %2%."), amount, percent), Tone::Warning);
    } else if (outlook.forecast.usd && !outlook.leavesJudgeOut) {
        setNotice(m_ui->budgetNote, tr("That is within the %1 budget.").arg(amount), Tone::Good);
    } else {
        setNotice(m_ui->budgetNote, tr("It pauses once %1 is spent.").arg(amount), Tone::Quiet);
    }
}

} // namespace dwb
