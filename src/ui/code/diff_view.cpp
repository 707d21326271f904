#include "ui/code/diff_view.h"

#include "base/result.h"

namespace dwb {
namespace {

bool allEndInCrLf(const FileDiff &file)
{
    return !file.hunks.isEmpty() && std::ranges::all_of(file.hunks, [](const Hunk &hunk) {
        return std::ranges::all_of(hunk.lines,
                                   [](const DiffLine &line) { return line.endsInCrLf || line.lacksNewline; })
               && std::ranges::any_of(hunk.lines, &DiffLine::endsInCrLf);
    });
}

int digitsOfLineNumbers(const Diff &diff)
{
    int highest = 1;
    for (const FileDiff &file : diff.files) {
        for (const Hunk &hunk : file.hunks) {
            for (const DiffLine &line : hunk.lines)
                highest = std::max({highest, line.oldNumber, line.newNumber});
        }
    }
    return static_cast<int>(QString::number(highest).size());
}

} // namespace

class DiffView::Builder
{
public:
    Builder(bool sideBySide, int digits) : m_sideBySide(sideBySide), m_digits(digits) {}

    void add(const FileDiff &file)
    {
        m_file = file.path;
        m_marksCrLf = !allEndInCrLf(file);
        fileRows << rows.size();
        rows.append({CodeRow::Kind::Title, {CodeCell(describe(file))}});
        if (file.change == FileDiff::Change::Renamed || file.change == FileDiff::Change::Copied)
            rows.append({CodeRow::Kind::Remark, {CodeCell(DiffView::tr("From %1").arg(file.oldPath))}});
        if (file.hunks.isEmpty())
            rows.append({CodeRow::Kind::Remark,
                         {CodeCell(file.isBinary ? DiffView::tr("A binary file is not shown.")
                                                 : DiffView::tr("No lines are changed."))}});
        for (const Hunk &hunk : file.hunks)
            add(hunk);
    }

    QList<CodeRow> rows;
    QList<qsizetype> fileRows;
    QList<Stretch> stretches;

private:
    void add(const Hunk &hunk)
    {
        stretches.append({rows.size(), m_file});
        rows.emplaceBack(CodeRow{CodeRow::Kind::Remark, {CodeCell(hunk.header)}}).cells[0].tone =
            Tone::Active;
        const QList<DiffLine> &lines = hunk.lines;
        for (qsizetype index = 0; index < lines.size();) {
            const auto take = [&](DiffLine::Kind kind) {
                const qsizetype first = index;
                while (index < lines.size() && lines[index].kind == kind)
                    ++index;
                return lines.sliced(first, index - first);
            };
            for (const DiffLine &line : take(DiffLine::Kind::Context))
                addRow(&line, &line);
            const QList<DiffLine> removed = take(DiffLine::Kind::Removed);
            addChange(removed, take(DiffLine::Kind::Added));
        }
    }

    void addChange(const QList<DiffLine> &removed, const QList<DiffLine> &added)
    {
        const qsizetype first = rows.size();
        const auto lineAt = [](const QList<DiffLine> &lines, qsizetype index) {
            return index >= 0 && index < lines.size() ? &lines[index] : nullptr;
        };
        const qsizetype shift = m_sideBySide ? 0 : removed.size();
        for (qsizetype index = 0; index < std::max(removed.size(), shift + added.size()); ++index) {
            addRow(lineAt(removed, index), lineAt(added, index - shift));
            // It goes with the stretch of either line, whichever comes into view.
            if (const qsizetype pair = index < removed.size() ? index : index - shift;
                pair < std::min(removed.size(), added.size()))
                stretches.last().replacements.append(
                    {{first + pair, 0}, {first + shift + pair, m_sideBySide ? 1 : 0}});
        }
    }

    void addRow(const DiffLine *before, const DiffLine *after)
    {
        constexpr qsizetype mostRows = 1000;
        if (rows.size() - stretches.last().firstRow >= mostRows)
            stretches.append({rows.size(), m_file});
        if (before != nullptr)
            stretches.last().before.emplaceBack(rows.size(), 0);
        if (after != nullptr)
            stretches.last().after.emplaceBack(rows.size(), m_sideBySide ? 1 : 0);
        if (m_sideBySide) {
            rows.append({CodeRow::Kind::Pair,
                         {cellOf(before, {&DiffLine::oldNumber}), cellOf(after, {&DiffLine::newNumber})}});
        } else {
            rows.append(
                {CodeRow::Kind::Line,
                 {cellOf(before != nullptr ? before : after, {&DiffLine::oldNumber, &DiffLine::newNumber})}});
        }
    }

    CodeCell cellOf(const DiffLine *line, std::initializer_list<int DiffLine::*> numbers) const
    {
        if (line == nullptr)
            return {};
        const QString ending = line->endsInCrLf && m_marksCrLf ? QString(" [CRLF]") : QString();
        CodeCell cell(line->text, line->lacksNewline ? ending + DiffView::tr(" [no final newline]") : ending);
        for (const auto number : numbers)
            cell.gutter +=
                (line->*number > 0 ? QString::number(line->*number) : QString()).rightJustified(m_digits)
                + ' ';
        if (line->kind != DiffLine::Kind::Context)
            cell.tone = line->kind == DiffLine::Kind::Added ? Tone::Good : Tone::Bad;
        cell.gutter += QLatin1String(" +-")[static_cast<int>(line->kind)];
        return cell;
    }

    bool m_sideBySide;
    int m_digits;
    QString m_file;
    bool m_marksCrLf = false;
};

void DiffView::setDiff(const Diff &diff, bool sideBySide)
{
    const int digits = digitsOfLineNumbers(diff);
    Builder builder(sideBySide, digits);
    for (const FileDiff &file : diff.files)
        builder.add(file);
    m_fileRows = builder.fileRows;
    m_stretches = builder.stretches;
    setRows(std::move(builder.rows), (digits + 1) * (sideBySide ? 1 : 2) + 1);
}

void DiffView::prepare(qsizetype row)
{
    const auto next = std::ranges::upper_bound(m_stretches, row, {}, &Stretch::firstRow);
    if (next == m_stretches.begin())
        return;
    Stretch &stretch = *std::prev(next);
    if (!stretch.before.isEmpty())
        highlight(std::exchange(stretch.before, {}), stretch.file, {});
    if (!stretch.after.isEmpty())
        highlight(std::exchange(stretch.after, {}), stretch.file, {});
    stretch.replacements.removeIf([&](const std::pair<Cell, Cell> &pair) {
        if (pair.first.first != row && pair.second.first != row)
            return false;
        CodeCell &before = rowAt(pair.first.first).cells.at(pair.first.second);
        CodeCell &after = rowAt(pair.second.first).cells.at(pair.second.second);
        const WordChanges changes = wordChanges(before.text(), after.text());
        before.changes = changes.removed;
        after.changes = changes.added;
        return true;
    });
}

QString describe(const FileDiff &file)
{
    const QStringList changes{{}, Tr::tr("new"), Tr::tr("deleted"), Tr::tr("renamed"), Tr::tr("copied")};
    QStringList facts{changes[static_cast<int>(file.change)], file.isBinary ? Tr::tr("binary") : QString(),
                      allEndInCrLf(file) ? QString("CRLF") : QString(),
                      file.newMode.isEmpty() ? QString()
                                             : Tr::tr("mode %1 to %2").arg(file.oldMode, file.newMode)};
    facts.removeAll(QString());
    return file.path
           + (file.hunks.isEmpty() ? QString()
                                   : withArgs(QStringLiteral("  +%1 −%2"), file.added, file.removed))
           + (facts.isEmpty() ? QString() : "  (" + facts.join(", ") + ')');
}

} // namespace dwb
