#include "ui/episode/entry_writer.h"

#include "base/text.h"
#include "reading/outline.h"
#include "reading/question_places.h"
#include "reading/wording.h"

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;
using Level = TranscriptEntry::Mark::Level;

// Laying out more at once would stall the window.
constexpr qsizetype mostCharacters = 8000;
constexpr qsizetype mostOutput = 2400;
constexpr qsizetype longestMark = 400;

QString addressOf(DialogueLink link, qsizetype number)
{
    return withArgs("dwb:%1/%2", static_cast<int>(link), number);
}

QString chevronOf(bool isOpen)
{
    return isOpen ? "chevron-down" : "chevron-right";
}

QString iconOfStep(const TranscriptEntry &step)
{
    if (step.actions.isEmpty())
        return step.failed ? "exclamation-triangle" : "lightbulb";
    switch (mainKindOf(step.actions)) {
    case StepAction::Kind::List:
        return "folder2";
    case StepAction::Kind::Search:
        return "search";
    case StepAction::Kind::Read:
        return "eye";
    case StepAction::Kind::Test:
        return "check2-square";
    case StepAction::Kind::Edit:
        return "pencil";
    case StepAction::Kind::Run:
        break;
    }
    return "terminal";
}

QString describeTime(qint64 milliseconds)
{
    constexpr qint64 twoMinutes = 120000;
    const double seconds = static_cast<double>(milliseconds) / 1000;
    return milliseconds < twoMinutes ? Tr::tr("%1 s").arg(describeNumber(seconds, milliseconds < 100 ? 2 : 1))
                                     : describeDuration(seconds);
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

bool hasBubble(const TranscriptEntry &entry)
{
    return entry.isMessage() || entry.kind == Kind::Comment || (entry.kind == Kind::Note && entry.failed);
}

Tone toneOf(const TranscriptEntry::Mark &mark)
{
    if (mark.level == Level::Found)
        return Tone::Active;
    if (mark.level == Level::Doubtful)
        return Tone::Warning;
    return mark.level == Level::Good ? Tone::Good : Tone::Bad;
}

// A bubble is painted around its paragraphs, so its padding is part of the space between them.
qreal EntryWriter::spaceAbove(qsizetype index) const
{
    const int own = hasBubble(m_entries[index]) ? bubblePadding : 0;
    if (index == 0)
        return own;
    return own + space::small + (hasBubble(m_entries[index - 1]) ? bubblePadding : 0);
}

void EntryWriter::writeEntry(qsizetype index)
{
    m_writer.setTag(static_cast<int>(index));
    if (hasBubble(m_entries[index]))
        writeBubble(index);
    else if (m_entries[index].kind == Kind::Note)
        writeRemark(index);
    else
        writeFold(index, spaceAbove(index), 0);
}

void EntryWriter::writeBubble(qsizetype index)
{
    const TranscriptEntry &entry = m_entries[index];
    const int offset = scaled(28);
    m_writer.setMargins(
        bubblePadding + (entry.kind == Kind::User || entry.kind == Kind::Comment ? offset : 0),
        bubblePadding + (entry.kind == Kind::Agent || entry.kind == Kind::Comment ? offset : 0));
    m_writer.beginParagraph(spaceAbove(index));
    m_writer.writeLabel(entry.heading, entry.failed ? Tone::Bad : Tone::Quiet,
                        m_view.offersMenuOn(entry) ? addressOf(DialogueLink::Menu, index) : QString());
    const QString text = entry.text.left(mostCharacters).trimmed();
    if (!text.isEmpty()) {
        const RichText paragraphs = entry.isMessage() ? parseMarkdown(text) : RichText{plainParagraph(text)};
        QList<QList<TextRange>> questions;
        if (entry.questions > 0)
            questions = questionPlacesIn(entry.text.left(mostCharacters), paragraphs);
        m_writer.write(paragraphs, 0, questions);
    }
    if (entry.text.size() > mostCharacters)
        writeWholeLink(index);
    writeChips(index);
    if (m_view.unfolded.contains(index))
        writeMarks(entry);
}

// Something that happened to the episode, such as a pause.
void EntryWriter::writeRemark(qsizetype index)
{
    const TranscriptEntry &entry = m_entries[index];
    m_writer.setMargins(space::tiny, space::tiny);
    m_writer.beginParagraph(spaceAbove(index), entry.isLastWord ? "flag" : "info-circle", Tone::Quiet);
    m_writer.write(entry.heading, Tone::Quiet, TextStyle::Small);
    m_writer.setMargins(space::tiny + RichTextWriter::iconRoom(), space::tiny);
    if (const QString text = entry.text.left(mostCharacters).trimmed(); !text.isEmpty()) {
        m_writer.beginParagraph(0);
        m_writer.write(text, Tone::Plain, TextStyle::Small);
    }
    if (entry.text.size() > mostCharacters)
        writeWholeLink(index);
}

void EntryWriter::writeGroup(qsizetype first, qsizetype count, bool isOpen)
{
    const QList<TranscriptEntry> steps = m_entries.sliced(first, count);
    const QString address = addressOf(DialogueLink::Group, first);
    const bool isSetUp = steps.first().kind == Kind::Aside;
    m_writer.setTag(static_cast<int>(first));
    m_writer.setMargins(space::tiny, space::tiny);
    m_writer.beginParagraph(spaceAbove(first), chevronOf(isOpen), Tone::Quiet);
    m_writer.writeLink(isSetUp ? Tr::tr("Instructions and persona") : describeSteps(steps), address,
                       Tone::Quiet);
    if (const auto failed = std::ranges::count(steps, true, &TranscriptEntry::failed); failed > 0) {
        m_writer.write(QStringLiteral(" · "), Tone::Quiet, TextStyle::Small);
        m_writer.writeLink(Tr::tr("%1 failed").arg(failed).replace(' ', QChar::Nbsp), address, Tone::Bad);
    }
    if (!isOpen)
        return;
    TranscriptEntry all;
    for (qsizetype index = first; index < first + count; ++index) {
        m_writer.setTag(static_cast<int>(index));
        writeFold(index, space::tiny, RichTextWriter::iconRoom());
        all.spend += m_entries[index].spend;
        all.modelMilliseconds += m_entries[index].modelMilliseconds;
        all.toolMilliseconds += m_entries[index].toolMilliseconds;
    }
    if (const QString effort = effortOf(all); !effort.isEmpty()) {
        m_writer.setMargins(space::tiny + RichTextWriter::iconRoom(), space::tiny);
        m_writer.beginParagraph(space::tiny, "clock", Tone::Quiet);
        m_writer.write(Tr::tr("In all: %1").arg(effort), Tone::Quiet, TextStyle::Small);
    }
}

void EntryWriter::writeFold(qsizetype index, qreal spaceAbove, qreal indent)
{
    const TranscriptEntry &entry = m_entries[index];
    const bool isUnfolded = m_view.unfolded.contains(index);
    const Tone tone = entry.failed ? Tone::Bad : Tone::Quiet;
    const QString icon = entry.kind == Kind::Step ? iconOfStep(entry) : chevronOf(isUnfolded);
    m_writer.setMargins(space::tiny + indent, space::tiny);
    m_writer.beginParagraph(spaceAbove, entry.failed ? "exclamation-triangle" : icon, tone);
    m_writer.writeLink(entry.heading, addressOf(DialogueLink::Entry, index), tone,
                       entry.language == "bash" ? TextStyle::Code : TextStyle::Small);
    m_writer.setMargins(space::tiny + indent + RichTextWriter::iconRoom(), space::tiny);
    if (!isUnfolded) {
        writeChips(index);
        return;
    }
    if (!entry.heading.endsWith(entry.command.trimmed()))
        m_writer.writeCode(cutMiddle(entry.command, mostOutput).trimmed(), entry.language);
    if (!entry.detail.trimmed().isEmpty())
        m_writer.writeCode(cutMiddle(entry.detail, mostOutput).trimmed(), {});
    if (std::max(entry.command.size(), entry.detail.size()) > mostOutput)
        writeWholeLink(index);
    writeEffort(entry);
}

void EntryWriter::writeEffort(const TranscriptEntry &entry)
{
    const QString effort = effortOf(entry);
    if (effort.isEmpty() && entry.requests.isEmpty())
        return;
    m_writer.beginParagraph(space::tiny);
    m_writer.write(effort, Tone::Quiet, TextStyle::Small);
    for (qsizetype index = 0; index < entry.requests.size(); ++index) {
        if (index > 0 || !effort.isEmpty())
            m_writer.write(QStringLiteral(" · "), Tone::Quiet, TextStyle::Small);
        const QString name =
            entry.requests.size() == 1 ? Tr::tr("request") : Tr::tr("request %1").arg(index + 1);
        m_writer.writeLink(name, addressOf(DialogueLink::Request, entry.requests[index]), Tone::Active);
    }
}

// A click on any of them unfolds what they stand for.
void EntryWriter::writeChips(qsizetype index)
{
    struct Summary
    {
        QString text;
        Tone tone;
        QStringList details;
    };
    QList<Summary> chips;
    for (const TranscriptEntry::Mark &mark : m_entries[index].marks) {
        const QString text = mark.chip.isEmpty() ? mark.label : mark.chip;
        const auto known = std::ranges::find(chips, text, &Summary::text);
        Summary &chip = known == chips.end() ? chips.emplaceBack(Summary{text, toneOf(mark), {}}) : *known;
        if (!mark.text.isEmpty())
            chip.details << excerpt(mark.text, longestMark);
    }
    if (!chips.isEmpty())
        m_writer.beginParagraph(space::small);
    for (const Summary &chip : std::as_const(chips))
        m_writer.writeChip(excerpt(chip.text, 80), chip.tone, chip.details.join('\n'),
                           addressOf(DialogueLink::Entry, index));
}

void EntryWriter::writeMarks(const TranscriptEntry &entry)
{
    for (const TranscriptEntry::Mark &mark : entry.marks) {
        m_writer.beginParagraph(space::small);
        m_writer.write(mark.label, toneOf(mark), TextStyle::Small);
        if (!mark.text.isEmpty())
            m_writer.write(": " + excerpt(mark.text, longestMark), Tone::Plain, TextStyle::Small);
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
        m_writer.beginParagraph(space::tiny);
        m_writer.write(
            Tr::tr("Found: …%1…")
                .arg(whole.mid(std::max<qsizetype>(0, hit - around), m_view.sought.size() + 2 * around)
                         .simplified()),
            Tone::Quiet, TextStyle::Small);
    }
    m_writer.beginParagraph(space::tiny);
    m_writer.writeLink(Tr::tr("This is shortened. Show all of it…"), addressOf(DialogueLink::Whole, index),
                       Tone::Active);
}

} // namespace dwb
