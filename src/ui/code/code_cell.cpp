#include "ui/code/code_cell.h"

#include <QApplication>
#include <QPalette>

namespace dwb {
namespace {

int widthOf(QChar letter)
{
    constexpr int tabColumns = 4;
    const char16_t code = letter.unicode();
    if (code < 0x300)
        return code == '\t' ? tabColumns : 1;
    if (letter.isLowSurrogate() || letter.isMark())
        return 0;
    const bool isWide = (code >= 0x1100 && code <= 0x115F) || (code >= 0x2E80 && code <= 0xDBFF)
                        || (code >= 0xF900 && code <= 0xFAFF) || (code >= 0xFF01 && code <= 0xFF60);
    return isWide ? 2 : 1;
}

int columnsOf(QStringView text)
{
    int columns = 0;
    for (const QChar letter : text)
        columns += widthOf(letter);
    return columns;
}

// Chinese has no spaces, and may wrap after any of its wide characters.
bool mayWrapBetween(QChar before, QChar after)
{
    const bool endsWord =
        !(before.isLetterOrNumber() || before.isMark() || before == '_') || widthOf(before) == 2;
    return endsWord && !after.isSpace() && widthOf(after) > 0;
}

// The last place in (`first`, `last`] where the text may wrap, or -1.
int lastWrapPlace(const QString &text, int first, int last, bool needsSpace)
{
    for (int offset = last; offset > first; --offset) {
        if ((!needsSpace || text[offset - 1].isSpace()) && mayWrapBetween(text[offset - 1], text[offset]))
            return offset;
    }
    return -1;
}

// Where the line that starts so must end. Nothing before `firstWord` is a place to wrap.
// It looks back from the edge, since a long log has too many letters to ask of each.
int endOfLine(const CodeCell &cell, int start, int firstWord, int room)
{
    const QString &text = cell.shown;
    const auto size = static_cast<int>(text.size());
    const int first = std::max(start, firstWord);
    int edge = cell.offsetPast(start, room);
    while (edge < size && text[edge].isSpace())
        ++edge;
    if (edge == size)
        return size;
    const int afterAny = lastWrapPlace(text, first, edge, false);
    if (afterAny >= 0) {
        // A space is the better place, unless it leaves most of the line empty.
        const int afterSpace =
            lastWrapPlace(text, std::max(first, start + (afterAny - start) / 3), afterAny, true);
        return afterSpace >= 0 ? afterSpace : afterAny;
    }
    // One word is longer than the line, and sticks out.
    int end = std::max(edge, first) + 1;
    while (end < size && !mayWrapBetween(text[end - 1], text[end]))
        ++end;
    return std::min(end, size);
}

bool isPlain(QChar letter)
{
    return letter >= ' ' && letter <= '~';
}

// What is invisible, or turns the text around, would let a line pass for another.
QString visible(QStringView glyph)
{
    const QChar letter = glyph.front();
    if (letter == '\t')
        return {};
    if (letter < ' ')
        return QChar(0x2400 + letter.unicode());
    const bool isHidden = letter.category() == QChar::Other_Format
                          || letter.category() == QChar::Other_Control || letter == QChar::LineSeparator
                          || letter == QChar::ParagraphSeparator;
    return isHidden ? QString(QChar::ReplacementCharacter) : glyph.toString();
}

struct Ink
{
    QColor text;
    QColor background;

    bool operator==(const Ink &) const = default;
};

// For each character from `first` to before `last`.
QList<Ink> inksOf(const CodeCell &cell, int first, int last, const CellColours &colours)
{
    QList<Ink> inks(last - first, {colours.text, {}});
    const auto fill = [&](qsizetype start, qsizetype length, QColor Ink::*part, const QColor &colour) {
        for (qsizetype index = std::max<qsizetype>(start, first);
             index < std::min<qsizetype>(start + length, last); ++index)
            inks[index - first].*part = colour;
    };
    for (const SyntaxSpan &span : cell.spans)
        fill(span.start, span.length, &Ink::text, syntaxColour(span.style));
    if (cell.shown.size() > cell.length)
        fill(cell.length, cell.shown.size(), &Ink::text, toneColour(Tone::Quiet));
    for (const TextRange &change : cell.changes)
        fill(change.start, change.length, &Ink::background, toneBackground(cell.tone, 0.24F));
    const QStringView near = QStringView(cell.shown).left(last + colours.sought.size());
    for (qsizetype hit = std::max<qsizetype>(0, first - colours.sought.size());
         !colours.sought.isEmpty() && (hit = near.indexOf(colours.sought, hit, Qt::CaseInsensitive)) >= 0;
         ++hit)
        fill(hit, colours.sought.size(), &Ink::background, surfaceColour(Surface::Found));
    if (colours.selection.length > 0) {
        fill(colours.selection.start, colours.selection.length, &Ink::background,
             QApplication::palette().color(QPalette::Highlight));
        fill(colours.selection.start, colours.selection.length, &Ink::text,
             QApplication::palette().color(QPalette::HighlightedText));
    }
    return inks;
}

} // namespace

CodeCell::CodeCell(const QString &line, const QString &remark)
    : shown(remark.isEmpty() ? line : line + remark), length(static_cast<int>(line.size())), exists(true)
{
    // Code is nearly always of letters that take one column each, which makes measuring it arithmetic.
    isEven = std::ranges::all_of(std::as_const(shown), isPlain);
    columns = columnsBetween(0, static_cast<int>(shown.size()));
}

int CodeCell::columnsBetween(int start, int end) const
{
    return isEven ? end - start : columnsOf(QStringView(shown).sliced(start, end - start));
}

int CodeCell::offsetPast(int start, int room) const
{
    const auto size = static_cast<int>(shown.size());
    if (isEven)
        return std::min(start + room, size);
    int offset = start;
    for (; offset < size && widthOf(shown[offset]) <= room; ++offset)
        room -= widthOf(shown[offset]);
    return offset;
}

WrappedLines CodeCell::linesWithin(int gridColumns) const
{
    const auto size = static_cast<int>(shown.size());
    if (columns <= gridColumns)
        return {{0, size, 0, columns}};
    const auto firstWord = static_cast<int>(
        std::ranges::find_if(shown, [](QChar letter) { return !letter.isSpace(); }) - shown.begin());
    const int hanging = std::min(columnsBetween(0, firstWord) + 2, gridColumns / 3);
    WrappedLines lines;
    for (int start = 0; start < size; start = lines.last().end) {
        const int indent = start == 0 ? 0 : hanging;
        const int end = endOfLine(*this, start, firstWord, gridColumns - indent);
        int inked = end;
        while (inked > start && shown[inked - 1].isSpace())
            --inked;
        lines.append({start, end, indent, indent + columnsBetween(start, inked)});
    }
    return lines;
}

int CodeCell::columnOf(const WrappedLine &line, int offset) const
{
    return line.indent + columnsBetween(line.start, offset);
}

int CodeCell::offsetAt(const WrappedLine &line, int column) const
{
    int offset = line.start;
    for (int reached = line.indent; offset < line.end && (reached < column || widthOf(shown[offset]) == 0);
         ++offset)
        reached += widthOf(shown[offset]);
    return offset;
}

void paintLine(const CodeCell &cell, const WrappedLine &line, const CellCanvas &canvas,
               const CellColours &colours)
{
    const int first = cell.offsetAt(line, canvas.firstColumn);
    const int last = cell.offsetAt(line, canvas.lastColumn + 1);
    const QList<Ink> inks = inksOf(cell, first, last, colours);
    const QString &text = cell.shown;
    int column = cell.columnOf(line, first);
    // Plain characters of one ink are drawn together. Any other is put into its own place on the grid.
    for (int start = first, end = first + 1; start < last; start = end++) {
        const Ink &ink = inks[start - first];
        const bool isRun = isPlain(text[start]);
        while (end < last
               && (isRun ? isPlain(text[end]) && inks[end - first] == ink : widthOf(text[end]) == 0))
            ++end;
        const int width = isRun ? end - start : widthOf(text[start]);
        const QPointF corner = canvas.origin + QPointF(column * canvas.glyph.width(), 0);
        if (ink.background.isValid())
            canvas.painter.fillRect(
                QRectF(corner, QSizeF(width * canvas.glyph.width(), canvas.glyph.height())), ink.background);
        canvas.painter.setPen(ink.text);
        canvas.painter.drawText(corner + QPointF(0, canvas.ascent),
                                visible(QStringView(text).sliced(start, end - start)));
        column += width;
    }
}

} // namespace dwb
