#include "ui/episode/dialogue_view.h"

#include <QAbstractTextDocumentLayout>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>

namespace dwb {

// Where a DialogueView is, and how it goes elsewhere.

qsizetype DialogueView::entryAt(const QPoint &point) const
{
    const QTextBlock paragraph = cursorForPosition(point).block();
    if (paragraph.position() == 0 || m_entries.isEmpty())
        return 0;
    return std::clamp<qsizetype>(paragraph.userState(), 0, m_entries.size() - 1);
}

std::pair<qsizetype, qsizetype> DialogueView::entriesInView() const
{
    if (m_written == 0)
        return {0, 0};
    const qsizetype last = entryAt(viewport()->rect().bottomLeft());
    const qsizetype block = blockOf(last);
    // The line of a folded group stands for all its steps.
    return {entryAt({0, 0}), isOpen(block) ? last : m_blocks[block].first + m_blocks[block].count - 1};
}

// In the document, with a little room above it.
int DialogueView::topOf(qsizetype entry) const
{
    const qsizetype block = blockOf(entry);
    QTextBlock paragraph = document()->findBlock(m_blocks[block].position + 1);
    while (paragraph.userState() < entry && paragraph.position() + paragraph.length() <= endOf(block))
        paragraph = paragraph.next();
    const qreal top = document()->documentLayout()->blockBoundingRect(paragraph).top();
    return std::max(0, qRound(top) - space::tiny
                           - (hasBubble(m_entries[entry]) ? EntryWriter::bubblePadding : 0));
}

// Turn 0 is all before the agent's first message. A turn that is not there is at the end.
std::pair<int, int> DialogueView::extentOfTurn(qsizetype turn) const
{
    const int end = verticalScrollBar()->maximum() + viewport()->height();
    const auto startOf = [&](qsizetype number) {
        const qsizetype entry = m_turnStarts.value(number - 1, -1);
        return isWritten(entry) ? topOf(entry) : end;
    };
    return {turn == 0 ? 0 : startOf(turn), startOf(turn + 1)};
}

double DialogueView::turnInView() const
{
    const int top = verticalScrollBar()->value();
    qsizetype turn = std::ranges::upper_bound(m_turnStarts, entryAt({0, 0})) - m_turnStarts.begin();
    if (turn > 0 && top < extentOfTurn(turn).first)
        --turn;
    const auto [start, end] = extentOfTurn(turn);
    return static_cast<double>(turn) + 1.0 * (top - start) / std::max(1, end - start);
}

void DialogueView::scrollToTurn(double turn)
{
    const QScopedValueRollback moving(m_isMovingItself, true);
    const auto [start, end] = extentOfTurn(static_cast<qsizetype>(turn));
    m_followsEnd = false;
    verticalScrollBar()->setValue(start + qRound((turn - std::floor(turn)) * (end - start)));
}

void DialogueView::pointAt(qsizetype firstEntry, qsizetype lastEntry)
{
    if (firstEntry < 0 || firstEntry >= m_entries.size())
        return;
    const qsizetype block = blockOf(firstEntry);
    m_followsEnd = false;
    if (m_blocks[block].count > 1 && !isOpen(block)) {
        m_openGroups[m_blocks[block].first] = true;
        rewrite(block);
    }
    m_pointedAt = {firstEntry, lastEntry};
    m_wantedEntry = firstEntry;
    showWanted();
    viewport()->update();
}

bool DialogueView::seek(const QString &text)
{
    m_view.sought = text;
    m_isSoughtMarked = false;
    setExtraSelections({});
    const auto found = std::ranges::find_if(std::as_const(m_entries), [&](const TranscriptEntry &entry) {
        const QString output = entry.kind == TranscriptEntry::Kind::Step ? entry.detail : QString();
        return std::ranges::any_of(QStringList{entry.text, entry.command, output}, [&](const QString &part) {
            return part.contains(text, Qt::CaseInsensitive);
        });
    });
    m_soughtEntry = text.isEmpty() || found == m_entries.cend() ? -1 : found - m_entries.cbegin();
    if (m_soughtEntry < 0)
        return false;
    if (found->kind == TranscriptEntry::Kind::Step) {
        m_view.unfolded << m_soughtEntry;
        m_openGroups[m_blocks[blockOf(m_soughtEntry)].first] = true;
    }
    rewrite(blockOf(m_soughtEntry));
    m_wantedEntry = m_soughtEntry;
    markSought();
    showWanted();
    return true;
}

void DialogueView::markSought()
{
    constexpr qsizetype mostMarks = 100;
    if (m_isSoughtMarked || !isWritten(m_soughtEntry))
        return;
    m_isSoughtMarked = true;
    QList<ExtraSelection> marks;
    QStringList letters;
    for (const char32_t letter : m_view.sought.toUcs4())
        letters << QRegularExpression::escape(QString::fromUcs4(&letter, 1));
    const QRegularExpression sought(letters.join(QString(RichTextWriter::placeToWrap) + '?'),
                                    QRegularExpression::CaseInsensitiveOption);
    QTextCursor hit = document()->find(sought, m_blocks[blockOf(m_soughtEntry)].position + 1);
    for (; !hit.isNull() && marks.size() < mostMarks; hit = document()->find(sought, hit)) {
        QTextCharFormat &format = marks.emplaceBack(ExtraSelection{hit}).format;
        format.setBackground(surfaceColour(Surface::Found));
        format.setForeground(toneColour(Tone::Plain));
    }
    setExtraSelections(marks);
}

void DialogueView::showWanted()
{
    if (!isWritten(m_wantedEntry))
        return;
    QScrollBar *bar = verticalScrollBar();
    // The line of a group is worth seeing above its first few steps.
    const qsizetype first = m_blocks.at(blockOf(m_wantedEntry)).first;
    int top = topOf(m_wantedEntry - first < 3 ? first : m_wantedEntry);
    if (m_wantedEntry == m_soughtEntry && !extraSelections().isEmpty())
        top =
            bar->value() + cursorRect(extraSelections().constFirst().cursor).top() - viewport()->height() / 3;
    bar->setValue(top);
    // It cannot come to the top until enough has been written below it.
    if (top <= bar->maximum() || isWritten())
        m_wantedEntry = -1;
}

} // namespace dwb
