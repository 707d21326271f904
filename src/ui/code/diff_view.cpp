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

// Whether it is new, renamed and so on.
QString traitsOf(const FileDiff &file)
{
    const QStringList changes{{}, Tr::tr("new"), Tr::tr("deleted"), Tr::tr("renamed"), Tr::tr("copied")};
    QStringList traits{changes[static_cast<int>(file.change)], file.isBinary ? Tr::tr("binary") : QString(),
                       allEndInCrLf(file) ? QString("CRLF") : QString(),
                       file.newMode.isEmpty() ? QString()
                                              : Tr::tr("mode %1 to %2").arg(file.oldMode, file.newMode)};
    traits.removeAll(QString());
    return traits.join(", ");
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

// A file has a title and up to two remarks, and each hunk has one remark.
qsizetype mostRowsOf(const Diff &diff)
{
    qsizetype rows = 3 * diff.files.size();
    for (const FileDiff &file : diff.files) {
        for (const Hunk &hunk : file.hunks)
            rows += hunk.lines.size() + 1;
    }
    return rows;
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
        files.append({rows.size(), file.path, file.added, file.removed, traitsOf(file)});
        m_oldLine = 0;
        rows.append({CodeRow::Kind::Title, {CodeCell(file.path)}});
        if (file.change == FileDiff::Change::Renamed || file.change == FileDiff::Change::Copied)
            rows.append({CodeRow::Kind::Remark, {CodeCell(DiffView::tr("From %1").arg(file.oldPath))}});
        if (file.hunks.isEmpty())
            rows.append({CodeRow::Kind::Remark,
                         {CodeCell(file.isBinary ? DiffView::tr("A binary file is not shown.")
                                                 : DiffView::tr("No lines are changed."))}});
        for (const Hunk &hunk : file.hunks)
            add(hunk);
        oldLines.resize(rows.size(), m_oldLine);
    }

    QList<CodeRow> rows;
    QList<ShownFile> files;
    QList<int> oldLines;
    QList<Stretch> stretches;

private:
    void add(const Hunk &hunk)
    {
        stretches.append({rows.size(), m_file});
        const QList<DiffLine> &lines = hunk.lines;
        // This row stands for the lines that are left out, and names the function that they have led into.
        const QString context = hunk.header.section("@@", 2).trimmed();
        if (!context.isEmpty() || rows.last().kind != CodeRow::Kind::Title)
            rows.emplaceBack(CodeRow{CodeRow::Kind::Remark, {CodeCell(context)}}).cells[0].gutter =
                QStringLiteral("⋯  ");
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
        oldLines.resize(rows.size(), m_oldLine);
        if (before != nullptr) {
            stretches.last().before.emplaceBack(rows.size(), 0);
            m_oldLine = before->oldNumber;
        }
        if (after != nullptr)
            stretches.last().after.emplaceBack(rows.size(), m_sideBySide ? 1 : 0);
        if (m_sideBySide) {
            rows.append({CodeRow::Kind::Pair,
                         {cellOf(before, &DiffLine::oldNumber), cellOf(after, &DiffLine::newNumber)}});
        } else {
            rows.append({CodeRow::Kind::Line,
                         {after != nullptr ? cellOf(after, &DiffLine::newNumber)
                                           : cellOf(before, &DiffLine::oldNumber)}});
        }
    }

    CodeCell cellOf(const DiffLine *line, int DiffLine::*number) const
    {
        if (line == nullptr)
            return {};
        const QString ending = line->endsInCrLf && m_marksCrLf ? QString(" [CRLF]") : QString();
        CodeCell cell(line->text, line->lacksNewline ? ending + DiffView::tr(" [no final newline]") : ending);
        cell.gutter = QString::number(line->*number).rightJustified(m_digits) + ' ';
        if (line->kind != DiffLine::Kind::Context)
            cell.tone = line->kind == DiffLine::Kind::Added ? Tone::Good : Tone::Bad;
        cell.gutter += QLatin1String(" +-")[static_cast<int>(line->kind)];
        return cell;
    }

    bool m_sideBySide;
    int m_digits;
    QString m_file;
    int m_oldLine = 0;
    bool m_marksCrLf = false;
};

void DiffView::setDiff(const Diff &diff, bool sideBySide)
{
    const int digits = digitsOfLineNumbers(diff);
    Builder builder(sideBySide, digits);
    builder.rows.reserve(mostRowsOf(diff));
    for (const FileDiff &file : diff.files)
        builder.add(file);
    m_files = builder.files;
    m_oldLines = builder.oldLines;
    m_stretches = builder.stretches;
    setRows(std::move(builder.rows), digits + 2);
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

} // namespace dwb
