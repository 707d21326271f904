#include "store/labels.h"

#include "base/json.h"
#include "base/text.h"

namespace dwb {
namespace {

Rater readRater(Row &row)
{
    return {row.next<QString>(), fromName<RaterKind>(row.next<QString>()).value_or(RaterKind::Model)};
}

QString plainSpelling(const QString &name)
{
    return name.normalized(QString::NormalizationForm_KC).simplified();
}

} // namespace

Result<QList<Rater>> listRaters(Database &database)
{
    return database.rows("SELECT DISTINCT rater, rater_kind FROM labels ORDER BY 1", {}, readRater);
}

Result<Rater> knownRater(Database &database, const Rater &rater)
{
    const QString name = plainSpelling(rater.name);
    if (name.isEmpty())
        return badInput(Tr::tr("A label needs the name of its rater."));
    QList<Rater> namesakes = DWB_TRY(listRaters(database));
    namesakes.removeIf(
        [&](const Rater &other) { return other.name.compare(name, Qt::CaseInsensitive) != 0; });
    if (const auto same = std::ranges::find(namesakes, rater.kind, &Rater::kind); same != namesakes.end())
        return *same;
    if (!namesakes.isEmpty())
        return badInput(rater.kind == RaterKind::Person
                            ? Tr::tr("\"%1\" has labelled here as a model. A person needs another name.")
                            : Tr::tr("\"%1\" has labelled here as a person. A model needs another name."),
                        name);
    return Rater{name, rater.kind};
}

Result<void> appendLabel(Database &database, const Label &label)
{
    // It is dated after those before it, even if a merged one came from a clock that runs ahead.
    const char *sql = R"(
        INSERT INTO labels (key, attempt_id, reply, criterion, rater, rater_kind, value, at)
        SELECT ?, ?, ?, ?, ?, ?, ?, max(strftime('%Y-%m-%dT%H:%M:%fZ'), coalesce(max(at), ''))
        FROM labels
        WHERE attempt_id = ?)";
    return database.execute(sql,
                            {newKey(), label.place.attemptId, label.place.reply, label.place.criterion,
                             label.rater.name, nameOf(label.rater.kind), label.value, label.place.attemptId});
}

Result<QList<Label>> listLabels(Database &database)
{
    const char *sql = R"(
        SELECT attempt_id, reply, criterion, rater, rater_kind, value
        FROM (
            SELECT *, row_number() OVER (
                PARTITION BY rater, rater_kind, attempt_id, reply, criterion
                ORDER BY at DESC, id DESC) AS age
            FROM labels)
        WHERE age = 1)";
    return database.rows(sql, {}, [](Row &row) {
        return Label{
            {row.next<qint64>(), row.next<int>(), row.next<QString>()}, readRater(row), row.next<int>()};
    });
}

Result<qint64> insertSample(Database &database, const Sample &sample)
{
    if (findSample(database, sample.name))
        return badInput(Tr::tr("There is already a sample \"%1\"."), sample.name);
    return database.insert(
        "INSERT INTO samples (key, name, kind, seed, per_run, rubrics) VALUES (?, ?, ?, ?, ?, ?)",
        {sample.key, sample.name, nameOf(sample.kind), sample.seed, sample.perRun,
         jsonText(toJsonObject(sample.rubrics.files))});
}

Result<void> insertSampleItems(Database &database, qint64 sampleId, const QList<SampleItem> &items)
{
    for (int position = 0; const SampleItem &item : items)
        DWB_TRY(database.execute("INSERT INTO sample_items VALUES (?, ?, ?, ?)",
                                 {sampleId, position++, item.attemptId, item.reply}));
    return {};
}

Result<QList<Sample>> listSamples(Database &database)
{
    const char *sql = R"(
        SELECT id, key, name, kind, seed, per_run, rubrics,
            (SELECT count(*) FROM sample_items WHERE sample_id = samples.id)
        FROM samples
        ORDER BY id)";
    return database.rows(sql, {}, [](Row &row) {
        return Sample{row.next<qint64>(),
                      row.next<QString>(),
                      row.next<QString>(),
                      fromName<SampleKind>(row.next<QString>()).value_or(SampleKind::Scales),
                      row.next<qint64>(),
                      row.next<int>(),
                      {toTextMap(storedObject(row.next<QByteArray>()))},
                      row.next<int>()};
    });
}

Result<Sample> findSample(Database &database, const QString &name)
{
    QStringList names;
    const QList<Sample> samples = DWB_TRY(listSamples(database));
    for (const Sample &sample : samples) {
        if (sample.name == name)
            return sample;
        names << sample.name;
    }
    if (names.isEmpty())
        return badInput(Tr::tr("There is no sample \"%1\": this workspace has none yet."), name);
    return badInput(Tr::tr("There is no sample \"%1\". Did you mean \"%2\"?"), name, nearest(name, names));
}

Result<QList<SampleItem>> listSampleItems(Database &database, qint64 sampleId)
{
    return database.rows("SELECT attempt_id, reply FROM sample_items WHERE sample_id = ? ORDER BY position",
                         {sampleId},
                         [](Row &row) { return SampleItem{row.next<qint64>(), row.next<int>()}; });
}

Result<Origin> loadOrigin(Database &database, qint64 attemptId)
{
    const char *sql = R"(
        SELECT episode_id, name, instance_id, repeat, attempt_id IS attempts.id
        FROM attempts
        JOIN episodes ON episodes.id = episode_id
        JOIN runs ON runs.id = run_id
        WHERE attempts.id = ?)";
    return DWB_TRY(database.rows(sql, {attemptId},
                                 [](Row &row) {
                                     return Origin{row.next<qint64>(), row.next<QString>(),
                                                   row.next<QString>(), row.next<int>(), row.next<bool>()};
                                 }))
        .value(0);
}

} // namespace dwb
