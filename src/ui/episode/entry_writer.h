#pragma once

#include "reading/transcript.h"
#include "ui/code/rich_text.h"

#include <QSet>
#include <QUrl>

namespace dwb {

// What a link in a dialogue asks for. Its number is that of an entry, or for a request that of an event.
enum class DialogueLink { Group, Entry, Whole, Request, Menu };

std::optional<std::pair<DialogueLink, qsizetype>> dialogueLinkIn(const QUrl &url);
QString wholeTextOf(const TranscriptEntry &entry);
// "model 0.9 s · $0.01". Imported files give neither time nor cost for a step, and then it is empty.
QString effortOf(const TranscriptEntry &entry);
bool hasBubble(const TranscriptEntry &entry);
Tone toneOf(const TranscriptEntry::Mark &mark);

// Writes a transcript's entries as paragraphs, each tagged with the number of its entry.
class EntryWriter
{
public:
    static constexpr int bubblePadding = space::medium;

    struct View
    {
        QSet<qsizetype> unfolded;
        QString sought;
        bool offersNotes = false;
        int forkableTurns = 0;

        bool offersMenuOn(const TranscriptEntry &entry) const
        {
            return offersNotes && (entry.isMessage() || entry.kind == TranscriptEntry::Kind::Comment);
        }
    };

    EntryWriter(RichTextWriter writer, const QList<TranscriptEntry> &entries, const View &view)
        : m_writer(std::move(writer)), m_entries(entries), m_view(view)
    {
    }

    void writeEntry(qsizetype index);
    // Steps or asides in a row, under one line that sums them up.
    void writeGroup(qsizetype first, qsizetype count, bool isOpen);

private:
    qreal spaceAbove(qsizetype index) const;
    void writeBubble(qsizetype index);
    void writeRemark(qsizetype index);
    void writeFold(qsizetype index, qreal spaceAbove, qreal indent);
    void writeEffort(const TranscriptEntry &entry);
    void writeChips(qsizetype index);
    void writeMarks(const TranscriptEntry &entry);
    void writeWholeLink(qsizetype index);

    RichTextWriter m_writer;
    const QList<TranscriptEntry> &m_entries;
    const View &m_view;
};

} // namespace dwb
