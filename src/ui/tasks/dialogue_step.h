#pragma once

#include "tasks/issue_drafting.h"
#include "ui/session/session.h"

#include <QWidget>

class QLabel;

namespace dwb {

namespace Ui {
class DialogueStep;
}

// The last step of mining: the model that is to write, and what each task has so far.
class DialogueStep : public QWidget
{
    Q_OBJECT

public:
    explicit DialogueStep(QWidget *parent = nullptr);
    ~DialogueStep() override;

    void load(Session &session, const QString &suiteName);
    // Each task has an issue of its own, a first message and facts.
    bool isComplete() const { return m_isComplete; }
    bool hasMessages() const { return m_hasMessages; }
    // It asks before a key goes to a new host.
    Result<DraftingRequest> confirmedRequest();

signals:
    void loaded(const QString &problem);

private:
    std::unique_ptr<Ui::DialogueStep> m_ui;
    QString m_suiteName;
    bool m_isComplete = false;
    bool m_hasMessages = false;
    Question m_question;
};

// Runs draftDialogues() under a progress dialog, and tells in `notice` how it went. Then it calls `ended`.
void draftDialoguesFor(QWidget *parent, Session &session, const DraftingRequest &request, QLabel *notice,
                       const std::function<void()> &ended);

} // namespace dwb
