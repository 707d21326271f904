#include "formats/diff.h"

#include "base/result.h"

#include <QRegularExpression>

namespace dwb {
namespace {

using Change = FileDiff::Change;
using Kind = DiffLine::Kind;

// git writes a path with unusual bytes as a C string.
QString unquoted(QStringView path)
{
    if (path.size() < 2 || !path.startsWith('"') || !path.endsWith('"'))
        return path.toString();
    const QByteArray quoted = path.sliced(1).chopped(1).toUtf8();
    QByteArray bytes;
    for (qsizetype index = 0; index < quoted.size(); ++index) {
        const bool isEscaped = quoted[index] == '\\' && index + 1 < quoted.size();
        index += isEscaped ? 1 : 0;
        if (!isEscaped) {
            bytes += quoted[index];
        } else if (quoted[index] >= '0' && quoted[index] <= '3') {
            bytes += static_cast<char>(quoted.mid(index, 3).toInt(nullptr, 8));
            index += 2;
        } else {
            const qsizetype control = QByteArrayView("abtnvfr").indexOf(quoted[index]);
            bytes += control < 0 ? quoted[index] : static_cast<char>('\a' + control);
        }
    }
    return QString::fromUtf8(bytes);
}

// Empty for /dev/null. A date may follow a tab.
QString pathIn(QStringView field)
{
    const QString path = unquoted(field.left(field.indexOf('\t')).trimmed());
    if (path == "/dev/null")
        return {};
    return path.startsWith("a/") || path.startsWith("b/") ? path.mid(2) : path;
}

class Parser
{
public:
    explicit Parser(const QString &text) : m_lines(QStringView(text).split('\n'))
    {
        if (m_lines.last().isEmpty())
            m_lines.removeLast();
    }

    Diff parse()
    {
        while (m_next < m_lines.size()) {
            const QStringView line = m_lines[m_next++].trimmed();
            if (m_lines[m_next - 1].startsWith(u"diff --git "))
                beginGitFile(line.mid(11));
            else if (isFileHeader(m_next - 1))
                readPaths(line.mid(4), m_lines[m_next++].mid(4));
            else if (m_lines[m_next - 1].startsWith(u"@@"))
                readHunk(line);
            else if (m_isInGitHeader && !line.startsWith('+') && !line.startsWith('-'))
                readGitHeader(line);
            else
                passOver(m_lines[m_next - 1]);
        }
        if (m_diff.files.isEmpty()
            && std::ranges::any_of(m_lines, [](QStringView line) { return !line.trimmed().isEmpty(); })
            && m_diff.problem.isEmpty())
            m_diff.problem = Tr::tr("It names no file, so it is no unified diff.");
        return m_diff;
    }

private:
    bool isFileHeader(qsizetype index) const
    {
        return m_lines[index].startsWith(u"--- ") && m_lines.value(index + 1).startsWith(u"+++ ");
    }

    void complain(const QString &problem)
    {
        if (m_diff.problem.isEmpty())
            m_diff.problem = withArgs(Tr::tr("Line %1: %2"), m_next, problem);
    }

    // A changed line here would be hidden from the reader. "-- " starts a mail's signature.
    void passOver(QStringView line)
    {
        m_isInFile = m_isInFile && line.trimmed() != u"--";
        if (m_isInFile && (line.startsWith('+') || line.startsWith('-')))
            complain(Tr::tr(
                "this changed line is in no hunk, or beyond the length that its hunk's header gives."));
    }

    void beginGitFile(QStringView paths)
    {
        // Paths may hold spaces. Unless further headers say otherwise, the two are the same.
        const QString path = pathIn(paths.mid(paths.size() / 2));
        m_diff.files.append({.oldPath = path, .path = path});
        m_isInGitHeader = m_isInFile = true;
    }

    void readGitHeader(QStringView line)
    {
        FileDiff &file = m_diff.files.last();
        if (line.startsWith(u"new file mode")) {
            file.change = Change::Added;
        } else if (line.startsWith(u"deleted file mode")) {
            file.change = Change::Deleted;
        } else if (line.startsWith(u"old mode ") || line.startsWith(u"new mode ")) {
            (line.startsWith('o') ? file.oldMode : file.newMode) = line.sliced(9).toString();
        } else if (line.startsWith(u"rename from ") || line.startsWith(u"copy from ")) {
            file.change = line.startsWith('r') ? Change::Renamed : Change::Copied;
            file.oldPath = unquoted(line.sliced(line.indexOf(u"from ") + 5));
        } else if (line.startsWith(u"rename to ") || line.startsWith(u"copy to ")) {
            file.path = unquoted(line.sliced(line.indexOf(u"to ") + 3));
        } else if (line == u"GIT binary patch" || line.startsWith(u"Binary files ")) {
            file.isBinary = true;
            m_isInGitHeader = false;
        }
    }

    void readPaths(QStringView before, QStringView after)
    {
        if (!m_isInGitHeader)
            m_diff.files.emplaceBack();
        m_isInGitHeader = false;
        m_isInFile = true;
        FileDiff &file = m_diff.files.last();
        const QString oldPath = pathIn(before);
        const QString newPath = pathIn(after);
        file.oldPath = oldPath.isEmpty() ? newPath : oldPath;
        file.path = newPath.isEmpty() ? oldPath : newPath;
        if (oldPath.isEmpty() || newPath.isEmpty())
            file.change = oldPath.isEmpty() ? Change::Added : Change::Deleted;
    }

    void readHunk(QStringView header)
    {
        static const QRegularExpression ranges(
            R"(\A@@ -(\d{1,9})(?:,(\d{1,9}))? \+(\d{1,9})(?:,(\d{1,9}))? @@)");
        const QRegularExpressionMatch match = ranges.match(header.toString());
        if (m_diff.files.isEmpty() || !match.hasMatch()) {
            complain(match.hasMatch() ? Tr::tr("this hunk belongs to no file.")
                                      : Tr::tr("this hunk's header lacks its line numbers."));
            return;
        }
        const auto number = [&](int group) {
            return match.hasCaptured(group) ? match.captured(group).toInt() : 1;
        };
        FileDiff &file = m_diff.files.last();
        m_isInGitHeader = false;
        readLines(file, file.hunks.emplaceBack(Hunk{header.toString()}), {number(1), number(2)},
                  {number(3), number(4)});
    }

    struct Side
    {
        int number = 0;
        int left = 0;
    };

    void readLines(FileDiff &file, Hunk &hunk, Side before, Side after)
    {
        for (; m_next < m_lines.size(); ++m_next) {
            const QStringView raw = m_lines[m_next];
            if (raw.startsWith('\\') && !hunk.lines.isEmpty()) {
                hunk.lines.last().lacksNewline = true;
                continue;
            }
            // Editors strip the space of an empty line.
            const QStringView line = raw.endsWith('\r') ? raw.chopped(1) : raw;
            const QChar sign = line.isEmpty() ? ' ' : line.front();
            const bool isOld = sign == ' ' || sign == '-';
            const bool isNew = sign == ' ' || sign == '+';
            if ((!isOld && !isNew) || (isOld && before.left == 0) || (isNew && after.left == 0))
                break;
            const Kind changed = isNew ? Kind::Added : Kind::Removed;
            hunk.lines.append({isOld && isNew ? Kind::Context : changed, line.mid(1).toString(),
                               isOld ? before.number++ : 0, isNew ? after.number++ : 0,
                               line.size() < raw.size()});
            before.left -= isOld ? 1 : 0;
            after.left -= isNew ? 1 : 0;
            file.added += isOld ? 0 : 1;
            file.removed += isNew ? 0 : 1;
        }
        // Trimming a patch takes its last empty lines of context, and `patch` still applies it.
        const bool wasTrimmed = m_next == m_lines.size() && before.left == after.left && before.left <= 3;
        if ((before.left > 0 || after.left > 0) && !wasTrimmed)
            complain(Tr::tr("the hunk that ends here has fewer lines than its header says."));
    }

    QList<QStringView> m_lines;
    qsizetype m_next = 0;
    bool m_isInGitHeader = false;
    bool m_isInFile = false;
    Diff m_diff;
};

} // namespace

Diff parseDiff(const QString &text)
{
    return Parser(text).parse();
}

} // namespace dwb
