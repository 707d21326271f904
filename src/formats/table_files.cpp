#include "formats/table_files.h"

#include "base/application.h"
#include "base/files.h"
#include "base/json.h"
#include "base/process.h"
#include "formats/csv.h"

#include <QFileInfo>

namespace dwb {
namespace {

QString arrowNameOf(TypedColumn::Type type)
{
    switch (type) {
    case TypedColumn::Type::Bool:
        return "bool";
    case TypedColumn::Type::Integer:
        return "int64";
    case TypedColumn::Type::Double:
        return "double";
    case TypedColumn::Type::String:
        break;
    }
    return "string";
}

// The files are written in a scratch folder, whose path would mean nothing to the user.
Result<void> checkWritten(const QFileDevice &file, bool worked)
{
    if (worked)
        return {};
    return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), QFileInfo(file.fileName()).fileName(),
                file.errorString());
}

// Text that was cut in the middle of an emoji has no form in UTF-8, and Arrow would refuse it.
void mendBrokenCharacters(QJsonObject &row)
{
    for (QJsonValueRef value : row) {
        const QString text = value.toString();
        if (!text.isValidUtf16())
            value = QString::fromStdU32String(text.toStdU32String());
    }
}

} // namespace

TableFiles::TableFiles(const QString &stem, const QList<TypedColumn> &columns)
    : m_stem(stem), m_csv(stem + ".csv"), m_waitingRows(stem + ".jsonl")
{
    for (const TypedColumn &column : columns) {
        m_names << column.name;
        m_typedNames << column.name + ':' + arrowNameOf(column.type);
    }
}

Result<void> TableFiles::open()
{
    DWB_TRY(checkWritten(m_waitingRows, m_waitingRows.open(QIODevice::WriteOnly)));
    DWB_TRY(checkWritten(m_csv, m_csv.open(QIODevice::WriteOnly)));
    return checkWritten(m_csv, m_csv.write(toCsv(m_names, {})) >= 0);
}

Result<void> TableFiles::add(QJsonObject row)
{
    mendBrokenCharacters(row);
    DWB_TRY(checkWritten(m_csv, m_csv.write(csvLine(m_names, row)) >= 0));
    return checkWritten(m_waitingRows, m_waitingRows.write(compactJson(row) + '\n') >= 0);
}

Result<void> TableFiles::finish()
{
    DWB_TRY(checkWritten(m_csv, commitWhole(m_csv)));
    DWB_TRY(checkWritten(m_waitingRows, m_waitingRows.flush()));
    const QFileInfo parquet(m_stem + ".parquet");
    const QStringList arguments{"--write", m_waitingRows.fileName(), parquet.filePath()};
    const Command helper{programPath("dwb-parquet"), arguments + m_typedNames,
                         QProcessEnvironment::systemEnvironment()};
    const ProcessResult result = DWB_TRY(runProcess(helper, {}, Cancellation()));
    if (!result.succeeded())
        return fail(ErrorKind::Storage, Tr::tr("Cannot write %1: %2"), parquet.fileName(),
                    result.complaint());
    return checkWritten(m_waitingRows, m_waitingRows.remove());
}

} // namespace dwb
