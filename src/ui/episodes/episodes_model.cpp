#include "ui/episodes/episodes_model.h"

#include "reading/wording.h"

namespace dwb {

EpisodesModel::EpisodesModel(Session &session, QObject *parent)
    : QAbstractTableModel(parent), m_session(session), m_columns(listColumns(builtInScales()))
{
    m_soon.setSingleShot(true);
    connect(&m_soon, &QTimer::timeout, this, &EpisodesModel::readWanted);
}

void EpisodesModel::setEpisodes(const FoundEpisodes &found, const QString &sortKey)
{
    const QList<qint64> &ids = found.listing.episodeIds;
    const bool isOtherList = found.filter != m_filter || sortKey != m_sortKey
                             || found.choices.scales != m_scales || found.choices.scans != m_scans;
    m_runTitles = found.runTitles;
    m_asked.clear();
    m_wanted.clear();
    if (!isOtherList && !m_ids.isEmpty() && ids.size() > m_ids.size() && ids.first(m_ids.size()) == m_ids) {
        beginInsertRows({}, rowCount(), static_cast<int>(ids.size()) - 1);
        m_ids = ids;
        endInsertRows();
    }
    if (!isOtherList && ids == m_ids) {
        if (!ids.isEmpty())
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1), {Qt::DisplayRole});
        return;
    }
    beginResetModel();
    if (soughtBy(found.filter) != soughtBy(m_filter)) {
        m_rows.clear();
        m_question.withdraw();
        m_isReading = false;
    }
    if (isOtherList)
        m_filledColumns.clear();
    m_ids = ids;
    m_filter = found.filter;
    m_sortKey = sortKey;
    m_scales = found.choices.scales;
    m_scans = found.choices.scans;
    m_columns = listColumns(m_scales, sortKey, m_scans);
    endResetModel();
}

void EpisodesModel::setSubtitleRoom(int width, bool wraps)
{
    // The first of two lines ends at a word, and so is seldom full.
    m_subtitleWidth = wraps ? width * 15 / 8 : width;
    m_wrapsSubtitles = wraps;
}

QString EpisodesModel::textFoundIn(qint64 id) const
{
    const TextTest sought = soughtBy(m_filter).value_or(TextTest());
    return sought.isRegex ? m_rows.value(id).found : sought.text;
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
        [ids = wanted.sliced(passed), sought = soughtBy(m_filter)](const Workspace &workspace,
                                                                   Database &database) {
            return loadListed(workspace, database, ids, sought);
        },
        [this](const Result<QList<ListedEpisode>> &listed) {
            m_isReading = false;
            if (!listed)
                emit failed(listed.error());
            if (m_rows.size() > mostKept) {
                m_rows.clear();
                m_asked.clear();
            }
            for (const ListedEpisode &row : listed.value_or(QList<ListedEpisode>()))
                takeRow(row);
            emit rowsRead();
            readWanted();
        });
}

void EpisodesModel::takeRow(ListedEpisode row)
{
    row.runName = m_runTitles.value(row.episode.runId, row.runName);
    m_rows[row.episode.id] = row;
    const auto place = static_cast<int>(m_ids.indexOf(row.episode.id));
    if (place < 0)
        return;
    for (int column = 0; column < m_columns.size(); ++column) {
        if (!isFilled(column) && !m_columns[column].cellOf(row).text.isEmpty())
            m_filledColumns << column;
    }
    emit dataChanged(index(place, 0), index(place, columnCount() - 1));
}

// All rows are of one height, so one that is not read yet has as many lines as the others.
ListRow EpisodesModel::paintedRow(qint64 id) const
{
    constexpr int twoLines = 400;
    const auto listed = m_rows.constFind(id);
    ListRow row = listed == m_rows.cend()
                      ? ListRow{.subtitle = " "}
                      : listRowOf(*listed, m_sortKey, m_subtitleWidth, m_runTitles.size() != 1);
    if (m_wrapsSubtitles)
        row.subtitle = row.subtitle.leftJustified(twoLines);
    if (soughtBy(m_filter))
        row.detail = row.detail.leftJustified(twoLines);
    return row;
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
    if ((role == Qt::DisplayRole || role == ListRow::role) && !m_asked.contains(id)) {
        m_asked << id;
        m_wanted << id;
        m_soon.start(0);
    }
    if (role == ListRow::role)
        return QVariant::fromValue(paintedRow(id));
    if (index.column() == 0 && (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole)
        && m_rows.contains(id)) {
        const ListRow painted = listRowOf(m_rows[id], m_sortKey, QWIDGETSIZE_MAX, true);
        const QString text = withArgs("%1\n%2", m_columns.first().cellOf(m_rows[id]).text, painted.subtitle);
        return role == Qt::ToolTipRole ? plainToolTip(text) : text + '\n' + describeState(m_rows[id].episode);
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
