#pragma once

#include "ui/episodes/episode_columns.h"
#include "ui/session/session.h"

#include <QTimer>

namespace dwb {

// A list of episodes of any length. It holds their ids, and reads a row when it is first asked for.
class EpisodesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    EpisodesModel(Session &session, QObject *parent);

    void setScales(const QStringList &scales);
    const QList<ListColumn> &columns() const { return m_columns; }

    // Rows that are here already stay in view until they have been read again.
    void setEpisodes(const QList<qint64> &ids, const EpisodeQuery &query);
    const QList<qint64> &ids() const { return m_ids; }

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void failed(const dwb::Error &error);

private:
    void readWanted();

    Session &m_session;
    QList<ListColumn> m_columns;
    QList<qint64> m_ids;
    EpisodeQuery m_query;
    QHash<qint64, ListedEpisode> m_rows;
    mutable QSet<qint64> m_asked; // Since the list was last set.
    mutable QList<qint64> m_wanted;
    mutable QTimer m_soon;
    bool m_isReading = false;
    Question m_question;
};

} // namespace dwb
