#include "ui/episode/dialogue_view.h"

#include "ui/widgets.h"

#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextTable>

namespace dwb {
namespace {

using Kind = TranscriptEntry::Kind;

QTextCharFormat coloured(Tone tone)
{
    QTextCharFormat format;
    format.setForeground(toneColour(tone));
    return format;
}

// A one-cell table, since only that has both padding and a background. Leaves the cursor inside.
void openBox(QTextCursor &cursor, const QColor &background, int leftMargin, int rightMargin)
{
    QTextTableFormat box;
    box.setBackground(background);
    box.setBorder(0);
    box.setCellPadding(7);
    box.setCellSpacing(0);
    box.setLeftMargin(leftMargin);
    box.setRightMargin(rightMargin);
    box.setTopMargin(4);
    box.setBottomMargin(4);
    box.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    cursor.insertTable(1, 1, box);
}

} // namespace

DialogueView::DialogueView(QWidget *parent) : QTextBrowser(parent)
{
    setOpenLinks(false);
    setUndoRedoEnabled(false);
    setWordWrapMode(QTextOption::WrapAtWordBoundaryOrAnywhere);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    document()->setDocumentMargin(8);
    connect(this, &QTextBrowser::anchorClicked, this, &DialogueView::toggle);

    QScrollBar *bar = verticalScrollBar();
    connect(bar, &QScrollBar::valueChanged, this, [this, bar](int value) {
        if (!m_isDrawing)
            m_followsEnd = value == bar->maximum() && (value > 0 || m_followsEnd);
    });
    connect(bar, &QScrollBar::rangeChanged, this, [this, bar] {
        if (m_followsEnd)
            bar->setValue(bar->maximum());
    });
}

void DialogueView::startOver(bool followEnd)
{
    m_entries.clear();
    m_positions.clear();
    m_unfolded.clear();
    clear();
    m_followsEnd = followEnd;
}

void DialogueView::setEntries(const QList<TranscriptEntry> &entries)
{
    if (entries == m_entries)
        return;
    const qsizetype first = std::ranges::mismatch(entries, std::as_const(m_entries)).in1 - entries.begin();
    m_entries = entries;
    drawFrom(first);
}

void DialogueView::toggle(const QUrl &link)
{
    const qsizetype index = link.fragment().toLongLong();
    if (!m_unfolded.remove(index))
        m_unfolded << index;
    m_followsEnd = false;
    drawFrom(index);
}

void DialogueView::drawFrom(qsizetype first)
{
    const QScopedValueRollback drawing(m_isDrawing, true);
    const int scrolled = verticalScrollBar()->value();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    cursor.movePosition(QTextCursor::End);
    if (first < m_positions.size()) {
        cursor.setPosition(m_positions[first], QTextCursor::KeepAnchor);
        cursor.removeSelectedText();
        m_positions.resize(first);
    }
    for (qsizetype index = first; index < m_entries.size(); ++index) {
        m_positions << cursor.position();
        if (m_entries[index].kind == Kind::Step)
            drawStep(cursor, index);
        else
            drawMessage(cursor, m_entries[index]);
        cursor.movePosition(QTextCursor::End);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(m_followsEnd ? verticalScrollBar()->maximum() : scrolled);
}

void DialogueView::drawMessage(QTextCursor &cursor, const TranscriptEntry &entry) const
{
    constexpr int indent = 28;
    const bool isNote = entry.kind == Kind::Note;
    const bool isUser = entry.kind == Kind::User;
    const Tone noteTone = entry.failed ? Tone::Warning : Tone::Quiet;
    const Tone tone = isUser ? Tone::Active : Tone::Quiet;
    openBox(cursor,
            isNote && !entry.failed ? palette().color(QPalette::Base)
                                    : toneBackground(isNote ? noteTone : tone),
            isUser ? indent : 0, entry.kind == Kind::Agent ? indent : 0);

    QTextCharFormat heading = coloured(isNote ? noteTone : tone);
    heading.setFontWeight(QFont::Bold);
    cursor.insertText(entry.heading, heading);
    if (const QString text = entry.text.trimmed(); !text.isEmpty())
        cursor.insertText('\n' + text, coloured(isNote ? noteTone : Tone::Plain));
}

void DialogueView::drawStep(QTextCursor &cursor, qsizetype index) const
{
    const TranscriptEntry &entry = m_entries[index];
    const bool isUnfolded = m_unfolded.contains(index);
    if (!cursor.atBlockStart())
        cursor.insertBlock();
    QTextCharFormat link = coloured(entry.failed ? Tone::Bad : Tone::Quiet);
    link.setAnchor(true);
    link.setAnchorHref('#' + QString::number(index));
    cursor.insertText((isUnfolded ? QStringLiteral("▾ ") : QStringLiteral("▸ ")) + entry.heading, link);
    if (isUnfolded) {
        cursor.setCharFormat({});
        openBox(cursor, palette().color(QPalette::AlternateBase), 12, 0);
        QTextCharFormat code = coloured(Tone::Plain);
        code.setFont(codeFont());
        cursor.insertText(entry.detail.trimmed(), code);
    }
}

} // namespace dwb
