#pragma once

#include "reading/queries.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ResultPane;
}

// What came of an episode: its verdict and scores, above its patch, tests and issue.
class ResultPane : public QWidget
{
    Q_OBJECT

public:
    explicit ResultPane(QWidget *parent = nullptr);
    ~ResultPane() override;

    void attach(Session &session) { m_session = &session; }
    // Leaves the judge's reasons to their tab.
    void setCompact(bool isCompact) { m_isCompact = isCompact; }
    void display(const EpisodeDetail &detail);
    void showScores();
    // In the patch, which then comes to the front.
    void seek(const QString &text);
    bool wantsRoom() const;

signals:
    void roomWantedChanged();

private:
    void showVerdict();
    void showReasons();
    void showPatch();
    void showOtherPatch();
    void displayOtherPatch(const QString &patch, const QString &placeholder);

    std::unique_ptr<Ui::ResultPane> m_ui;
    Session *m_session = nullptr;
    EpisodeDetail m_detail;
    bool m_isCompact = false;
    Question m_otherQuestion;
};

} // namespace dwb
