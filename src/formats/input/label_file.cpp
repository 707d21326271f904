#include "formats/input/label_file.h"

#include "base/json_value.h"
#include "formats/csv.h"
#include "formats/input/fields.h"
#include "formats/input/records.h"

namespace dwb {
namespace {

QStringList labelColumns(const QStringList &criteria)
{
    return QStringList{"run", "instance_id", "repeat", "reply", "rater", "rater_kind"} + criteria;
}

Result<QString> requiredText(const JsonMap &row, const QString &column, const QString &fallback)
{
    const QString given = DWB_TRY(labelIn(row, column));
    if (given.isEmpty() && fallback.isEmpty())
        return badInput(Tr::tr("%1 is missing or empty."), column);
    return given.isEmpty() ? fallback : given;
}

Result<RaterKind> kindIn(const JsonMap &row, std::optional<RaterKind> fallback)
{
    const QString word = DWB_TRY(labelIn(row, "rater_kind")).toLower();
    const std::optional<RaterKind> kind =
        word.isEmpty() ? fallback : fromName<RaterKind>(word == "human" ? "person" : word);
    if (!kind)
        return badInput(Tr::tr("rater_kind must say who labelled: person or model."));
    if (fallback && fallback != kind)
        return badInput(Tr::tr("rater_kind is %1 here, and was given as %2."), nameOf(*kind),
                        nameOf(*fallback));
    return *kind;
}

Result<QMap<QString, int>> valuesIn(const JsonMap &row, const QStringList &criteria, NumberReader &numbers)
{
    QMap<QString, int> values;
    for (const QString &criterion : criteria) {
        if (!isScale(criterion)) {
            if (const std::optional<bool> passes = DWB_TRY(flagIn(row, criterion)))
                values[criterion] = *passes ? 1 : 0;
        } else if (const std::optional<int> score = DWB_TRY(numbers.count(row, criterion))) {
            if (!valuesOfCriterion(criterion).contains(*score))
                return badInput(Tr::tr("%1 must be 1, 2 or 3, and is %2."), criterion, *score);
            values[criterion] = *score;
        }
    }
    return values;
}

Result<void> addScanLabels(LabelRow &read, const JsonMap &row, const ScanColumns &scans,
                           NumberReader &numbers)
{
    read.item = DWB_TRY(numbers.count(row, "item")).value_or(0);
    for (const auto &[column, scan] : scans.asKeyValueRange()) {
        const QString text = row[column].toQt().toVariant().toString().trimmed();
        if (text.isEmpty())
            continue;
        // Spreadsheets write yes and no in many ways.
        const Result<std::optional<bool>> flag = flagIn(row, column);
        const bool isFlag = scan.answers == AnswerKind::YesNo && flag.value_or(std::nullopt).has_value();
        const std::optional<int> value = isFlag ? int(*flag == true) : labelOfAnswer(scan, text);
        if (!value && scan.answers == AnswerKind::Number)
            return badInput(Tr::tr("%1 must be a whole number in the scan's range, and is \"%2\"."), column,
                            text);
        if (!value)
            return badInput(Tr::tr("%1 must be one of: %2."), column, scan.choices().join(", "));
        if ((scan.unit == ScanUnit::Episode) != (read.item == 0))
            return badInput(
                read.item == 0
                    ? Tr::tr("%1 is about one turn or question, so item must give its number, from 1.")
                    : Tr::tr("%1 is about the whole episode, so item must be empty."),
                column);
        read.values[scan.id()] = *value;
    }
    return {};
}

Result<LabelRow> readRow(const JsonMap &row, const LabelDefaults &defaults, const QStringList &criteria,
                         const ScanColumns &scans, NumberReader &numbers)
{
    LabelRow read;
    read.values = DWB_TRY(valuesIn(row, criteria, numbers));
    DWB_TRY(addScanLabels(read, row, scans, numbers));
    if (read.values.isEmpty())
        return read;
    read.run = DWB_TRY(requiredText(row, "run", defaults.run));
    read.taskId = DWB_TRY(requiredText(row, "instance_id", {}));
    read.rater.name = DWB_TRY(requiredText(row, "rater", defaults.rater));
    read.rater.kind = DWB_TRY(kindIn(row, defaults.kind));
    read.repeat = DWB_TRY(numbers.count(row, "repeat"));
    read.reply = DWB_TRY(numbers.count(row, "reply")).value_or(0);
    for (const QString &check : allNames<Check>()) {
        if (read.reply == 0 && read.values.contains(check))
            return badInput(Tr::tr("%1 is about one reply, so reply must give its number, from 1."), check);
    }
    return read;
}

} // namespace

Result<LabelFile> readLabelFile(const QString &path, const LabelDefaults &defaults,
                                const QStringList &criteria, const ScanColumns &scans)
{
    const QStringList known = labelColumns(criteria) + QStringList{"item"} + scans.keys();
    const std::unique_ptr<Records> records = DWB_TRY(at(path, openRecords(path)));
    if (!records)
        return badInput(Tr::tr("%1 is no table with the column instance_id."), path);
    NumberReader numbers(records->delimiter());
    LabelFile file;
    QStringList columns;
    int blanks = 0;
    DWB_TRY(at(path, records->forEach([&](const Record &record) -> Result<void> {
        const JsonMap row = DWB_TRY(withColumnsSpelt(record.value, known));
        columns << row.keys();
        columns.removeDuplicates();
        LabelRow read = DWB_TRY(readRow(row, defaults, criteria, scans, numbers));
        read.place = record.place;
        if (read.values.isEmpty())
            ++blanks;
        else
            file.rows << read;
        return {};
    })));
    if (file.rows.isEmpty())
        return badInput(Tr::tr("%1 has no value in any of these columns: %2."), path,
                        (criteria + scans.keys()).join(", "));
    file.warnings = records->warnings;
    columns.removeIf([&](const QString &column) { return known.contains(column); });
    if (!columns.isEmpty())
        file.warnings << Tr::tr("These columns were not read: %1.").arg(columns.join(", "));
    if (blanks > 0)
        file.warnings << Tr::tr("%n row(s) had no label.", nullptr, blanks);
    return file;
}

QByteArray labelsToCsv(const QList<LabelRow> &rows, const ScanColumns &scans)
{
    QJsonArray objects;
    QStringList criteria;
    for (const LabelRow &row : rows) {
        QJsonObject object{{"run", row.run},
                           {"instance_id", row.taskId},
                           {"repeat", orNull(row.repeat)},
                           {"reply", row.reply > 0 ? row.reply : QJsonValue()},
                           {"rater", row.rater.name},
                           {"rater_kind", nameOf(row.rater.kind)}};
        object["item"] = row.item > 0 ? row.item : QJsonValue();
        for (const auto &[criterion, value] : row.values.asKeyValueRange()) {
            if (scans.contains(criterion))
                object[criterion] = answerOfLabel(scans[criterion], value);
            else
                object[criterion] = isScale(criterion) ? QJsonValue(value) : QJsonValue(value == 1);
        }
        objects << object;
        criteria << row.values.keys();
    }
    QStringList ofScans = scans.keys();
    ofScans.removeIf([&](const QString &column) { return !criteria.contains(column); });
    if (!ofScans.isEmpty())
        ofScans.prepend("item");
    return toCsv(labelColumns(criteriaAmong(criteria)) + ofScans, objects);
}

} // namespace dwb
