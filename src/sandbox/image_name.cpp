#include "sandbox/image_name.h"

#include "base/json.h"
#include "base/text.h"
#include "core/task_columns.h"

#include <QRegularExpression>

namespace dwb {

bool isBuiltHere(const Task &task)
{
    return task.image().isEmpty() && hasOwnImage(task);
}

Result<QString> imageOf(const Task &task)
{
    static const QRegularExpression valid(
        R"(\A[a-z0-9][a-z0-9._-]*(:[0-9]+)?(/[a-z0-9][a-z0-9._-]*)*(:\w[\w.-]*)?(@sha256:[0-9a-f]{64})?\z)");
    QString image = task.image().trimmed();
    if (isBuiltHere(task))
        image = "localhost/dwb-task:"
                + sha256(compactJson(task.otherColumns[taskColumn::imageFiles].toObject())).left(24);
    else if (image.isEmpty())
        image = "swebench/sweb.eval.x86_64." + task.id.toLower().replace("__", "_1776_") + ":latest";
    if (!image.contains(valid))
        return badInput(Tr::tr("\"%1\" is not the name of an image."), image);
    return image;
}

QString withRegistry(const QString &image)
{
    static const QRegularExpression registry(R"(\A(localhost|[^/]*[.:][^/]*)/)");
    return image.contains(registry) ? image : "docker.io/" + image;
}

} // namespace dwb
