#include "ui/episodes/episodes_model.h"

#include "analysis/asking.h"
#include "reading/wording.h"
#include "ui/runs/run_tables.h"

#include <QLocale>

namespace dwb {
namespace {

QList<Cell> cellsOf(const ListedEpisode &listed)
{
    const Episode &episode = listed.episode;
    const auto number = [](std::optional<double> value) {
        return Cell{value ? QLocale().toString(*value) : QString()};
    };
    const Counter counter = bestCounter({episode});
    const std::optional<DialogueMeasures> measures = measuresBy(counter, episode);
    Cell questions = number(measures ? std::optional(measures->questions()) : std::nullopt);
    questions.toolTip =
        counter == Counter::Judge ? Tr::tr("Counted by the judge") : Tr::tr("Counted by rule");
    const QString task =
        episode.repeat > 1 ? withArgs("%1 #%2", episode.taskId, episode.repeat) : episode.taskId;
    Cell ending;
    if (episode.ending && !episode.hasOpenAttempt())
        ending = {.text = titleOf(*episode.ending), .toolTip = describe(*episode.ending)};
    const bool hasCost = episode.attemptId && (episode.agentSpend.total() || episode.agentSpend.knownUsd > 0);
    return {{.text = task, .toolTip = task},
            {.text = listed.runName, .toolTip = listed.runName},
            {.text = describeState(episode), .tone = toneOf(episode)},
            ending,
            {episode.difficulty},
            number(episode.attemptId ? episode.turns : std::nullopt),
            questions,
            number(episode.naturalness),
            number(episode.coherence),
            {hasCost ? describe(episode.agentSpend) : QString()},
            {.text = listed.tags.join(", "), .tone = Tone::Good},
            {.text = listed.excerpt, .toolTip = listed.excerpt}};
}

} // namespace

EpisodesModel::EpisodesModel(Session &session, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_columns{{tr("Task")},
                                                                 {tr("Run")},
                                                                 {tr("Verdict")},
                                                                 {tr("Ending")},
                                                                 {tr("Difficulty")},
                                                                 {tr("Turns"), Qt::AlignRight},
                                                                 {tr("Questions"), Qt::AlignRight},
                                                                 {tr("Nat."), Qt::AlignRight},
                                                                 {tr("Coh."), Qt::AlignRight},
                                                                 {tr("Cost"), Qt::AlignRight},
                                                                 {tr("Tags"), Qt::AlignHCenter},
                                                                 {tr("Found")}}
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &EpisodesModel::readWanted);
}

void EpisodesModel::setEpisodes(const QList<qint64> &ids, const EpisodeQuery &query)
{
    if (query.text != m_query.text)
        m_rows.clear();
    m_query = query;
    m_asked.clear();
    m_wanted.clear();
    if (!m_ids.isEmpty() && ids.size() > m_ids.size() && ids.first(m_ids.size()) == m_ids) {
        beginInsertRows({}, rowCount(), static_cast<int>(ids.size()) - 1);
        m_ids = ids;
        endInsertRows();
    }
    if (ids != m_ids) {
        beginResetModel();
        m_ids = ids;
        endResetModel();
    } else if (!ids.isEmpty()) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
    }
}

// The rows that were asked for last are those in view.
void EpisodesModel::readWanted()
{
    constexpr qsizetype atOnce = 60;
    constexpr qsizetype mostKept = 5000;
    if (m_wanted.isEmpty() || std::exchange(m_isReading, true))
        return;
    const QList<qint64> wanted = std::exchange(m_wanted, {});
    const qsizetype passed = std::max<qsizetype>(0, wanted.size() - atOnce);
    for (const qint64 id : wanted.first(passed))
        m_asked.remove(id);
    m_session.ask<QList<ListedEpisode>>(
        m_question,
        [ids = wanted.sliced(passed), query = m_query](const Workspace &workspace, Database &database) {
            return loadListed(workspace, database, ids, query);
        },
        [this](const Result<QList<ListedEpisode>> &listed) {
            m_isReading = false;
            if (!listed)
                emit failed(listed.error());
            if (m_rows.size() > mostKept) {
                m_rows.clear();
                m_asked.clear();
            }
            for (const ListedEpisode &row : listed.value_or(QList<ListedEpisode>())) {
                m_rows[row.episode.id] = cellsOf(row);
                if (const auto place = static_cast<int>(m_ids.indexOf(row.episode.id)); place >= 0)
                    emit dataChanged(index(place, 0), index(place, columnCount() - 1));
            }
            readWanted();
        });
}

int EpisodesModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_ids.size());
}

int EpisodesModel::columnCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant EpisodesModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const qint64 id = m_ids[index.row()];
    if (role == Qt::DisplayRole && !m_asked.contains(id)) {
        m_asked << id;
        m_wanted << id;
        m_soon.start(0);
    }
    return dataOf(m_rows.value(id).value(index.column()), m_columns[index.column()], role);
}

QVariant EpisodesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && section >= 0 && section < m_columns.size()
               ? dataOf({m_columns[section].title}, m_columns[section], role)
               : QVariant();
}

} // namespace dwb
