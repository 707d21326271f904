#pragma once

#include "reading/transcript.h"
#include "ui/code/rich_text.h"

#include <QSet>
#include <QUrl>

namespace dwb {

// What a link in a dialogue asks for. Its number is that of an entry, or for a request that of an event.
enum class DialogueLink { Group, Entry, Whole, Request, Note, Fork };

std::optional<std::pair<DialogueLink, qsizetype>> dialogueLinkIn(const QUrl &url);
QString wholeTextOf(const TranscriptEntry &entry);
// The colour of the bubble that an entry stands in, if it has one.
QColor bubbleColourOf(const TranscriptEntry &entry);

// Writes a transcript's entries as paragraphs.
class EntryWriter
{
public:
    static constexpr qreal bubblePadding = 9;

    struct View
    {
        QSet<qsizetype> unfolded;
        QString sought;
        bool offersNotes = false;
        int forkableTurns = 0;
    };

    EntryWriter(RichTextWriter writer, const QList<TranscriptEntry> &entries, const View &view)
        : m_writer(std::move(writer)), m_entries(entries), m_view(view)
    {
    }

    void writeEntry(qsizetype index);
    // Steps in a row. More than a few go under one line that sums them up.
    void writeSteps(qsizetype first, qsizetype count, bool isOpen);

private:
    void writeBubble(qsizetype index);
    void writeFold(qsizetype index, qreal spaceAbove, qreal indent);
    void writeEffort(const TranscriptEntry &entry);
    void writeMarks(const TranscriptEntry &entry);
    void writeWholeLink(qsizetype index);

    RichTextWriter m_writer;
    const QList<TranscriptEntry> &m_entries;
    const View &m_view;
};

} // namespace dwb
