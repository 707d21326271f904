#include "upkeep/example.h"

#include "base/files.h"
#include "upkeep/workspaces.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace dwb {
namespace {

constexpr QLatin1String exampleFolderPrefix("dialogue-workbench-example-");

// The members go in reverse order, so the workspace is closed before its folder is removed.
struct ExampleCopy
{
    QTemporaryDir folder{QDir::temp().filePath(exampleFolderPrefix + QString("XXXXXX"))};
    std::shared_ptr<Workspace> workspace;
};

} // namespace

Result<std::shared_ptr<Workspace>> openExample()
{
    const auto copy = std::make_shared<ExampleCopy>();
    if (!copy->folder.isValid())
        return badInput(Tr::tr("The example needs a temporary folder: %1"), copy->folder.errorString());
    const QString path = copy->folder.filePath("example.dwb");
    const QByteArray content = DWB_TRY(readFile(":/example/example.dwb"));
    DWB_TRY(writeFile(path, content));
    copy->workspace = DWB_TRY(openWorkspace(path));
    return std::shared_ptr<Workspace>(copy, copy->workspace.get());
}

bool isExample(const QString &workspacePath)
{
    return QFileInfo(workspacePath).dir().dirName().startsWith(exampleFolderPrefix);
}

Result<void> checkNotExample(const Workspace &workspace)
{
    if (isExample(workspace.path()))
        return badInput(Tr::tr("This is the example, which keeps nothing. Do that in your own workspace."));
    return {};
}

ExampleOpening exampleOpening()
{
    const QJsonObject opening =
        QJsonDocument::fromJson(resourceText("example/opening.json").toUtf8()).object();
    return {opening["run"].toString(), opening["task"].toString(),
            opening["messages"].toVariant().toStringList()};
}

} // namespace dwb
