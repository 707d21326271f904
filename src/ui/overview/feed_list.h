#pragma once

#include "reading/feed.h"
#include "ui/kit/row_list.h"
#include "ui/session/session.h"

#include <QTimer>

namespace dwb {

// What is happening in an experiment, with the replies as they stream. It asks for those only while it is in
// view.
class FeedList : public RowList
{
    Q_OBJECT

public:
    explicit FeedList(QWidget *parent = nullptr);

    void attach(Session &session);
    // `labels` are those of the runs, by id.
    void display(const ExperimentOverview &overview, const QList<FeedItem> &items,
                 const QHash<qint64, QString> &labels);

signals:
    void episodeWanted(qint64 runId, qint64 episodeId);

protected:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

private:
    void watchIfInView();
    void askForReplies();
    void showRows();
    QString endThatFits(const QString &text, bool isCode) const;

    Session *m_session = nullptr;
    ExperimentRecord m_record;
    bool m_isRunning = false;
    QList<FeedItem> m_items;
    QHash<qint64, QString> m_labels;
    LiveRepliesByAttempt m_replies; // Each stays until its step is stored, so that no older step flashes up.
    std::unique_ptr<FileLock> m_watch;
    QTimer m_poll;
    Question m_question;
};

} // namespace dwb
