#pragma once

#include "exchange/sharing/run_export.h"
#include "ui/episodes/episode_finder.h"
#include "ui/kit/tokens.h"

namespace dwb {

// What can be done with many episodes at once. Its dialogs belong to the page.
class BulkActions : public QObject
{
    Q_OBJECT

public:
    BulkActions(Session &session, QWidget *page);

    void askToTag(const QList<qint64> &episodeIds, const QStringList &knownTags);
    void askToExport(const QList<qint64> &episodeIds, const QList<Run> &runs);
    void exportTo(const QString &path, ExportFormat format, const QList<qint64> &episodeIds,
                  const QList<Run> &runs);

signals:
    void reported(const QStringList &lines, dwb::Tone tone);

private:
    void changeTag(const QList<qint64> &episodeIds, const QString &tag, bool adds);

    Session &m_session;
    QWidget *m_page;
};

} // namespace dwb
