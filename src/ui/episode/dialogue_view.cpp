#include "ui/episode/dialogue_view.h"

#include "ui/code/code_view.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;

} // namespace

DialogueView::DialogueView(QWidget *parent) : MarkdownView(parent)
{
    connect(this, &QTextBrowser::anchorClicked, this, &DialogueView::follow);
    m_nextSlice.setSingleShot(true);
    connect(&m_nextSlice, &QTimer::timeout, this, &DialogueView::writeSlice);

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (!m_isWriting)
            m_followsEnd =
                value == bar->maximum() && (m_followsEnd || (value > 0 && m_isLive && isWritten()));
    });
    connect(bar, &QScrollBar::valueChanged, this, [this] {
        const auto written = m_blocks.cbegin() + m_written;
        const int top = cursorForPosition({0, 0}).position();
        const auto block = std::ranges::lower_bound(m_blocks.cbegin(), written, top, {}, &Block::position);
        if (!m_isWriting && block != written)
            emit scrolledToTurn(m_entries.at(block->first).turn);
    });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
}

void DialogueView::startOver(bool followEnd)
{
    m_entries.clear();
    m_blocks.clear();
    m_written = 0;
    m_view.unfolded.clear();
    m_openGroups.clear();
    m_soughtEntry = -1;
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
    const int scrolled = verticalScrollBar()->value();
    const QScopedValueRollback writing(m_isWriting, true);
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
        if (index > first && entries[index].kind == Kind::Step && entries[index - 1].kind == Kind::Step
            && m_blocks.last().count < mostSteps)
            ++m_blocks.last().count;
        else
            m_blocks.append(Block{index});
    }
    writeSlice();
    verticalScrollBar()->setValue(m_followsEnd ? verticalScrollBar()->maximum() : scrolled);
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
    return m_openGroups.value(m_blocks[block].first, isSilent || (m_isLive && block == m_blocks.size() - 1));
}

void DialogueView::write(QTextCursor &cursor, qsizetype block)
{
    const Block &place = m_blocks.at(block);
    EntryWriter writer({cursor, asker()}, m_entries, m_view);
    if (m_entries.at(place.first).kind == Kind::Step)
        writer.writeSteps(place.first, place.count, isOpen(block));
    else
        writer.writeEntry(place.first);
}

void DialogueView::writeSlice()
{
    constexpr int sliceCharacters = 6000;
    const QScopedValueRollback writing(m_isWriting, true);
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    const int start = cursor.position();
    cursor.beginEditBlock();
    for (; !isWritten() && cursor.position() - start < sliceCharacters; ++m_written) {
        m_blocks[m_written].position = cursor.position();
        write(cursor, m_written);
    }
    cursor.endEditBlock();
    showSought();
    if (!isWritten())
        m_nextSlice.start(0);
}

void DialogueView::rewrite(qsizetype block)
{
    m_followsEnd = false;
    if (block >= m_written)
        return;
    const QScopedValueRollback writing(m_isWriting, true);
    const int scrolled = verticalScrollBar()->value();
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
    verticalScrollBar()->setValue(scrolled);
}

void DialogueView::follow(const QUrl &link)
{
    const auto asked = dialogueLinkIn(link);
    if (!asked)
        return;
    const auto [kind, number] = *asked;
    const TranscriptEntry entry = m_entries.value(number);
    if (kind == DialogueLink::Request) {
        emit requestWanted(number);
    } else if (kind == DialogueLink::Note) {
        emit noteWanted(entry);
    } else if (kind == DialogueLink::Fork) {
        emit forkWanted(entry.turn);
    } else if (kind == DialogueLink::Whole) {
        showText(this, entry.heading, {}, wholeTextOf(entry));
    } else {
        const qsizetype block = blockOf(number);
        m_openGroups[m_blocks[block].first] = kind == DialogueLink::Entry || !isOpen(block);
        if (kind == DialogueLink::Entry && !m_view.unfolded.remove(number))
            m_view.unfolded << number;
        rewrite(block);
    }
}

bool DialogueView::seek(const QString &text)
{
    m_view.sought = text;
    setExtraSelections({});
    const auto found = std::ranges::find_if(std::as_const(m_entries), [&](const TranscriptEntry &entry) {
        const QString output = entry.kind == Kind::Step ? entry.detail : QString();
        return std::ranges::any_of(QStringList{entry.text, entry.command, output}, [&](const QString &part) {
            return part.contains(text, Qt::CaseInsensitive);
        });
    });
    m_soughtEntry = text.isEmpty() || found == m_entries.cend() ? -1 : found - m_entries.cbegin();
    if (m_soughtEntry < 0)
        return false;
    if (found->kind == Kind::Step) {
        m_view.unfolded << m_soughtEntry;
        m_openGroups[m_blocks[blockOf(m_soughtEntry)].first] = true;
    }
    rewrite(blockOf(m_soughtEntry));
    showSought();
    return true;
}

void DialogueView::showTurn(int turn)
{
    const auto entry = std::ranges::find(std::as_const(m_entries), turn, &TranscriptEntry::turn);
    if (entry == m_entries.cend() || blockOf(entry - m_entries.cbegin()) >= m_written)
        return;
    const QScopedValueRollback writing(m_isWriting, true);
    QTextCursor first(document());
    first.setPosition(m_blocks[blockOf(entry - m_entries.cbegin())].position + 1);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect(first).top());
}

void DialogueView::showSought()
{
    constexpr qsizetype mostMarks = 100;
    if (m_soughtEntry < 0 || blockOf(m_soughtEntry) >= m_written)
        return;
    QTextCursor first(document());
    first.setPosition(m_blocks[blockOf(std::exchange(m_soughtEntry, -1))].position + 1);
    QList<ExtraSelection> marks;
    for (QTextCursor hit = document()->find(m_view.sought, first); !hit.isNull() && marks.size() < mostMarks;
         hit = document()->find(m_view.sought, hit))
        marks.emplaceBack(ExtraSelection{hit}).format.setBackground(foundBackground());
    setExtraSelections(marks);
    const int top = cursorRect(marks.isEmpty() ? first : marks.first().cursor).top();
    verticalScrollBar()->setValue(verticalScrollBar()->value() + top - viewport()->height() / 3);
}

void DialogueView::paintBackground(QPainter &painter, int firstPosition, int lastPosition)
{
    constexpr qreal across = EntryWriter::bubblePadding;
    painter.setPen(Qt::NoPen);
    const auto written = m_blocks.cbegin() + m_written;
    const qsizetype first =
        std::ranges::lower_bound(m_blocks.cbegin(), written, firstPosition, {}, &Block::position)
        - m_blocks.cbegin();
    for (qsizetype block = std::max<qsizetype>(0, first - 1);
         block < m_written && m_blocks.at(block).position <= lastPosition; ++block) {
        const QColor colour = bubbleColourOf(m_entries.at(m_blocks.at(block).first));
        if (!colour.isValid())
            continue;
        const QTextBlock last = document()->findBlock(endOf(block));
        const qreal below = last.blockFormat().boolProperty(RichTextWriter::codeProperty) ? 13 : 7;
        painter.setBrush(colour);
        painter.drawRoundedRect(areaOf(document()->findBlock(m_blocks.at(block).position + 1), last)
                                    .adjusted(-across, -7, across, below),
                                8, 8);
    }
    MarkdownView::paintBackground(painter, firstPosition, lastPosition);
}

void DialogueView::paintEvent(QPaintEvent *event)
{
    if (!m_entries.isEmpty()) {
        MarkdownView::paintEvent(event);
        return;
    }
    QPainter painter(viewport());
    painter.setPen(toneColour(Tone::Quiet));
    painter.drawText(viewport()->rect().adjusted(8, 8, -8, -8), Qt::TextWordWrap, placeholderText());
}

void DialogueView::contextMenuEvent(QContextMenuEvent *event)
{
    const int position = cursorForPosition(event->pos()).position();
    const auto after = std::ranges::lower_bound(m_blocks.cbegin(), m_blocks.cbegin() + m_written, position,
                                                {}, &Block::position);
    const TranscriptEntry entry =
        after == m_blocks.cbegin() ? TranscriptEntry() : m_entries.at(std::prev(after)->first);
    const std::unique_ptr<QMenu> menu(
        createStandardContextMenu(event->pos() + QPoint(0, verticalScrollBar()->value())));
    if (entry.isMessage())
        menu->addAction(tr("Show the Message as &Written"), this,
                        [this, entry] { showText(this, entry.heading, {}, entry.text); });
    menu->exec(event->globalPos());
}

} // namespace dwb
