#include "scoring/leaks.h"

#include <QRegularExpression>
#include <QSet>

#include <algorithm>

namespace dwb {
namespace {

QStringList capturesOf(const QRegularExpression &pattern, const QString &text)
{
    QStringList found;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text))
        found << match.captured(match.lastCapturedIndex());
    return found;
}

QSet<QString> setOf(const QStringList &texts)
{
    return {texts.begin(), texts.end()};
}

// The functions and classes that the patch adds, removes, or makes a change in.
QSet<QString> changedDefinitions(const QString &patch)
{
    static const QRegularExpression definition(
        R"(\b(?:def|class|function|fn|func|struct)\s+(\w{3,})\s*[(:{<])");
    static const QRegularExpression change(R"(\A(\+(?!\+\+ )|-(?!-- )))");
    QSet<QString> changed;
    QString latest;
    for (const QString &line : patch.split('\n')) {
        if (const QString name = definition.match(line).captured(1); !name.isEmpty() || line.startsWith("@@"))
            latest = name;
        if (line.contains(change))
            changed << latest;
    }
    return changed;
}

// What the two patches and the failing tests spell out.
struct Secrets
{
    explicit Secrets(const Task &task);

    QStringList paths;
    QSet<QString> names;
    QSet<QString> definedNames;
    QSet<QString> numbers;
    QStringList strings;
};

Secrets::Secrets(const Task &task)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    static const QRegularExpression path(R"(^(?:---|\+\+\+) [ab]/([^\t\r\n]+))", byLine);
    static const QRegularExpression added(R"(^\+(?!\+\+ )(?!\s*(?:#|//))(.*))", byLine);
    static const QRegularExpression removed(R"(^-(?!-- )(?!\s*(?:#|//))(.*))", byLine);
    static const QRegularExpression scope(R"(^@@[^@\n]*@@(.*))", byLine);
    static const QRegularExpression name(R"(\b[A-Za-z_]\w*)");
    static const QRegularExpression number(R"((?<![\w.])\d+(?:\.\d+)*(?!\w))");
    static const QRegularExpression string(R"re("([^"\n]*)"|(?<!\w)'([^'\n]*)')re");
    const QString patches = task.goldPatch + '\n' + task.testPatch;
    const QString newLines = capturesOf(added, patches).join('\n');
    const QString fix = (capturesOf(added, task.goldPatch) + capturesOf(removed, task.goldPatch)
                         + capturesOf(scope, task.goldPatch))
                            .join('\n');
    paths = capturesOf(path, patches);
    names = setOf(capturesOf(name, QStringList{fix, newLines, task.failToPass.join('\n')}.join('\n')));
    definedNames = changedDefinitions(task.goldPatch);
    numbers = setOf(capturesOf(number, newLines));
    // A test's strings are full of everyday words. A single word counts only if the fix brings it in.
    const QSet<QString> ofFix = setOf(capturesOf(string, capturesOf(added, task.goldPatch).join('\n')))
                                - setOf(capturesOf(string, capturesOf(removed, task.goldPatch).join('\n')));
    strings = capturesOf(string, newLines);
    strings.removeIf([&](const QString &text) {
        static const QRegularExpression word(R"(\A\W*\p{L}*\W*\z)");
        return text.trimmed().size() < 4 || (text.contains(word) && !ofFix.contains(text));
    });
    strings.removeDuplicates();
}

bool looksLikeCode(const QRegularExpressionMatch &word, const QString &message)
{
    static const QRegularExpression spelling(R"(_|[a-z][A-Z]|[A-Z]{2}[a-z]{2})");
    static const QRegularExpression after(R"(\A(?:[(`=]|\.\w))");
    static const QRegularExpression before(R"((?:`|\w\.)\z)");
    const qsizetype start = word.capturedStart();
    return word.captured().contains(spelling) || message.mid(word.capturedEnd(), 2).contains(after)
           || message.left(start).right(2).contains(before);
}

bool holdsWhole(const QString &message, const QString &text)
{
    return message.contains(text)
           && message.contains(QRegularExpression("(?<!\\w)" + QRegularExpression::escape(text) + "(?!\\w)"));
}

} // namespace

QList<Leak> leaksIn(const QString &message, const Task &task)
{
    static const QRegularExpression path(R"([\w.-]*\w(?:/[\w.-]*\w)+|[\w-]+\.\w{1,4}\b)");
    static const QRegularExpression word(R"(\b[A-Za-z_]\w{2,})");
    static const QRegularExpression number(R"((?<![\w.])(?:\d+(?:\.\d+)+|\d{2,})(?!\w))");
    const Secrets secrets(task);
    QList<Leak> leaks;
    const auto add = [&](Leak::Kind kind, const QString &text) {
        if (std::ranges::none_of(leaks, [&](const Leak &leak) { return holdsWhole(leak.text, text); }))
            leaks.append({kind, text});
    };
    for (const QString &named : capturesOf(path, message)) {
        if (std::ranges::any_of(secrets.paths, [&](const QString &changed) {
                return ('/' + changed + '/').contains('/' + named + '/') || named.endsWith('/' + changed);
            }))
            add(Leak::Kind::Path, named);
    }
    const QStringList project = task.repo.toLower().split('/');
    for (const QRegularExpressionMatch &match : word.globalMatch(message)) {
        const QString name = match.captured();
        if (!project.contains(name.toLower())
            && (secrets.definedNames.contains(name)
                || (secrets.names.contains(name) && looksLikeCode(match, message))))
            add(Leak::Kind::Name, name);
    }
    for (const QString &text : secrets.strings) {
        if (!project.contains(text.toLower()) && holdsWhole(message, text.trimmed()))
            add(Leak::Kind::Value, text.trimmed());
    }
    for (const QString &text : capturesOf(number, message)) {
        if (secrets.numbers.contains(text))
            add(Leak::Kind::Value, text);
    }
    return leaks;
}

QStringList fixLeaksIn(const QString &issue, const Task &task)
{
    constexpr auto byLine = QRegularExpression::MultilineOption;
    constexpr qsizetype shortestLine = 16;
    static const QRegularExpression path(R"(^\+\+\+ b/([^\t\r\n]+))", byLine);
    static const QRegularExpression prose(R"(\.(md|rst|txt|adoc)\z|\A[^.]*\z)");
    static const QRegularExpression added(R"(^\+(?!\+\+ )(?!\s*(?:#|//))(.*))", byLine);
    static const QRegularExpression earlier(R"(^(?:[ @]|-(?!-- ))(.*))", byLine);
    static const QRegularExpression code(R"([=({\[])");
    static const QRegularExpression name(R"(\b(?!__)(?:\w*_\w+|[a-z]+[A-Z]\w*))");
    const QString text = issue.simplified();
    const QString known = (task.testPatch + capturesOf(earlier, task.goldPatch).join('\n')).simplified();
    QStringList secrets;
    for (const QString &diff : task.goldPatch.split("\ndiff --git ")) {
        const QString file = path.match(diff).captured(1);
        // A change log says what has changed for users, as an issue does.
        if (file.contains(prose))
            continue;
        const QString fileName = file.section('/', -1);
        if (text.contains(fileName) && !task.testPatch.contains(fileName))
            secrets << fileName;
        for (const QString &line : capturesOf(added, diff)) {
            if (line.simplified().size() >= shortestLine && line.contains(code))
                secrets << line.simplified();
            secrets << capturesOf(name, line);
        }
    }
    secrets.removeDuplicates();
    secrets.removeIf(
        [&](const QString &secret) { return !holdsWhole(text, secret) || holdsWhole(known, secret); });
    return secrets;
}

} // namespace dwb
