#pragma once

#include "core/episode.h"
#include "core/experiment.h"
#include "ui/kit/tokens.h"

#include <QTableWidget>

namespace dwb {

class OutcomeDelegate;

// How every run did on one task. Runs are named by their factors, and form a matrix where those cross.
class TaskOutcomes : public QTableWidget
{
    Q_OBJECT

public:
    explicit TaskOutcomes(QWidget *parent = nullptr);

    // The selected runs come first, and then those of the others that have one of the episodes.
    void display(const QList<Episode> &episodes, const QList<Run> &selected, const QList<Run> &all);

    // It asks for the height of its rows, and scrolls where it gets less.
    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    void episodeWanted(qint64 runId, qint64 episodeId);

protected:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Group
    {
        QString title;
        QList<Run> runs;

        bool operator==(const Group &) const = default;
    };

    void addGroup(const Group &group, bool isTitled);
    int addRow(const QString &label, TextStyle style, qsizetype results);
    void fitColumns();
    QList<Episode> episodesOf(qint64 runId) const;
    void open(const QModelIndex &index);

    OutcomeDelegate *m_cells;
    int m_nameColumns = 1; // With two, a first name is said once for all its rows.
    QList<Episode> m_episodes;
    QList<Group> m_groups;
};

} // namespace dwb
