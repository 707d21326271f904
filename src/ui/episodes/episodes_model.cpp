#include "ui/episodes/episodes_model.h"

namespace dwb {

EpisodesModel::EpisodesModel(Session &session, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_columns(listColumns(builtInScales()))
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &EpisodesModel::readWanted);
}

void EpisodesModel::setScales(const QStringList &scales)
{
    beginResetModel();
    m_columns = listColumns(scales);
    endResetModel();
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
    if (m_wanted.isEmpty() || m_isReading)
        return;
    m_isReading = true;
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
                m_rows[row.episode.id] = row;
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
    const ListColumn &column = m_columns[index.column()];
    const auto row = m_rows.constFind(id);
    return dataOf(row == m_rows.cend() ? Cell() : column.cellOf(*row), column.header, role);
}

QVariant EpisodesModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || section < 0 || section >= m_columns.size())
        return {};
    const TableModel::Column &header = m_columns[section].header;
    return dataOf({header.title}, header, role);
}

} // namespace dwb
