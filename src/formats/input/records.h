#pragma once

#include "base/json_value.h"
#include "formats/input/chunks.h"

#include <QStringList>

#include <memory>
#include <optional>

namespace dwb {

struct Record
{
    Json value;
    QString place; // Such as "line 3".
};

// A file as a series of values: a JSON document, the items of a JSON list, lines of JSON, or a table's rows.
// Errors and warnings name the line, but not the file.
class Records
{
public:
    virtual ~Records() = default;

    // Empty after the last.
    virtual Result<std::optional<Record>> next() = 0;
    // For CSV, in which every value is text or null.
    virtual std::optional<char> delimiter() const { return std::nullopt; }

    // For the records that are still to come. Errors get the record's place.
    Result<void> forEach(const std::function<Result<void>(const Record &)> &visit);
    // The record that next() will give, before any has been taken.
    Result<Json> first();

    QStringList warnings;

protected:
    void reportCutLine(qint64 line, std::optional<qint64> firstLineOfRow = std::nullopt);

private:
    std::optional<Record> m_first;
};

std::unique_ptr<Records> jsonRecords(Chunks text);
// People add comments to JSON by hand, which deserves a plainer error than the parser's.
bool isComment(const QByteArray &line);
tl::unexpected<Error> commentOnLine(qint64 line);
// Null unless one of the first lines is a header with instance_id.
Result<std::unique_ptr<Records>> csvRecords(Chunks text);
// For Arrow files too.
std::unique_ptr<Records> parquetRecords(const QString &path, const Pulse &pulse);

// Goes by the content. Null if it is none of the three.
Result<std::unique_ptr<Records>> openRecords(const QString &path, const Pulse &pulse = {});

// A file that holds one JSON object. Undefined if there is no such file.
Result<Json> readDocument(const QString &path);

} // namespace dwb
