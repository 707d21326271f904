#pragma once

#include "ui/episodes/episode_columns.h"
#include "ui/episodes/episode_finder.h"

#include <QTimer>
#include <QWidget>

namespace dwb {

// A list of episodes of any length. It holds their ids, and reads a row when it is first asked for.
class EpisodesModel : public QAbstractTableModel
{
    Q_OBJECT

public:
    EpisodesModel(Session &session, QObject *parent);

    // Rows that are here already stay in view until they have been read again.
    void setEpisodes(const FoundEpisodes &found, const QString &sortKey);
    void setSubtitleRoom(int width, bool wraps);
    bool wrapsSubtitles() const { return m_wrapsSubtitles; }
    const QList<qint64> &ids() const { return m_ids; }
    const QList<ListColumn> &columns() const { return m_columns; }
    // Whether any row that has been read has something in it.
    bool isFilled(int column) const { return m_filledColumns.contains(column); }
    // The text that the query has found in the episode. For an expression, it is empty until the row is read.
    QString textFoundIn(qint64 id) const;

    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

signals:
    void rowsRead();
    void failed(const dwb::Error &error);

private:
    void readWanted();
    void takeRow(ListedEpisode row);
    ListRow paintedRow(qint64 id) const;

    Session &m_session;
    QList<ListColumn> m_columns;
    QList<qint64> m_ids;
    QStringList m_scales;
    QList<Scan> m_scans;
    QString m_sortKey;
    EpisodeFilter m_filter;
    QHash<qint64, QString> m_runTitles;
    int m_subtitleWidth = QWIDGETSIZE_MAX;
    bool m_wrapsSubtitles = false;
    QSet<int> m_filledColumns;
    QHash<qint64, ListedEpisode> m_rows;
    mutable QSet<qint64> m_asked; // Since the list was last set.
    mutable QList<qint64> m_wanted;
    mutable QTimer m_soon;
    bool m_isReading = false;
    Question m_question;
};

} // namespace dwb
