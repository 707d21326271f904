#include "labels/label_exchange.h"

#include "base/files.h"
#include "base/text.h"
#include "formats/experiment/prompt_folder.h"
#include "labels/sampling.h"
#include "reading/queries.h"
#include "store/labels.h"
#include "store/scans.h"

#include <map>
#include <set>

namespace dwb {
namespace {

using LabelKey = std::tuple<LabelPlace, QString, RaterKind>;

LabelKey keyOf(const Label &label)
{
    return {label.place, label.rater.name, label.rater.kind};
}

// A scan's name stands for its present version, and an id for any.
Result<ScanColumns> scanColumnsOf(Database &database)
{
    ScanColumns columns;
    for (const Scanner &scanner : DWB_TRY(listAllScanners(database)))
        columns[scanner.scan.id()] = scanner.scan;
    for (const Scanner &scanner : DWB_TRY(listCurrentScanners(database)))
        columns[scanner.scan.name] = scanner.scan;
    return columns;
}

bool isOfScan(const QString &criterion)
{
    return !versionInRubricId(criterion).isEmpty();
}

Result<void> checkScanItems(Database &database, const LabelRow &row, qint64 attemptId,
                            const ScanColumns &scans)
{
    for (const QString &criterion : row.values.keys()) {
        if (!isOfScan(criterion) || row.item == 0)
            continue;
        const auto count =
            static_cast<int>(DWB_TRY(loadBlindRecord(database, scans[criterion], attemptId)).items.size());
        if (row.item > count)
            return badInput(Tr::tr("That episode has %n item(s), so none is number %1.", nullptr, count),
                            row.item);
    }
    return {};
}

class Locator
{
public:
    Locator(const Workspace &workspace, Database &database) : m_workspace(workspace), m_database(database) {}

    Result<qint64> attemptOf(const LabelRow &row)
    {
        if (!m_runs.contains(row.run))
            m_runs[row.run] = DWB_TRY(findRun(m_workspace, m_database, row.run)).episodes;
        QList<Episode> fitting;
        QStringList taskIds;
        for (const Episode &episode : std::as_const(m_runs[row.run])) {
            taskIds << episode.taskId;
            if (episode.taskId == row.taskId && episode.repeat == row.repeat.value_or(episode.repeat))
                fitting << episode;
        }
        if (!taskIds.contains(row.taskId))
            return badInput(Tr::tr("%1 has no task \"%2\". Did you mean \"%3\"?"), row.run, row.taskId,
                            nearest(row.taskId, taskIds));
        if (fitting.size() != 1)
            return badInput(Tr::tr("repeat must name one of the repeats that %1 has of %2."), row.run,
                            row.taskId);
        const Episode &episode = fitting.first();
        if (std::ranges::all_of(row.values.keys(), isOfScan) ? !isScannable(episode)
                                                             : !episode.hasWholeDialogue())
            return badInput(Tr::tr("%1 has no finished dialogue on %2."), row.run, row.taskId);
        if (const int replies = episode.measures.value_or(DialogueMeasures()).replies; row.reply > replies)
            return badInput(Tr::tr("That dialogue has %n reply(s), so none is number %1.", nullptr, replies),
                            row.reply);
        return episode.attemptId.value_or(0);
    }

private:
    const Workspace &m_workspace;
    Database &m_database;
    QHash<QString, QList<Episode>> m_runs;
};

class Importer
{
public:
    Importer(Database &database, const QList<Label> &present) : m_database(database)
    {
        for (const Label &label : present)
            m_present[keyOf(label)] = label.value;
    }

    Result<void> add(const LabelRow &row, qint64 attemptId)
    {
        const Rater rater = DWB_TRY(knownRater(m_database, row.rater));
        for (const auto &[criterion, value] : row.values.asKeyValueRange()) {
            const int ofCheck = isScale(criterion) ? 0 : row.reply;
            const Label label{{attemptId, isOfScan(criterion) ? row.item : ofCheck, criterion}, rater, value};
            const auto [earlier, isFirst] = m_seen.try_emplace(keyOf(label), value, row.place);
            if (earlier->second.first != value)
                return badInput(Tr::tr("%1 gives this another %2 than at %3."), rater.name, criterion,
                                earlier->second.second);
            if (!isFirst)
                continue;
            const auto present = m_present.find(keyOf(label));
            if (present != m_present.end() && present->second == value) {
                ++import.unchanged;
                continue;
            }
            ++(present == m_present.end() ? import.added : import.changed);
            DWB_TRY(appendLabel(m_database, label));
        }
        return {};
    }

    LabelImport import;

private:
    Database &m_database;
    std::map<LabelKey, int> m_present;
    std::map<LabelKey, std::pair<int, QString>> m_seen; // With its place in the file.
};

} // namespace

Result<LabelImport> importLabels(Workspace &workspace, const QString &path, const LabelDefaults &defaults)
{
    const Prompts prompts = DWB_TRY(readUncheckedPrompts(workspace.promptFolder()));
    const auto reader = DWB_TRY(workspace.reader());
    const ScanColumns scans = DWB_TRY(scanColumnsOf(*reader));
    const LabelFile file =
        DWB_TRY(readLabelFile(path, defaults, criteriaAmong(prompts.namesIn("rubrics")), scans));
    Locator locator(workspace, *reader);
    QList<qint64> attempts;
    for (const LabelRow &row : file.rows) {
        attempts << DWB_TRY(at(path + ": " + row.place, locator.attemptOf(row)));
        DWB_TRY(at(path + ": " + row.place, checkScanItems(*reader, row, attempts.last(), scans)));
    }
    return workspace.writeFor<LabelImport>([&](Database &database) -> Result<LabelImport> {
        Importer importer(database, DWB_TRY(listLabels(database)));
        for (qsizetype index = 0; const LabelRow &row : file.rows)
            DWB_TRY(at(path + ": " + row.place, importer.add(row, attempts[index++])));
        importer.import.warnings = file.warnings;
        return importer.import;
    });
}

QString describe(const LabelImport &import)
{
    return withArgs(Tr::tr("Imported %n label(s): %1 new, %2 changed, %3 already here.", nullptr,
                           import.added + import.changed + import.unchanged),
                    import.added, import.changed, import.unchanged);
}

Result<QList<Label>> labelsOf(Database &database, qint64 sampleId)
{
    QList<Label> labels = DWB_TRY(listLabels(database));
    std::set<std::pair<qint64, int>> inSample;
    const QList<SampleItem> items = DWB_TRY(listSampleItems(database, sampleId));
    for (const SampleItem &item : items)
        inSample.emplace(item.attemptId, item.reply);
    QString ofScan;
    for (const Sample &sample : DWB_TRY(listSamples(database))) {
        if (sample.id == sampleId && sample.kind == SampleKind::Scan)
            ofScan = sample.criteria().first();
    }
    labels.removeIf([&](const Label &label) {
        const QString &criterion = label.place.criterion;
        const bool isAsked = ofScan.isEmpty() ? !isOfScan(criterion) : criterion == ofScan;
        return sampleId != 0 && !(isAsked && inSample.contains({label.place.attemptId, label.place.reply}));
    });
    return labels;
}

Result<LabelExport> exportLabels(Database &database, qint64 sampleId, const QString &path)
{
    const QList<Label> labels = DWB_TRY(labelsOf(database, sampleId));
    if (labels.isEmpty())
        return badInput(Tr::tr("There are no labels to export yet."));
    QMap<std::tuple<QString, QString, int, int, int, QString, RaterKind>, LabelRow> rows;
    LabelExport done;
    for (const Label &label : labels) {
        const Origin origin = DWB_TRY(loadOrigin(database, label.place.attemptId));
        ++(origin.isCurrent ? done.written : done.leftOut);
        if (!origin.isCurrent)
            continue;
        const int item = isOfScan(label.place.criterion) ? label.place.reply : 0;
        const int reply = label.place.reply - item;
        LabelRow &row =
            rows[{origin.run, origin.taskId, origin.repeat, reply, item, label.rater.name, label.rater.kind}];
        row = {origin.run, origin.taskId, origin.repeat, reply, label.rater, row.values};
        row.item = item;
        row.values[label.place.criterion] = label.value;
    }
    const ScanColumns scans = DWB_TRY(scanColumnsOf(database));
    DWB_TRY(writeFile(path, labelsToCsv(rows.values(), scans)));
    return done;
}

QString describe(const LabelExport &done, const QString &path)
{
    const QString written = Tr::tr("Exported %n label(s) to %1.", nullptr, done.written).arg(path);
    return done.leftOut == 0 ? written
                             : Tr::tr("%1 Left out %n on dialogues that an import has replaced since.",
                                      nullptr, done.leftOut)
                                   .arg(written);
}

} // namespace dwb
