#include "reading/issue_markdown.h"

#include "base/tr.h"

#include <QRegularExpression>
#include <QStringList>

namespace dwb {
namespace {

bool isTitle(const QString &line)
{
    constexpr qsizetype longest = 200;
    static const QRegularExpression markup(R"(\A(\s|[#>*+-]+ |```|~~~|\d+\. ))");
    return !line.isEmpty() && line.size() <= longest && !line.contains(markup);
}

bool startsCode(const QString &line)
{
    static const QRegularExpression code(
        R"(\A(>>> |\$ |In \[\d+\]: |Traceback \(most|diff --git |from [\w.]+ import |import [\w.]+( as \w+)?\z|)"
        R"(class \w+(\(.*\))?:|(async )?def \w+\(|@\w+[.(]|[\w.]+ = \S|[\w.]+\((.*[(),])?\z))");
    return line.contains(code);
}

bool continuesCode(const QString &line, const QString &before)
{
    static const QRegularExpression code(
        R"(\A(\s+\S|[\])}]|\.\.\.|@|[\w.]+(Error|Exception|Warning)\b|(if|for|with|try|else|except)\b.*:\z))");
    const bool isOutput = before.startsWith(">>> ") && !line.isEmpty();
    const bool isOfDiff = line.startsWith('+') || line.startsWith("--- ") || line.startsWith("index ");
    return isOutput || isOfDiff || startsCode(line) || line.contains(code);
}

// After its last line.
qsizetype endOfCode(const QStringList &lines, qsizetype first)
{
    const bool isDiff = lines[first].startsWith("diff ");
    qsizetype end = first + 1;
    for (qsizetype index = end; index < lines.size(); ++index) {
        if (continuesCode(lines[index], lines[index - 1]) || (isDiff && lines[index].startsWith('-')))
            end = index + 1;
        else if (!lines[index].trimmed().isEmpty())
            break;
    }
    return end;
}

// Takes out the comments that stand as paragraphs of their own, and gives their lines. Others may be code.
QStringList takeComments(QStringList &lines)
{
    QStringList kept;
    QStringList comments;
    bool isFenced = false;
    for (qsizetype index = 0; index < lines.size(); ++index) {
        const QString &line = lines[index];
        if (line.trimmed().startsWith("```") || line.trimmed().startsWith("~~~"))
            isFenced = !isFenced;
        const bool startsParagraph =
            kept.size() < 2 || kept.last().trimmed().isEmpty() || kept.last().startsWith('#');
        if (isFenced || !startsParagraph || !line.startsWith("<!--")) {
            kept << line;
            continue;
        }
        qsizetype last = index;
        while (last + 1 < lines.size() && !lines[last].contains("-->"))
            ++last;
        const QStringList block = lines.sliced(index, last + 1 - index);
        if (const QString text = block.join('\n').trimmed().sliced(4);
            text.endsWith("-->") && text.count("-->") == 1)
            comments << text.chopped(3).trimmed().split('\n') << QString();
        else
            kept << block;
        index = last;
    }
    lines = kept;
    return comments;
}

} // namespace

QString markdownOfIssue(const QString &issue)
{
    QStringList lines = QString(issue).remove('\r').split('\n');
    const QStringList comments = takeComments(lines);
    // Whoever has fenced some code has fenced all that they meant to.
    const bool hasFences = issue.contains("```") || issue.contains("~~~");
    QStringList shown;
    if (issue.trimmed().contains('\n') && isTitle(lines.value(0)))
        shown << "# " + lines.takeFirst() << QString();
    for (qsizetype index = 0; index < lines.size();) {
        if (hasFences || !startsCode(lines[index])) {
            shown << lines[index++];
            continue;
        }
        const qsizetype end = endOfCode(lines, index);
        shown << (lines[index].startsWith("diff ") ? "```diff" : "```python")
              << lines.sliced(index, end - index) << "```";
        index = end;
    }
    if (!comments.isEmpty())
        shown << QString() << "### " + Tr::tr("Comments that the tracker hides");
    for (const QString &line : comments)
        shown << "> " + line;
    return shown.join('\n');
}

} // namespace dwb
