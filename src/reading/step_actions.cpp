#include "reading/step_actions.h"

#include "reading/shell_words.h"

namespace dwb {
namespace {

using ActionKind = StepAction::Kind;
using Actions = QList<StepAction>;

bool isOneOf(const QString &word, std::initializer_list<const char *> choices)
{
    return std::ranges::any_of(choices, [&](const char *choice) { return word == QLatin1String(choice); });
}

bool holdsAnyOf(const QString &text, std::initializer_list<const char *> parts)
{
    return std::ranges::any_of(parts, [&](const char *part) { return text.contains(QLatin1String(part)); });
}

bool isOptionOrNumber(const QString &word)
{
    return word.isEmpty() || word.startsWith('-') || word.startsWith('+')
           || std::ranges::all_of(word, [](QChar letter) { return letter.isDigit(); });
}

// Leaves out what stands before the program, as in "LANG=C timeout 60 pytest".
QStringList withoutWrappers(QStringList words)
{
    const auto wraps = [](const QString &word) {
        return word.contains('=') || isOptionOrNumber(word)
               || isOneOf(word, {"sudo", "env", "time", "timeout", "nohup", "xargs", "uv", "poetry", "npx",
                                 "run", "if", "then", "else", "do", "!", "{"});
    };
    words.erase(words.cbegin(), std::find_if_not(words.cbegin(), words.cend(), wraps));
    return words;
}

Actions onFiles(ActionKind kind, const QStringList &files)
{
    Actions actions;
    for (const QString &file : files)
        actions.append({kind, file});
    return actions.isEmpty() ? Actions{{kind}} : actions;
}

bool namesTests(const QString &path)
{
    const QString name = path.section('/', -1);
    return name.startsWith("test_") || name.endsWith("_test.py")
           || isOneOf(name.section('.', 0, 0),
                      {"test", "tests", "runtests", "run_tests", "pytest", "unittest", "nosetests", "tox",
                       "ctest", "jest", "vitest", "rspec"});
}

Actions actionsOfInterpreter(const ShellCommand &command, const QStringList &operands)
{
    const QString program =
        command.hereDocument + (command.words.contains("-c") ? operands.value(0) : QString());
    if (holdsAnyOf(program, {".write(", ".write_text(", ".writelines("}))
        return {{ActionKind::Edit}};
    const bool isTest = program.isEmpty() && (namesTests(operands.value(0)) || operands.value(1) == "test");
    return {{isTest ? ActionKind::Test : ActionKind::Run}};
}

Actions actionsOfGit(const QString &verb)
{
    if (verb == "grep")
        return {{ActionKind::Search}};
    if (verb == "ls-files")
        return {{ActionKind::List}};
    if (isOneOf(verb, {"diff", "show", "log", "status", "blame"}))
        return {{ActionKind::Read}};
    return {{isOneOf(verb, {"apply", "restore"}) ? ActionKind::Edit : ActionKind::Run}};
}

// The first operand of sed, awk and perl is their script.
Actions actionsOfStreamEditor(const QString &program, const ShellCommand &command,
                              const QStringList &operands)
{
    const bool isInPlace = std::ranges::any_of(command.words, [](const QString &word) {
        return word.startsWith("-i") || word.startsWith("--in-place")
               || isOneOf(word, {"-pi", "-0pi", "-Ei"});
    });
    const QStringList file = operands.size() > 1 ? QStringList{operands.last()} : QStringList();
    if (isInPlace)
        return onFiles(ActionKind::Edit, file);
    if (command.isPipedInto)
        return {};
    return program == "perl" ? Actions{{ActionKind::Run}} : onFiles(ActionKind::Read, file);
}

// Empty for what only prepares or filters, such as cd, or head after a pipe.
Actions actionsOf(const ShellCommand &command)
{
    QStringList operands = withoutWrappers(command.words);
    if (operands.isEmpty())
        return {};
    const QString path = operands.takeFirst();
    const QString program = path.section('/', -1);
    operands.removeIf(isOptionOrNumber);

    const bool writesFile = !command.outputFile.isEmpty() && !command.outputFile.startsWith("/dev/");
    if (writesFile && isOneOf(program, {"cat", "echo", "printf"}))
        return {{ActionKind::Edit, command.outputFile}};
    if (program == "tee" && !command.hereDocument.isEmpty())
        return onFiles(ActionKind::Edit, operands);
    if (isOneOf(program, {"sed", "awk", "perl"}))
        return actionsOfStreamEditor(program, command, operands);
    if (isOneOf(program, {"patch", "apply_patch", "applypatch", "edit", "insert"}))
        return {{ActionKind::Edit}};
    if (program.startsWith("python") || isOneOf(program, {"node", "ruby", "bash", "sh"}))
        return actionsOfInterpreter(command, operands);
    if (program == "git")
        return actionsOfGit(operands.value(0));
    if (command.isPipedInto
        || isOneOf(program, {"cd", "pwd", "echo", "printf", "export", "set", "source", ".", "true", "test",
                             "[", "[[", "for", "while", "done", "fi", "}"}))
        return {};
    if (program == "str_replace_editor")
        return {{operands.value(0) == "view" ? ActionKind::Read : ActionKind::Edit, operands.value(1)}};
    if (program == "create")
        return onFiles(ActionKind::Edit, operands);
    if (isOneOf(program, {"cat", "nl", "head", "tail", "less", "more", "open"}))
        return onFiles(ActionKind::Read, operands);
    if (isOneOf(program, {"goto", "scroll_up", "scroll_down"}))
        return {{ActionKind::Read}};
    if (isOneOf(program, {"grep", "egrep", "rg", "ag", "find", "find_file", "search_dir", "search_file"}))
        return {{ActionKind::Search}};
    if (isOneOf(program, {"ls", "tree", "wc"}))
        return {{ActionKind::List}};
    const bool isBuildTool =
        isOneOf(program, {"make", "npm", "yarn", "pnpm", "go", "cargo", "mvn", "gradlew"});
    const bool isTest = namesTests(path) || (isBuildTool && operands.contains("test"));
    return {{isTest ? ActionKind::Test : ActionKind::Run}};
}

} // namespace

QList<StepAction> actionsOfScript(const QString &script)
{
    Actions actions;
    for (const ShellCommand &command : shellCommandsOf(script))
        actions << actionsOf(command);
    return actions.isEmpty() ? Actions{{ActionKind::Run}} : actions;
}

QList<StepAction> actionsOfTool(const QString &name, const QJsonObject &arguments)
{
    const QString file = arguments["path"].toString(arguments["file_path"].toString());
    const QString tool = name.toLower();
    if (arguments["command"] == "view" || holdsAnyOf(tool, {"read", "view"}))
        return {{ActionKind::Read, file}};
    if (holdsAnyOf(tool, {"edit", "replace", "patch"}) || (tool.contains("write") && !file.isEmpty()))
        return {{ActionKind::Edit, file}};
    if (holdsAnyOf(tool, {"search", "grep", "glob", "find"}))
        return {{ActionKind::Search}};
    return {{tool == "ls" || tool.startsWith("list") ? ActionKind::List : ActionKind::Run}};
}

StepAction::Kind mainKindOf(const QList<StepAction> &actions)
{
    return actions.isEmpty() ? ActionKind::Run : std::ranges::max(actions, {}, &StepAction::kind).kind;
}

} // namespace dwb
