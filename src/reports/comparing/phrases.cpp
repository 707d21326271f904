#include "reports/comparing/phrases.h"

#include "base/language.h"
#include "reports/comparing/measures.h"

namespace dwb {

QString numberText(const Study &study, std::optional<double> number, int decimals)
{
    return number ? printed(*number, decimals, study.locale) : QStringLiteral("–");
}

QString valueText(const Study &study, std::optional<double> value, Quantity quantity)
{
    return value ? printed(*value, quantity, study.locale) : QStringLiteral("–");
}

QString signedText(const Study &study, std::optional<double> value, Quantity quantity)
{
    const QString text = valueText(study, value, quantity);
    const bool isPositive = value > 0 && text != valueText(study, 0.0, quantity);
    return study.isForWindow && isPositive ? '+' + text : text;
}

QString percentText(const Study &study, std::optional<double> share)
{
    return valueText(study, share, Quantity::Share);
}

QString intervalText(const Study &study, double low, double high, Quantity quantity)
{
    const QString separator = study.locale.decimalPoint() == "," ? ";" : ",";
    return '[' + valueText(study, low, quantity) + separator + QChar(QChar::Nbsp)
           + valueText(study, high, quantity) + ']';
}

QString estimateText(const Study &study, const Estimate &estimate, Quantity quantity)
{
    QString text = valueText(study, estimate.value, quantity) + (quantity == Quantity::Share ? "%" : "");
    if (estimate.hasInterval())
        text += ' ' + intervalText(study, estimate.low, estimate.high, quantity);
    return text;
}

QString amountText(const Study &study, double amount, Quantity quantity)
{
    QString number = valueText(study, amount, quantity);
    if (quantity == Quantity::Share)
        return Tr::tr("%1 points").arg(number);
    return quantity == Quantity::Money ? number.insert(number.startsWith(u'−') ? 1 : 0, '$') : number;
}

QString rateText(const Study &study, const Rate &rate)
{
    const QString form = rate.isWeighted() ? Tr::tr("%1 of %2 resolved: %3, with each task weighing the same")
                                           : Tr::tr("%1 of %2 resolved: %3");
    return withArgs(form, rate.resolved, rate.graded,
                    rate.estimate ? estimateText(study, *rate.estimate) : numberText(study, {}, 0));
}

QString pStatement(const Study &study, double p)
{
    const QString text = valueText(study, p, Quantity::PValue);
    return QString(text.startsWith('<') ? "p < " + text.mid(1) : "p = " + text).replace(' ', QChar::Nbsp);
}

QString rangeText(const QList<int> &counts)
{
    if (counts.isEmpty())
        return QString::number(0);
    const auto [least, most] = std::ranges::minmax(counts);
    return least == most ? QString::number(least) : withArgs(QStringLiteral("%1–%2"), least, most);
}

QString joinedWithAnd(QStringList items)
{
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return withArgs(Tr::tr("%1 and %2"), items.join(", "), last);
}

QString headingWithUnit(const Measure &measure)
{
    if (measure.key == "resolved")
        return Tr::tr("Resolved (%)");
    if (measure.kind == Measure::Kind::Money)
        return measure.heading() + " ($)";
    return measure.quantity() == Quantity::Share ? measure.heading() + " (%)" : measure.heading();
}

QString listOf(const QStringList &items)
{
    constexpr qsizetype mostNamed = 4;
    if (items.size() <= mostNamed)
        return items.join(", ");
    return withArgs(Tr::tr("%1 and %2 more"), items.first(mostNamed - 1).join(", "),
                    items.size() - mostNamed + 1);
}

void noteLack(Report &report, const QList<System> &systems, const std::function<bool(const System &)> &has,
              const QString &sentence, Remedy remedy)
{
    MissingData missingData{.remedy = remedy};
    QStringList labels;
    for (const System &system : systems) {
        if (!has(system)) {
            labels << (system.plainLabel.isEmpty() ? system.label : system.plainLabel);
            missingData.runs << system.runNames();
            // An imported run cannot be run again.
            if (labels.size() == 1 && system.runs.first().isImported
                && (remedy == Remedy::RunBaselines || remedy == Remedy::SetPrices))
                missingData.remedy = Remedy::Import;
        }
    }
    missingData.text = sentence.arg(listOf(labels));
    if (!labels.isEmpty())
        report.missing << missingData;
}

void noteUngraded(Report &report, const Study &study)
{
    const auto isList = [](const System &system) {
        return std::ranges::any_of(system.runs, &Run::awaitsSuite);
    };
    noteLack(report, study.systems, std::not_fn(isList),
             Tr::tr("No rate until their suite is added, since only successes are listed: %1."),
             Remedy::AddTasks);
    noteLack(
        report, study.systems,
        [&](const System &system) { return isList(system) || system.outcomes().count() > 0; },
        Tr::tr("No verdicts: %1."), Remedy::ShowRuns);
}

void noteUnscored(Report &report, const QList<System> &systems)
{
    const auto isScored = [](const System &system) {
        return std::ranges::any_of(system.episodes,
                                   [](const Episode &episode) { return !episode.scales.isEmpty(); });
    };
    noteLack(
        report, systems, [&](const System &system) { return isScored(system) || !system.hasDialogues(); },
        Tr::tr("Not scored by a judge: %1."), Remedy::Score);
    noteLack(
        report, systems, [&](const System &system) { return isScored(system) || system.hasDialogues(); },
        Tr::tr("No dialogues to score: %1."), Remedy::Import);
}

} // namespace dwb
