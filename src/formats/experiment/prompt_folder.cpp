#include "formats/experiment/prompt_folder.h"

#include "base/files.h"
#include "base/json.h"

#include <QDir>

namespace dwb {

namespace {

Result<void> checkPrompt(const QString &folder, const QString &path, const QString &text)
{
    const QString file = QDir(folder).filePath(path);
    if (text.trimmed().isEmpty())
        return badInput(Tr::tr("%1 is empty."), file);
    if (path == "user/system.md" && !text.contains("{{issue}}"))
        return badInput(Tr::tr("%1 lacks {{issue}}, so the simulated user would know nothing."), file);
    for (const auto &[needy, placeholder] : {std::pair("judge/fence.md", "{{record}}"),
                                             {"first-message/draft.md", "{{title}}"},
                                             {"facts/split.md", "{{issue}}"},
                                             {"variants/known-facts.md", "{{facts}}"},
                                             {"acp/first-prompt.md", "{{first_message}}"},
                                             {"first-message/revise.md", "{{draft}}"}}) {
        if (path == needy && !text.contains(placeholder))
            return badInput(Tr::tr("%1 lacks %2, so the model would have nothing to work on."), file,
                            placeholder);
    }
    if (path == "tools.json" && !DWB_TRY(at(file, parseJson(text.toUtf8()))).isArray())
        return badInput(Tr::tr("%1 must be a list of tools."), file);
    return {};
}

} // namespace

Prompts builtInPrompts()
{
    return {readTextTree(":/prompts").value_or(QMap<QString, QString>())};
}

Result<Prompts> readUncheckedPrompts(const QString &folder)
{
    Prompts prompts = builtInPrompts();
    // Any other file is somebody's note or an editor's backup, and must not stand in the way.
    const auto isPrompt = [&](const QString &path) {
        const bool isBesideOthers = path.contains('/') && !prompts.namesIn(path.section('/', 0, 0)).isEmpty();
        return prompts.files.contains(path) || (isBesideOthers && path.endsWith(".md"));
    };
    const auto edited = DWB_TRY(readTextTree(folder, isPrompt));
    for (const auto &[path, text] : edited.asKeyValueRange())
        prompts.files[path] = QString(text).replace("\r\n", "\n");
    return prompts;
}

Result<Prompts> readPrompts(const QString &folder)
{
    Prompts prompts = DWB_TRY(readUncheckedPrompts(folder));
    for (const auto &[path, text] : prompts.files.asKeyValueRange())
        DWB_TRY(checkPrompt(folder, path, text));
    return prompts;
}

Result<void> savePrompt(const QString &folder, const QString &path, const QString &text)
{
    DWB_TRY(checkPrompt(folder, path, text));
    return writeFile(QDir(folder).filePath(path), text.toUtf8());
}

Result<void> removePrompt(const QString &folder, const QString &path)
{
    if (QFile file(QDir(folder).filePath(path)); file.exists() && !file.remove())
        return badInput(Tr::tr("Cannot remove %1: %2"), file.fileName(), file.errorString());
    return {};
}

Result<void> copyBuiltInPrompts(const QString &folder)
{
    const auto builtIn = builtInPrompts().files;
    for (const auto &[path, text] : builtIn.asKeyValueRange()) {
        if (const QString copy = QDir(folder).filePath(path); !QFile::exists(copy))
            DWB_TRY(writeFile(copy, text.toUtf8()));
    }
    return {};
}

} // namespace dwb
