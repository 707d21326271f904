#include "ui/episode/dialogue_view.h"

#include "ui/code/code_view.h"

#include <QScopedValueRollback>
#include <QScrollBar>

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;

// A checklist just before a message shows what the agent knew when it spoke, and so stays in sight.
bool isWork(const QList<TranscriptEntry> &entries, qsizetype index)
{
    if (entries[index].kind == Kind::Checklist)
        return index + 1 == entries.size() || !entries[index + 1].isMessage();
    return entries[index].kind == Kind::Step;
}

bool joinsEntryBefore(const QList<TranscriptEntry> &entries, qsizetype index)
{
    if (entries[index].kind == Kind::Aside)
        return entries[index - 1].kind == Kind::Aside;
    return isWork(entries, index) && isWork(entries, index - 1);
}

} // namespace

DialogueView::DialogueView(QWidget *parent) : MarkdownView(parent)
{
    connect(this, &QTextBrowser::anchorClicked, this, &DialogueView::follow);
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &DialogueView::writeSlice);

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (m_isMovingItself)
            return;
        m_followsEnd = value == bar->maximum() && (m_followsEnd || (value > 0 && m_isLive && isWritten()));
        emit scrolled();
    });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        const QScopedValueRollback moving(m_isMovingItself, true);
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
    connect(bar, &QScrollBar::actionTriggered, this, [this] { m_wantedEntry = -1; });
    connect(bar, &QScrollBar::valueChanged, this, &DialogueView::viewChanged);
    connect(bar, &QScrollBar::rangeChanged, this, &DialogueView::viewChanged);
}

void DialogueView::startOver(bool followEnd)
{
    const QScopedValueRollback moving(m_isMovingItself, true);
    m_entries.clear();
    m_turnStarts.clear();
    m_blocks.clear();
    m_written = 0;
    m_view.unfolded.clear();
    m_openGroups.clear();
    m_soughtEntry = m_wantedEntry = m_hoveredEntry = -1;
    m_pointedAt = {-1, -1};
    clearDocument();
    m_isLive = m_followsEnd = followEnd;
}

void DialogueView::setEntries(const QList<TranscriptEntry> &entries)
{
    constexpr qsizetype mostSteps = 100;
    if (entries == m_entries)
        return;
    const qsizetype changed = std::ranges::mismatch(entries, std::as_const(m_entries)).in1 - entries.begin();
    // A note that is added or removed renumbers the entries after it.
    if (changed + 1 < std::min(entries.size(), m_entries.size())
        && entries[changed].kind != m_entries[changed].kind) {
        m_view.unfolded.removeIf([changed](qsizetype index) { return index >= changed; });
        m_openGroups.removeIf([changed](const auto &group) { return group.key() >= changed; });
    }
    // The block before it may be a group that grows, or that is no longer the last.
    const qsizetype kept = m_blocks.isEmpty() ? 0 : blockOf(std::max<qsizetype>(0, changed - 1));
    const int place = verticalScrollBar()->value();
    const QScopedValueRollback moving(m_isMovingItself, true);
    if (kept < m_written) {
        QTextCursor cursor(document());
        cursor.setPosition(m_blocks[kept].position);
        cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
        m_written = kept;
    }
    const qsizetype first = m_blocks.value(kept).first;
    m_blocks.resize(kept);
    m_entries = entries;
    for (qsizetype index = first; index < entries.size(); ++index) {
        if (index > first && joinsEntryBefore(entries, index) && m_blocks.last().count < mostSteps)
            ++m_blocks.last().count;
        else
            m_blocks.append(Block{index});
    }
    m_turnStarts.clear();
    for (qsizetype index = 0; index < entries.size(); ++index) {
        if (entries[index].kind == Kind::Agent)
            m_turnStarts << index;
    }
    writeSlice();
    verticalScrollBar()->setValue(m_followsEnd ? verticalScrollBar()->maximum() : place);
}

qsizetype DialogueView::blockOf(qsizetype entry) const
{
    return std::ranges::upper_bound(m_blocks, entry, {}, &Block::first) - m_blocks.begin() - 1;
}

int DialogueView::endOf(qsizetype block) const
{
    return block + 1 < m_written ? m_blocks[block + 1].position : document()->characterCount() - 1;
}

// Unless the reader has decided, the work under way is open, and so is that of an agent that never took a
// turn.
bool DialogueView::isOpen(qsizetype block) const
{
    constexpr qsizetype fewBlocks = 7;
    const bool isSilent =
        m_blocks.size() <= fewBlocks
        && std::ranges::none_of(m_entries, [](const TranscriptEntry &entry) { return entry.reply > 0; });
    const bool isUnderWay = m_isLive && block == m_blocks.size() - 1;
    const qsizetype first = m_blocks[block].first;
    return m_openGroups.value(first, isWork(m_entries, first) && (isSilent || isUnderWay));
}

void DialogueView::write(QTextCursor &cursor, qsizetype block)
{
    const Block &place = m_blocks.at(block);
    EntryWriter writer({cursor, asker()}, m_entries, m_view);
    if (place.count > 1)
        writer.writeGroup(place.first, place.count, isOpen(block));
    else
        writer.writeEntry(place.first);
}

void DialogueView::writeSlice()
{
    constexpr int sliceCharacters = 6000;
    const QScopedValueRollback moving(m_isMovingItself, true);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    const int start = cursor.position();
    cursor.beginEditBlock();
    for (; !isWritten() && cursor.position() - start < sliceCharacters; ++m_written) {
        m_blocks[m_written].position = cursor.position();
        write(cursor, m_written);
    }
    cursor.endEditBlock();
    markSought();
    showWanted();
    if (!isWritten())
        m_nextSlice.start(0);
}

void DialogueView::rewrite(qsizetype block)
{
    m_followsEnd = false;
    if (block >= m_written)
        return;
    const QScopedValueRollback moving(m_isMovingItself, true);
    const int place = verticalScrollBar()->value();
    const int end = endOf(block);
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.setPosition(m_blocks[block].position);
    cursor.setPosition(end, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    write(cursor, block);
    cursor.endEditBlock();
    for (qsizetype later = block + 1; later < m_written; ++later)
        m_blocks[later].position += cursor.position() - end;
    verticalScrollBar()->setValue(place);
    emit viewChanged();
}

void DialogueView::follow(const QUrl &link)
{
    const auto asked = dialogueLinkIn(link);
    if (!asked)
        return;
    const auto [kind, number] = *asked;
    if (kind == DialogueLink::Request) {
        emit requestWanted(number);
    } else if (kind == DialogueLink::Menu) {
        openMenuOf(number);
    } else if (kind == DialogueLink::Whole) {
        showText(this, m_entries.at(number).heading, {}, wholeTextOf(m_entries.at(number)));
    } else {
        const qsizetype block = blockOf(number);
        m_openGroups[m_blocks[block].first] = kind == DialogueLink::Entry || !isOpen(block);
        if (kind == DialogueLink::Entry && !m_view.unfolded.remove(number))
            m_view.unfolded << number;
        m_pointedAt = {-1, -1};
        rewrite(block);
    }
}

void DialogueView::recolour()
{
    const QScopedValueRollback moving(m_isMovingItself, true);
    if (!m_followsEnd && verticalScrollBar()->value() > 0)
        m_wantedEntry = entriesInView().first;
    m_written = 0;
    m_isSoughtMarked = false;
    clearDocument();
    writeSlice();
}

} // namespace dwb
