#include "formats/documents/latex_macros.h"

#include "base/result.h"
#include "base/text.h"

namespace dwb {
namespace {

// Names that would share a slug get a part of their hash, so that neither is ever taken for the other.
QHash<QString, QString> slugsOf(QStringList names)
{
    names.removeDuplicates();
    QHash<QString, int> uses;
    for (const QString &name : std::as_const(names))
        ++uses[slugOf(name)];
    QHash<QString, QString> slugs;
    for (const QString &name : std::as_const(names)) {
        const QString slug = slugOf(name);
        slugs[name] = name.isEmpty() || (uses[slug] == 1 && !slug.isEmpty())
                          ? slug
                          : slug + '-' + sha256(name.toUtf8()).left(6);
    }
    return slugs;
}

QString keyOf(QStringList parts)
{
    parts.removeAll(QString());
    return parts.join('/');
}

// Each part of a path is told apart from the others at its place.
QList<Quotable> quotablesOfNumbers(const QString &name, const QList<Table::Number> &numbers)
{
    QList<QStringList> partsAtPlace;
    for (const Table::Number &number : numbers) {
        partsAtPlace.resize(std::max(partsAtPlace.size(), number.path.size()));
        for (qsizetype place = 0; place < number.path.size(); ++place)
            partsAtPlace[place] << number.path[place];
    }
    QList<QHash<QString, QString>> slugsAtPlace;
    for (const QStringList &parts : std::as_const(partsAtPlace))
        slugsAtPlace << slugsOf(parts);

    QList<Quotable> quotables;
    for (const auto &[path, text] : numbers) {
        QStringList parts{name};
        for (qsizetype place = 0; place < path.size(); ++place)
            parts << slugsAtPlace[place][path[place]];
        quotables.append({keyOf(parts), text});
    }
    return quotables;
}

} // namespace

QList<Quotable> quotablesOf(const QString &name, const Report &report)
{
    QStringList runs;
    QStringList groups;
    for (const Table::Row &row : report.table.rows)
        runs << row.name;
    for (const Datum &datum : report.data) {
        runs << datum.run;
        groups << datum.group;
    }
    const QHash<QString, QString> runSlugs = slugsOf(runs);
    const QHash<QString, QString> groupSlugs = slugsOf(groups);
    QList<Quotable> quotables{{name + "/caption", report.caption.join(' ')}};
    if (!report.table.records.isEmpty())
        return quotables + quotablesOfNumbers(name, report.table.numbers);
    for (const Table::Row &row : report.table.rows) {
        for (qsizetype index = 0; const Table::Column &column : report.table.columns) {
            if (const QString &cell = row.cells[index++]; !column.isText && !cell.isEmpty() && cell != u'–')
                quotables.append({keyOf({name, runSlugs[row.name], slugOf(column.key)}), cell});
        }
    }
    for (const Datum &datum : report.data) {
        const QString key = keyOf({name, runSlugs[datum.run], groupSlugs[datum.group]});
        const auto textOf = [&](double value) { return printed(value, datum.quantity); };
        if (datum.value)
            quotables.append(
                {key, datum.isLowerBound ? asLowerBound(textOf(*datum.value)) : textOf(*datum.value)});
        if (datum.interval)
            quotables << QList<Quotable>{{key + "/low", textOf(datum.interval->first)},
                                         {key + "/high", textOf(datum.interval->second)}};
        if (datum.n > 0)
            quotables.append({key + "/n", QString::number(datum.n)});
    }
    return quotables;
}

Latex toMacros(const QList<Quotable> &quotables)
{
    Latex latex{R"(% Quote a number with \dwb{KEY}. Its key follows "dwb@" below.
\providecommand{\dwb}[1]{\ifcsname dwb@\detokenize{#1}\endcsname\csname dwb@\detokenize{#1}\endcsname
  \else\errmessage{No number has the key \detokenize{#1}}\fi}
)"};
    for (const auto &[key, text] : quotables)
        latex.text += withArgs("\\expandafter\\def\\csname dwb@%1\\endcsname{%2}\n", key,
                               latexText(text, latex.replaced));
    return latex;
}

} // namespace dwb
