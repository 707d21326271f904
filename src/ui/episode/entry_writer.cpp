#include "ui/episode/entry_writer.h"

#include "base/text.h"
#include "reading/wording.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;
using Level = TranscriptEntry::Mark::Level;

// Laying out more at once would stall the window.
constexpr qsizetype mostCharacters = 8000;
constexpr qsizetype mostOutput = 2400;
constexpr qreal foldSpace = 16;

QString addressOf(DialogueLink link, qsizetype number)
{
    return withArgs("dwb:%1/%2", static_cast<int>(link), number);
}

QString arrow(bool isOpen)
{
    return isOpen ? QStringLiteral("▾ ") : QStringLiteral("▸ ");
}

QString describeTime(qint64 milliseconds)
{
    constexpr qint64 twoMinutes = 120000;
    const double seconds = static_cast<double>(milliseconds) / 1000;
    return milliseconds < twoMinutes ? Tr::tr("%1 s").arg(describeNumber(seconds, milliseconds < 100 ? 2 : 1))
                                     : describeDuration(seconds);
}

// Imported files give neither time nor cost for a step, and then nothing is said.
QString effortOf(const TranscriptEntry &entry)
{
    QStringList parts;
    if (entry.modelMilliseconds > 0)
        parts << Tr::tr("model %1").arg(describeTime(entry.modelMilliseconds));
    if (entry.toolMilliseconds > 0)
        parts << Tr::tr("tool %1").arg(describeTime(entry.toolMilliseconds));
    if (entry.spend.knownUsd > 0)
        parts << describe(entry.spend);
    return parts.join(QStringLiteral(" · "));
}

} // namespace

std::optional<std::pair<DialogueLink, qsizetype>> dialogueLinkIn(const QUrl &url)
{
    if (url.scheme() != "dwb")
        return std::nullopt;
    return std::pair(static_cast<DialogueLink>(url.path().section('/', 0, 0).toInt()),
                     url.path().section('/', 1).toLongLong());
}

QString wholeTextOf(const TranscriptEntry &entry)
{
    return QStringList{entry.text, entry.command, entry.detail}.join("\n\n").trimmed();
}

QColor bubbleColourOf(const TranscriptEntry &entry)
{
    if (entry.isMessage())
        return toneBackground(entry.kind == Kind::User ? Tone::Active : Tone::Quiet);
    if (entry.kind == Kind::Comment)
        return toneBackground(Tone::Good);
    return entry.kind == Kind::Note && entry.failed ? toneBackground(Tone::Warning) : QColor();
}

void EntryWriter::writeEntry(qsizetype index)
{
    const TranscriptEntry &entry = m_entries[index];
    if (entry.kind == Kind::Aside || entry.kind == Kind::Checklist)
        writeFold(index, index > 0 && bubbleColourOf(m_entries[index - 1]).isValid() ? foldSpace : 6, 0);
    else
        writeBubble(index);
}

void EntryWriter::writeBubble(qsizetype index)
{
    constexpr qreal offset = 24;
    const TranscriptEntry &entry = m_entries[index];
    const auto hasBubble = [&](qsizetype at) { return at >= 0 && bubbleColourOf(m_entries[at]).isValid(); };
    m_writer.setMargins(
        bubblePadding + (entry.kind == Kind::User || entry.kind == Kind::Comment ? offset : 0),
        bubblePadding + (entry.kind == Kind::Agent || entry.kind == Kind::Comment ? offset : 0));
    m_writer.beginParagraph(8 + 7 * (int(hasBubble(index)) + int(hasBubble(index - 1))));
    Tone tone = entry.failed ? Tone::Warning : Tone::Quiet;
    if (entry.kind == Kind::User || entry.kind == Kind::Comment)
        tone = entry.kind == Kind::User ? Tone::Active : Tone::Good;
    m_writer.write(entry.heading, tone, true);
    writeEffort(entry);
    if (m_view.offersNotes && (entry.kind == Kind::Agent || entry.kind == Kind::Comment)) {
        m_writer.write(QStringLiteral(" · "), Tone::Quiet);
        m_writer.writeLink(entry.kind == Kind::Agent ? Tr::tr("note") : Tr::tr("edit"),
                           addressOf(DialogueLink::Note, index), Tone::Active);
    }
    if (entry.kind == Kind::Agent && entry.turn > 0 && entry.turn <= m_view.forkableTurns) {
        m_writer.write(QStringLiteral(" · "), Tone::Quiet);
        m_writer.writeLink(Tr::tr("fork"), addressOf(DialogueLink::Fork, index), Tone::Active);
    }
    const QString text = entry.text.left(mostCharacters).trimmed();
    if (!text.isEmpty())
        m_writer.write(entry.isMessage() ? parseMarkdown(text) : RichText{plainParagraph(text)});
    if (entry.text.size() > mostCharacters)
        writeWholeLink(index);
    writeMarks(entry);
}

void EntryWriter::writeSteps(qsizetype first, qsizetype count, bool isOpen)
{
    constexpr qsizetype few = 2;
    const qreal spaceAbove = first > 0 && bubbleColourOf(m_entries[first - 1]).isValid() ? foldSpace : 6;
    if (count <= few) {
        for (qsizetype index = first; index < first + count; ++index)
            writeFold(index, index == first ? spaceAbove : 3, 0);
        return;
    }
    TranscriptEntry all;
    int failed = 0;
    int calls = 0;
    for (const TranscriptEntry &step : m_entries.sliced(first, count)) {
        all.spend += step.spend;
        all.modelMilliseconds += step.modelMilliseconds;
        all.toolMilliseconds += step.toolMilliseconds;
        failed += step.failed ? 1 : 0;
        calls += step.command.isEmpty() ? 0 : 1;
    }
    QStringList parts{Tr::tr("%n tool call(s)", nullptr, calls),
                      failed > 0 ? Tr::tr("%1 failed").arg(failed) : QString(), effortOf(all)};
    parts.removeAll(QString());
    m_writer.setMargins(bubblePadding, bubblePadding);
    m_writer.beginParagraph(spaceAbove);
    m_writer.writeLink(arrow(isOpen) + parts.join(QStringLiteral(" · ")),
                       addressOf(DialogueLink::Group, first), Tone::Quiet);
    for (qsizetype index = first; isOpen && index < first + count; ++index)
        writeFold(index, 3, 12);
}

void EntryWriter::writeFold(qsizetype index, qreal spaceAbove, qreal indent)
{
    const TranscriptEntry &entry = m_entries[index];
    const bool isUnfolded = m_view.unfolded.contains(index);
    m_writer.setMargins(bubblePadding + indent, bubblePadding);
    m_writer.beginParagraph(spaceAbove);
    m_writer.writeLink(arrow(isUnfolded) + entry.heading, addressOf(DialogueLink::Entry, index),
                       entry.failed ? Tone::Bad : Tone::Quiet);
    m_writer.setMargins(bubblePadding + indent + 12, bubblePadding);
    if (!isUnfolded) {
        writeMarks(entry);
        return;
    }
    if (!entry.command.isEmpty())
        m_writer.writeCode(cutMiddle(entry.command, mostOutput).trimmed(), entry.language);
    if (!entry.detail.trimmed().isEmpty())
        m_writer.writeCode(cutMiddle(entry.detail, mostOutput).trimmed(), {});
    if (std::max(entry.command.size(), entry.detail.size()) > mostOutput)
        writeWholeLink(index);
    if (!entry.requests.isEmpty() || !effortOf(entry).isEmpty()) {
        m_writer.beginParagraph(3);
        m_writer.write(Tr::tr("Step"), Tone::Quiet);
        writeEffort(entry);
    }
}

void EntryWriter::writeEffort(const TranscriptEntry &entry)
{
    if (const QString effort = effortOf(entry); !effort.isEmpty())
        m_writer.write(QStringLiteral(" · ") + effort, Tone::Quiet);
    for (qsizetype number = 1; const qsizetype event : entry.requests) {
        m_writer.write(QStringLiteral(" · "), Tone::Quiet);
        const QString name =
            entry.requests.size() == 1 ? Tr::tr("request") : Tr::tr("request %1").arg(number);
        m_writer.writeLink(name, addressOf(DialogueLink::Request, event), Tone::Active);
        ++number;
    }
}

void EntryWriter::writeMarks(const TranscriptEntry &entry)
{
    for (bool isFirst = true; const TranscriptEntry::Mark &mark : entry.marks) {
        const auto [sign, tone] = mark.level == Level::Good  ? std::pair(u'✓', Tone::Good)
                                  : mark.level == Level::Bad ? std::pair(u'✗', Tone::Bad)
                                                             : std::pair(u'○', Tone::Warning);
        m_writer.beginParagraph(std::exchange(isFirst, false) && entry.isMessage() ? 8 : 2);
        m_writer.write(QChar(sign) + (' ' + mark.label), tone);
        if (!mark.text.isEmpty())
            m_writer.write(": " + excerpt(mark.text, 400), Tone::Quiet);
    }
}

// What is sought may be in the part that is left out.
void EntryWriter::writeWholeLink(qsizetype index)
{
    constexpr qsizetype around = 60;
    const QString whole = wholeTextOf(m_entries[index]);
    if (const qsizetype hit =
            m_view.sought.isEmpty() ? -1 : whole.indexOf(m_view.sought, 0, Qt::CaseInsensitive);
        hit >= 0) {
        m_writer.beginParagraph(3);
        m_writer.write(
            Tr::tr("Found: …%1…")
                .arg(whole.mid(std::max<qsizetype>(0, hit - around), m_view.sought.size() + 2 * around)
                         .simplified()),
            Tone::Quiet);
    }
    m_writer.beginParagraph(3);
    m_writer.writeLink(Tr::tr("This is shortened. Show all of it…"), addressOf(DialogueLink::Whole, index),
                       Tone::Active);
}

} // namespace dwb
