#pragma once

#include "ui/code/markdown_view.h"
#include "ui/episode/entry_writer.h"

#include <QTimer>

namespace dwb {

// A transcript as a chat, with the steps folded between the messages. A long one is written a slice at a
// time. It follows the end unless the reader has scrolled away.
class DialogueView : public MarkdownView
{
    Q_OBJECT

public:
    explicit DialogueView(QWidget *parent = nullptr);

    void setOffersNotes(bool offers) { m_view.offersNotes = offers; }
    void setForkableTurns(int turns) { m_view.forkableTurns = turns; }
    void startOver(bool followEnd);
    // Rewrites from the first entry that differs.
    void setEntries(const QList<TranscriptEntry> &entries);
    // Unfolds the first entry that holds the text, and goes there. False if there is none.
    bool seek(const QString &text);
    void showTurn(int turn);
    bool isWritten() const { return m_written == m_blocks.size(); }

signals:
    void scrolledToTurn(int turn);
    void forkWanted(int turn);
    void requestWanted(qsizetype eventIndex);
    void noteWanted(const dwb::TranscriptEntry &entry);

protected:
    void paintBackground(QPainter &painter, int firstPosition, int lastPosition) override;
    void paintEvent(QPaintEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    // One entry, or steps in a row.
    struct Block
    {
        qsizetype first = 0;
        qsizetype count = 1;
        int position = 0; // The end of the paragraph before it, once it is written.
    };

    void follow(const QUrl &link);
    qsizetype blockOf(qsizetype entry) const;
    int endOf(qsizetype block) const;
    bool isOpen(qsizetype block) const;
    void write(QTextCursor &cursor, qsizetype block);
    void writeSlice();
    void rewrite(qsizetype block);
    void showSought();

    QList<TranscriptEntry> m_entries;
    QList<Block> m_blocks;
    qsizetype m_written = 0;
    QTimer m_nextSlice;
    EntryWriter::View m_view;
    QHash<qsizetype, bool> m_openGroups; // By their first entry, where the reader has decided.
    qsizetype m_soughtEntry = -1;        // Until it is written, and has been shown.
    bool m_isLive = false;
    bool m_followsEnd = true;
    bool m_isWriting = false;
};

} // namespace dwb
