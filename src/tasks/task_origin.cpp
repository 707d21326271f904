#include "tasks/task_origin.h"

#include <QDateTime>

namespace dwb {

QDate dateOf(const Task &task)
{
    const QDateTime time =
        QDateTime::fromString(task.otherColumns[column::createdAt].toString(), Qt::ISODate);
    // A time without a zone must give the same day on every machine.
    return time.timeSpec() == Qt::LocalTime ? time.date() : time.toUTC().date();
}

Result<QDate> readDate(const QString &text, const QString &name)
{
    const QDate date = QDate::fromString(text.trimmed(), "yyyy-MM-dd");
    if (!date.isValid())
        return badInput(Tr::tr("%1 must be a date such as 2025-03-31."), name);
    return date;
}

bool isMined(const Task &task)
{
    return !task.otherColumns[column::commitMessage].toString().isEmpty();
}

bool hasCommitMessageAsIssue(const Task &task)
{
    return isMined(task) && task.otherColumns[column::commitMessage] == task.issue;
}

QString originOfIssue(const Task &task)
{
    const QString writer = task.otherColumns[column::issueWriter].toString();
    if (!isMined(task))
        return {};
    if (hasCommitMessageAsIssue(task))
        return Tr::tr("The issue is the commit's message.");
    if (writer.isEmpty() || task.otherColumns[column::issueEdited].toBool())
        return Tr::tr("The issue was edited.");
    return Tr::tr("The issue was written by %1.").arg(writer);
}

} // namespace dwb
