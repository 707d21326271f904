#include "formats/prompt_folder.h"

#include "core/files.h"
#include "formats/json.h"

#include <QDir>

namespace dwb {

Result<Prompts> readPrompts(const QString &folder)
{
    Prompts prompts{DWB_TRY(readTextTree(":/prompts"))};
    const auto edited = DWB_TRY(readTextTree(folder));
    for (const auto &[path, text] : edited.asKeyValueRange()) {
        if (!path.endsWith(".md") && !prompts.files.contains(path))
            continue; // An editor's backup, say.
        if (text.trimmed().isEmpty())
            return badInput(Tr::tr("%1 is empty."), QDir(folder).filePath(path));
        prompts.files[path] = QString(text).replace("\r\n", "\n");
    }
    if (!prompts.files["user/system.md"].contains("{{issue}}"))
        return badInput(Tr::tr("%1 lacks {{issue}}, so the simulated user would know nothing."),
                        QDir(folder).filePath("user/system.md"));
    const QString toolsPath = QDir(folder).filePath("tools.json");
    if (!DWB_TRY(at(toolsPath, parseJson(prompts.files["tools.json"].toUtf8()))).isArray())
        return badInput(Tr::tr("%1 must be a list of tools."), toolsPath);
    return prompts;
}

Result<void> copyBuiltInPrompts(const QString &folder)
{
    const auto builtIn = DWB_TRY(readTextTree(":/prompts"));
    for (const auto &[path, text] : builtIn.asKeyValueRange()) {
        if (const QString copy = QDir(folder).filePath(path); !QFile::exists(copy))
            DWB_TRY(writeFile(copy, text.toUtf8()));
    }
    return {};
}

} // namespace dwb
