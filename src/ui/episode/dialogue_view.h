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
    bool isWritten() const { return m_written == m_blocks.size(); }

    // Goes to these entries, unfolds the group that they are in, and sets them off from the others.
    void pointAt(qsizetype firstEntry, qsizetype lastEntry);
    // The first and the last.
    std::pair<qsizetype, qsizetype> entriesInView() const;
    // Of the top of the view: 2.5 is halfway from the agent's second message to its third.
    double turnInView() const;
    void scrollToTurn(double turn);

signals:
    void viewChanged();
    // The reader has done it, and not a growing dialogue or scrollToTurn().
    void scrolled();
    void forkWanted(int turn);
    void worthWanted(int turn);
    void requestWanted(qsizetype eventIndex);
    void noteWanted(const dwb::TranscriptEntry &entry);

protected:
    void recolour() override;
    void paintBackground(QPainter &painter, int firstPosition, int lastPosition) override;
    void contextMenuEvent(QContextMenuEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;

private:
    // One entry, or a group of steps or asides in a row.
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
    bool isWritten(qsizetype entry) const
    {
        return entry >= 0 && entry < m_entries.size() && blockOf(entry) < m_written;
    }

    qsizetype entryAt(const QPoint &point) const;
    int topOf(qsizetype entry) const;
    std::pair<int, int> extentOfTurn(qsizetype turn) const;
    void markSought();
    void showWanted();

    QRectF bubbleOf(qsizetype block) const;
    QRect menuButtonOf(qsizetype entry) const;
    void paintBubble(QPainter &painter, qsizetype block) const;
    void addEntryActions(QMenu &menu, const TranscriptEntry &entry);
    void openMenuOf(qsizetype entry);

    QList<TranscriptEntry> m_entries;
    QList<Block> m_blocks;
    qsizetype m_written = 0;
    QTimer m_nextSlice;
    EntryWriter::View m_view;
    QHash<qsizetype, bool> m_openGroups; // By their first entry, where the reader has decided.
    QList<qsizetype> m_turnStarts;       // The agent's messages.
    qsizetype m_soughtEntry = -1;
    bool m_isSoughtMarked = false;
    qsizetype m_wantedEntry = -1; // The view goes there as soon as it is written.
    std::pair<qsizetype, qsizetype> m_pointedAt{-1, -1};
    qsizetype m_hoveredEntry = -1;
    bool m_isLive = false;
    bool m_followsEnd = true;
    bool m_isMovingItself = false;
};

} // namespace dwb
