#pragma once

#include "core/report.h"
#include "ui/episodes/episode_finder.h"

#include <QDialog>

namespace dwb {

namespace Ui {
class BreakdownDialog;
}

// Some episodes as a chart: their resolve rate beside the rest's, or their share, for each run or level.
class BreakdownDialog : public QDialog
{
    Q_OBJECT

public:
    // `picked` stands in for the query's matches unless it is empty. `title` says what they are.
    BreakdownDialog(Session &session, const FoundEpisodes &found, const QList<qint64> &picked,
                    const QString &title, const QString &factor, QWidget *parent);
    ~BreakdownDialog() override;

    void saveTo(const QString &path);

signals:
    void episodesWanted(const QList<qint64> &episodeIds, const QString &mark);

private:
    void load(const QString &factor);
    void display();
    Report report() const;

    std::unique_ptr<Ui::BreakdownDialog> m_ui;
    Session &m_session;
    FilterChoices m_choices;
    EpisodeFilter m_filter;
    QList<qint64> m_matches;
    Breakdown m_breakdown;
    Question m_question;
};

} // namespace dwb
