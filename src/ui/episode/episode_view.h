#pragma once

#include "reading/episode_export.h"
#include "reading/outline.h"
#include "ui/session/live_query.h"

#include <QPointer>
#include <QWidget>

namespace dwb {

namespace Ui {
class EpisodeView;
}

// One episode, live, on a card of its own: its dialogue beside its patch, tests and scores.
class EpisodeView : public QWidget
{
    Q_OBJECT

public:
    // Stacked has the result below the dialogue, as any layout has in a narrow view. Compact leaves out the
    // run.
    enum class Layout { Compact, Wide, Stacked };

    explicit EpisodeView(QWidget *parent = nullptr);
    ~EpisodeView() override;

    void attach(Session &session, Layout layout);
    void arrange(Layout layout);
    // It goes to the first place that holds the text. The id zero shows nothing.
    void showEpisode(qint64 id, const QString &sought = {});
    // Those of the workspace, among which the episode's run is named.
    void setRuns(const QList<Run> &runs);
    // The widget stands at the right of the header, before the menu.
    void addHeaderWidget(QWidget *widget);
    // Each dialogue then follows the other to the turn that is being read. Null ends that for both.
    void scrollWith(EpisodeView *other);
    const EpisodeDetail &detail() const { return m_detail; }
    void exportTo(const EpisodeDetail &detail, const EpisodeExport &wanted);

signals:
    void displayed();
    void forkWanted(const dwb::EpisodeDetail &parent, int turn);
    void worthWanted(const dwb::Episode &episode, int turn);
    void pairWanted(qint64 episodeId, qint64 besideId);

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Reading
    {
        EpisodeDetail detail;
        QList<TranscriptEntry> entries;
        QList<Phase> phases;
    };

    void shareRoom();
    void load();
    void display(const Reading &reading);
    void showActivity();
    void leadPartner();
    void editNote(const QString &key, int turn);
    void showRequest(qsizetype eventIndex);
    void askToExport();

    std::unique_ptr<Ui::EpisodeView> m_ui;
    Session *m_session = nullptr;
    QPointer<EpisodeView> m_partner;
    Layout m_layout = Layout::Wide;
    int m_resultShare = 0;
    bool m_hasDialogue = true;
    qint64 m_wantedId = 0;
    QString m_sought;
    bool m_isToSeek = false;
    EpisodeDetail m_detail;
    LiveQuery m_query;
    Question m_requestQuestion;
    Question m_exportQuestion;
};

} // namespace dwb
