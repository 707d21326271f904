#include "formats/experiment/prompt_folder.h"

#include "base/files.h"
#include "base/json.h"
#include "core/experiment.h"
#include "core/writing_profile.h"

#include <QDir>

namespace dwb {

namespace {

bool isSchema(const QString &path)
{
    return path.startsWith("judge/schema-");
}

// A built-in schema describes the built-in form of an answer, and would force it on a judge that is asked for
// another.
void dropSchemasOfEditedForms(Prompts &prompts)
{
    const QMap<QString, QString> builtIn = builtInPrompts().files;
    for (const QString &path : builtIn.keys()) {
        const QString form = QString(path).replace("schema-", "answer-").replace(".json", ".md");
        if (isSchema(path) && prompts.files[path] == builtIn[path] && prompts.files[form] != builtIn[form])
            prompts.files.remove(path);
    }
}

Result<void> checkPrompt(const QString &folder, const QString &path, const QString &text)
{
    const QString file = QDir(folder).filePath(path);
    if (text.trimmed().isEmpty())
        return badInput(Tr::tr("%1 is empty."), file);
    if (path == "user/system.md" && !text.contains("{{issue}}"))
        return badInput(Tr::tr("%1 lacks {{issue}}, so the simulated user would know nothing."), file);
    for (const auto &[needy, placeholder] : {std::pair("judge/fence.md", "{{record}}"),
                                             {"first-message/draft.md", "{{title}}"},
                                             {"issue/draft.md", "{{patch}}"},
                                             {"facts/split.md", "{{issue}}"},
                                             {"variants/known-facts.md", "{{facts}}"},
                                             {"variants/late-facts.md", "{{facts}}"},
                                             {"variants/false-beliefs.md", "{{beliefs}}"},
                                             {"variants/review-request.md", "{{message}}"},
                                             {"variants/review-changes.md", "{{diff}}"},
                                             {"variants/pick-for-answer.md", "{{facts}}"},
                                             {"variants/pick-for-review.md", "{{facts}}"},
                                             {"acp/first-prompt.md", "{{first_message}}"},
                                             {"command/first-prompt.md", "{{first_message}}"},
                                             {"first-message/revise.md", "{{draft}}"}}) {
        if (path == needy && !text.contains(placeholder))
            return badInput(Tr::tr("%1 lacks %2, so the model would have nothing to work on."), file,
                            placeholder);
    }
    if (isSchema(path) && !DWB_TRY(at(file, parseJson(text.toUtf8()))).isObject())
        return badInput(Tr::tr("%1 must be a JSON schema."), file);
    if (path == writingProfilePath)
        DWB_TRY(at(file, parseWritingProfile(text)));
    if (path == "variants/habits.json")
        DWB_TRY(at(file, parseJson(text.toUtf8())));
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
    dropSchemasOfEditedForms(prompts);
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

Prompts inRubricEdition(Prompts prompts, std::optional<int> edition)
{
    if (edition.value_or(latestRubricEdition) == latestRubricEdition)
        return prompts;
    const QMap<QString, QString> latest = builtInPrompts().files;
    // Its folder holds the texts that differ from the latest, and it had no schemas.
    const auto earlier =
        readTextTree(withArgs(":/editions/%1", edition.value_or(0))).value_or(QMap<QString, QString>());
    for (const auto &[path, text] : latest.asKeyValueRange()) {
        if (prompts.files.value(path) != text)
            continue;
        if (isSchema(path))
            prompts.files.remove(path);
        else if (earlier.contains(path))
            prompts.files[path] = earlier[path];
    }
    return prompts;
}

bool isPromptFile(const QString &agent)
{
    return agent.endsWith(".md");
}

Result<QString> addPromptFile(Prompts &prompts, const QString &path)
{
    const QFileInfo file(path);
    QString name = file.completeBaseName();
    if (name.isEmpty() || isCalibration(name) || builtInPrompts().namesIn("agents").contains(name))
        return badInput(Tr::tr("%1 would pass for a built-in scaffold. Give the file another name."), path);
    // Its text is sent to a model, so someone else's experiment must not reach any other file by a link.
    if (file.exists() && !isPromptFile(file.canonicalFilePath()))
        return badInput(Tr::tr("%1 is a link to a file that is no Markdown."), path);
    const QString text = QString::fromUtf8(DWB_TRY(readTextFile(path))).replace("\r\n", "\n");
    DWB_TRY(checkPrompt({}, path, text));
    prompts.files["agents/" + name + ".md"] = text;
    return name;
}

} // namespace dwb
