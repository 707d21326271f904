#pragma once

#include "services/transcript.h"

#include <QSet>
#include <QTextBrowser>

namespace dwb {

// A transcript as a chat, with the steps folded between the messages. Everything goes in as plain
// text. It follows the end unless the reader has scrolled away.
class DialogueView : public QTextBrowser
{
    Q_OBJECT

public:
    explicit DialogueView(QWidget *parent = nullptr);

    void startOver(bool followEnd);
    // Redraws from the first entry that differs.
    void setEntries(const QList<TranscriptEntry> &entries);

private:
    void toggle(const QUrl &link);
    void drawFrom(qsizetype first);
    void drawMessage(QTextCursor &cursor, const TranscriptEntry &entry) const;
    void drawStep(QTextCursor &cursor, qsizetype index) const;

    QList<TranscriptEntry> m_entries;
    QList<int> m_positions; // Where each entry starts in the document.
    QSet<qsizetype> m_unfolded;
    bool m_followsEnd = true;
    bool m_isDrawing = false;
};

} // namespace dwb
