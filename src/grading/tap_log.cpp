#include "grading/log_parsers.h"

#include "grading/log_places.h"

#include <QRegularExpression>

namespace dwb {
namespace {

struct TapPoint
{
    qsizetype indent = 0;
    QString name;
    QString status;
};

std::optional<TapPoint> tapPointIn(const QString &line)
{
    static const QRegularExpression point(R"(^( *)(ok|not ok)(?: +(\d+))?(?: +-)?(?: +(.*))?$)");
    static const QRegularExpression directive(R"((?:^|\s)#\s*(skip|todo|time=).*$)",
                                              QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression escape(R"(\\([\\#]))");
    const QRegularExpressionMatch match = point.match(line);
    if (!match.hasMatch())
        return std::nullopt;
    QString name = match.captured(4);
    const QString note = directive.match(name).captured(1).toLower();
    name = name.remove(directive).replace(escape, "\\1").trimmed();
    const bool isOk = match.captured(2) == "ok";
    // A test that is marked as still to do may fail without failing its run.
    const bool isSkipped = note == "skip" || (note == "todo" && !isOk);
    const QString ran = isOk ? status::passed : status::failed;
    if (name.isEmpty() && match.captured(3).isEmpty())
        return std::nullopt;
    return TapPoint{match.capturedLength(1), name.isEmpty() ? match.captured(3) : name,
                    isSkipped ? QString(status::skipped) : ran};
}

} // namespace

TestStatuses parseTap(const QString &log)
{
    QList<TapPoint> points;
    // The YAML after a result may quote anything, other results included.
    QString endOfYaml;
    bool followsPoint = false;
    for (const QString &line : linesOfLog(log)) {
        if (followsPoint && line.startsWith(' ') && line.trimmed() == "---")
            endOfYaml = QString(line).replace("---", "...");
        followsPoint = false;
        if (!endOfYaml.isEmpty() && (line.isEmpty() || line.startsWith(' '))) {
            if (line == endOfYaml)
                endOfYaml.clear();
            continue;
        }
        endOfYaml.clear();
        const std::optional<TapPoint> point = tapPointIn(line);
        if (!point)
            continue;
        // Subtests are indented, and come before the result of their parent.
        for (auto child = points.rbegin(); child != points.rend() && child->indent > point->indent; ++child)
            child->name.prepend(point->name + " > ");
        points << *point;
        followsPoint = true;
    }
    TestStatuses statuses;
    for (const TapPoint &point : std::as_const(points))
        statuses.add(point.name, point.status);
    return statuses;
}

} // namespace dwb
