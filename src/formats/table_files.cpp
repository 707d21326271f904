#include "formats/table_files.h"

#include "base/application.h"
#include "base/files.h"
#include "base/process.h"
#include "formats/csv.h"

#include <QFileInfo>

#include <cerrno>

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

// It names the table, since the path of a scratch folder would mean nothing to the user.
Error tableNotWritten(const QString &path, const QString &cause)
{
    return {ErrorKind::Storage,
            withArgs(Tr::tr("Cannot write the table %1: %2"), QFileInfo(path).baseName(), cause)};
}

Result<void> checkWritten(const QFileDevice &file, bool worked)
{
    if (worked)
        return {};
    // Where the disk fills up in the middle of a write, Qt says only "Unknown error".
    const QString cause = errno == ENOSPC ? qt_error_string(ENOSPC) : file.errorString();
    return tl::unexpected(tableNotWritten(file.fileName(), cause));
}

// As dwb-parquet takes it.
QByteArray countedCellOf(const QJsonValue &value)
{
    if (value.isNull() || value.isUndefined())
        return "-1 ";
    const QByteArray text = value.toVariant().toString().toUtf8();
    return QByteArray::number(text.size()) + ' ' + text;
}

} // namespace

TableFiles::TableFiles(const QString &stem, const QList<TypedColumn> &columns)
    : m_stem(stem), m_csv(stem + ".csv"), m_waitingCells(stem + ".cells")
{
    for (const TypedColumn &column : columns) {
        m_names << column.name;
        m_typedNames << column.name + ':' + arrowNameOf(column.type);
    }
}

Result<void> TableFiles::open()
{
    DWB_TRY(checkWritten(m_waitingCells, m_waitingCells.open(QIODevice::WriteOnly)));
    DWB_TRY(checkWritten(m_csv, m_csv.open(QIODevice::WriteOnly)));
    return checkWritten(m_csv, m_csv.write(toCsv(m_names, {})) >= 0);
}

Result<void> TableFiles::add(const QJsonObject &row)
{
    DWB_TRY(checkWritten(m_csv, m_csv.write(csvLine(m_names, row)) >= 0));
    QByteArray cells;
    for (const QString &name : std::as_const(m_names))
        cells += countedCellOf(row[name]);
    return checkWritten(m_waitingCells, m_waitingCells.write(cells) >= 0);
}

Result<void> TableFiles::finish()
{
    DWB_TRY(checkWritten(m_csv, commitWhole(m_csv)));
    DWB_TRY(checkWritten(m_waitingCells, m_waitingCells.flush()));
    const QStringList arguments{"--write", m_waitingCells.fileName(), m_stem + ".parquet"};
    const Command helper{programPath("dwb-parquet"), arguments + m_typedNames,
                         QProcessEnvironment::systemEnvironment()};
    const ProcessResult result = DWB_TRY(runProcess(helper, {}, Cancellation()));
    if (!result.succeeded())
        return tl::unexpected(tableNotWritten(m_stem, result.complaint()));
    return checkWritten(m_waitingCells, m_waitingCells.remove());
}

} // namespace dwb
