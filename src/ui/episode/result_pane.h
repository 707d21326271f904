#pragma once

#include "reading/queries.h"
#include "ui/session/session.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class ResultPane;
}

// What came of an episode: its patch, tests, scores and facts, and its issue. A tab without content is left
// out.
class ResultPane : public QWidget
{
    Q_OBJECT

public:
    // A problem that is longer than this stands in for the log of an episode without a verdict.
    static constexpr qsizetype briefProblem = 200;

    explicit ResultPane(QWidget *parent = nullptr);
    ~ResultPane() override;

    void attach(Session &session) { m_session = &session; }
    void display(const EpisodeDetail &detail);
    // In the patch, which then comes to the front.
    void seek(const QString &text);
    bool isEmpty() const;
    // Whether it has more to show than the task's issue.
    bool hasResults() const;
    bool wantsRoom() const;

signals:
    void roomWantedChanged();

protected:
    void resizeEvent(QResizeEvent *event) override;

private:
    void choose(QWidget *tab);
    void showTabs();
    void showCurrentTab();
    void showPatch();
    void offerActions();
    void compareWith(qint64 choice);
    // The choice, if this episode has such a patch.
    qint64 comparison() const;
    void showOtherPatch();
    void displayOtherPatch(const QString &title, const QString &patch, const QString &placeholder);

    std::unique_ptr<Ui::ResultPane> m_ui;
    Session *m_session = nullptr;
    EpisodeDetail m_detail;
    // These two outlast an episode that lacks what they ask for.
    QWidget *m_chosenTab = nullptr;
    qint64 m_comparedWith = 0;
    bool m_isArrangingTabs = false;
    Question m_otherQuestion;
};

} // namespace dwb
