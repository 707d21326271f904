#include "ui/episode/findings_view.h"

#include "base/text.h"
#include "ui/episode/entry_writer.h"

namespace dwb {
namespace {

void writeFinding(RichTextWriter &writer, const TranscriptEntry &entry, qreal spaceAbove)
{
    constexpr qsizetype longestReason = 8000;
    const bool isBare = entry.text.isEmpty() && entry.marks.isEmpty() && !entry.failed;
    if (entry.failed)
        writer.beginParagraph(spaceAbove, "exclamation-triangle", Tone::Warning);
    else
        writer.beginParagraph(spaceAbove);
    if (isBare)
        writer.write(entry.heading, Tone::Quiet);
    else
        writer.write(entry.heading, entry.failed ? Tone::Warning : Tone::Plain, TextStyle::Strong);
    // What is true of all its marks is said once.
    const QString label = entry.marks.value(0).label;
    const bool hasOneLabel =
        std::ranges::count(entry.marks, label, &TranscriptEntry::Mark::label) == entry.marks.size();
    if (hasOneLabel && !label.isEmpty())
        writer.write(QStringLiteral(" · ") + label, Tone::Quiet);
    if (!entry.text.isEmpty()) {
        writer.beginParagraph(1);
        writer.write(cutMiddle(entry.text, longestReason).trimmed(), Tone::Plain);
    }
    for (const TranscriptEntry::Mark &mark : entry.marks) {
        const Tone tone = toneOf(mark) == Tone::Warning ? Tone::Quiet : toneOf(mark);
        const QString ofMissing = tone == Tone::Bad ? "x-circle" : "circle";
        writer.beginParagraph(space::small, tone == Tone::Good ? "check-circle-fill" : ofMissing, tone);
        writer.write(mark.text, Tone::Plain);
        if (!hasOneLabel) {
            writer.beginParagraph(0, RichTextWriter::iconRoom());
            writer.write(mark.label, tone, TextStyle::Small);
        }
    }
}

} // namespace

void FindingsView::setEntries(const QList<TranscriptEntry> &entries)
{
    if (entries == m_entries)
        return;
    m_entries = entries;
    writeEntries();
}

void FindingsView::writeEntries()
{
    clearDocument();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    RichTextWriter writer(cursor, asker());
    for (const TranscriptEntry &entry : std::as_const(m_entries))
        writeFinding(writer, entry, cursor.atStart() ? 0 : space::large);
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace dwb
