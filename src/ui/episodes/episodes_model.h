#pragma once

#include "reading/browsing.h"
#include "ui/kit/table_model.h"
#include "ui/session/session.h"

#include <QTimer>

namespace dwb {

// A list of episodes of any length. It holds their ids, and reads a row when it is first asked for.
class EpisodesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    // After those of EpisodeColumn.
    static constexpr int excerptColumn = static_cast<int>(EpisodeColumn::Tags) + 1;

    EpisodesModel(Session &session, QObject *parent);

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
    QList<TableModel::Column> m_columns;
    QList<qint64> m_ids;
    EpisodeQuery m_query;
    QHash<qint64, QList<Cell>> m_rows;
    mutable QSet<qint64> m_asked; // Since the list was last set.
    mutable QList<qint64> m_wanted;
    mutable QTimer m_soon;
    bool m_isReading = false;
    Question m_question;
};

} // namespace dwb
