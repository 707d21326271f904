#pragma once

#include "base/result.h"

#include <QFile>
#include <QJsonObject>
#include <QSaveFile>

namespace dwb {

struct TypedColumn
{
    enum class Type { Bool, Integer, Double, String };

    QString name;
    Type type = Type::String;
};

// One table as STEM.csv and STEM.parquet, written a row at a time. Until finish(), the rows for Parquet wait
// in STEM.cells.
class TableFiles
{
public:
    TableFiles(const QString &stem, const QList<TypedColumn> &columns);

    Result<void> open();
    // A column that the row lacks is null, and a field that is no column is passed over.
    Result<void> add(const QJsonObject &row);
    Result<void> finish();

private:
    QString m_stem;
    QStringList m_names;
    QStringList m_typedNames; // As dwb-parquet takes them.
    QSaveFile m_csv;
    QFile m_waitingCells;
};

} // namespace dwb
