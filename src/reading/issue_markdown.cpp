#include "reading/issue_markdown.h"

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

} // namespace

QString markdownOfIssue(const QString &issue)
{
    QStringList lines = QString(issue).remove('\r').split('\n');
    // Whoever has fenced some code has fenced all that they meant to.
    const bool hasFences = issue.contains("```") || issue.contains("~~~");
    QStringList shown;
    if (issue.trimmed().contains('\n') && isTitle(lines.first()))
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
    return shown.join('\n');
}

} // namespace dwb
