// dwb-parquet FILE prints a Parquet or Arrow file as JSON Lines. dwb-parquet --write CELLS FILE NAME:TYPE...
// makes a Parquet file. CELLS has the cells of each row in turn, each as its length in bytes, a space and its
// text. The length of a null is -1. As a program of its own, it keeps Arrow's 50 MB out of every other start,
// and a file that crashes Arrow away from a running experiment.

#include <arrow/array/array_base.h>
#include <arrow/array/builder_base.h>
#include <arrow/io/file.h>
#include <arrow/ipc/reader.h>
#include <arrow/memory_pool.h>
#include <arrow/record_batch.h>
#include <arrow/scalar.h>
#include <arrow/table_builder.h>
#include <parquet/arrow/reader.h>
#include <parquet/arrow/writer.h>
#include <rapidjson/stringbuffer.h>
#include <rapidjson/writer.h>

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <sys/resource.h>
#include <unistd.h>

namespace {

using Json = rapidjson::Writer<rapidjson::StringBuffer>;

void writeText(Json &json, std::string_view text)
{
    json.String(text.empty() ? "" : text.data(), static_cast<rapidjson::SizeType>(text.size()));
}

arrow::Status writeValue(Json &json, const arrow::Scalar &value)
{
    const arrow::Type::type type = value.type->id();
    if (!value.is_valid) {
        json.Null();
    } else if (arrow::is_string(type) || type == arrow::Type::STRING_VIEW) {
        writeText(json, static_cast<const arrow::BaseBinaryScalar &>(value).view());
    } else if (type == arrow::Type::DICTIONARY) {
        ARROW_ASSIGN_OR_RAISE(auto entry,
                              static_cast<const arrow::DictionaryScalar &>(value).GetEncodedValue());
        return writeValue(json, *entry);
    } else if (arrow::is_list_like(type)) {
        const arrow::Array &items = *static_cast<const arrow::BaseListScalar &>(value).value;
        json.StartArray();
        for (int64_t index = 0; index < items.length(); ++index) {
            ARROW_ASSIGN_OR_RAISE(auto item, items.GetScalar(index));
            ARROW_RETURN_NOT_OK(writeValue(json, *item));
        }
        json.EndArray();
    } else if (type == arrow::Type::STRUCT) {
        json.StartObject();
        for (int index = 0; const auto &member : static_cast<const arrow::StructScalar &>(value).value) {
            writeText(json, value.type->field(index++)->name());
            ARROW_RETURN_NOT_OK(writeValue(json, *member));
        }
        json.EndObject();
    } else if (const std::string text = value.ToString();
               type == arrow::Type::BOOL || arrow::is_numeric(type)) {
        if (std::isfinite(std::strtod(text.c_str(), nullptr)))
            json.RawValue(text.c_str(), text.size(), rapidjson::kNumberType);
        else
            json.Null();
    } else {
        // Bytes, such as images, have no form as text.
        arrow::is_binary(type) ? void(json.Null()) : writeText(json, text);
    }
    return arrow::Status::OK();
}

arrow::Status printRows(const arrow::RecordBatch &batch)
{
    ARROW_RETURN_NOT_OK(batch.ValidateFull());
    for (int64_t row = 0; row < batch.num_rows(); ++row) {
        rapidjson::StringBuffer line;
        Json json(line);
        json.StartObject();
        for (int column = 0; column < batch.num_columns(); ++column) {
            writeText(json, batch.column_name(column));
            ARROW_ASSIGN_OR_RAISE(auto value, batch.column(column)->GetScalar(row));
            ARROW_RETURN_NOT_OK(writeValue(json, *value));
        }
        json.EndObject();
        std::cout << line.GetString() << '\n';
    }
    return arrow::Status::OK();
}

arrow::Status printBatches(arrow::RecordBatchReader &batches)
{
    for (;;) {
        ARROW_ASSIGN_OR_RAISE(auto batch, batches.Next());
        if (!batch)
            return arrow::Status::OK();
        ARROW_RETURN_NOT_OK(printRows(*batch));
    }
}

arrow::Status printParquet(const std::shared_ptr<arrow::io::ReadableFile> &file)
{
    ARROW_ASSIGN_OR_RAISE(auto reader, parquet::arrow::OpenFile(file, arrow::system_memory_pool()));
    reader->set_batch_size(64);
    ARROW_ASSIGN_OR_RAISE(auto batches, reader->GetRecordBatchReader());
    return printBatches(*batches);
}

arrow::Status printArrowFile(const std::shared_ptr<arrow::io::ReadableFile> &file)
{
    ARROW_ASSIGN_OR_RAISE(auto reader, arrow::ipc::RecordBatchFileReader::Open(file));
    for (int index = 0; index < reader->num_record_batches(); ++index) {
        ARROW_ASSIGN_OR_RAISE(auto batch, reader->ReadRecordBatch(index));
        ARROW_RETURN_NOT_OK(printRows(*batch));
    }
    return arrow::Status::OK();
}

arrow::Status printFile(const std::string &path)
{
    ARROW_ASSIGN_OR_RAISE(auto file, arrow::io::ReadableFile::Open(path));
    ARROW_ASSIGN_OR_RAISE(auto signature, file->Read(4));
    ARROW_RETURN_NOT_OK(file->Seek(0));
    if (signature->ToString() == "PAR1")
        return printParquet(file);
    if (signature->ToString() == "ARRO")
        return printArrowFile(file);
    ARROW_ASSIGN_OR_RAISE(auto stream, arrow::ipc::RecordBatchStreamReader::Open(file));
    return printBatches(*stream);
}

// Each column is NAME:TYPE, with Arrow's name of the type.
arrow::Result<std::shared_ptr<arrow::Schema>> schemaOf(const std::vector<std::string> &columns)
{
    const arrow::DataTypeVector types{arrow::boolean(), arrow::int64(), arrow::float64(), arrow::utf8()};
    arrow::FieldVector fields;
    for (const std::string &column : columns) {
        const auto type = std::ranges::find_if(
            types, [&](const auto &known) { return column.ends_with(':' + known->ToString()); });
        if (type == types.end())
            return arrow::Status::Invalid("This column has no known type: ", column);
        fields.push_back(arrow::field(column.substr(0, column.rfind(':')), *type));
    }
    return arrow::schema(fields);
}

// Arrow's own JSON reader would refuse a row of more than 1 MB, which one message can be.
arrow::Status appendCell(arrow::ArrayBuilder &column, std::istream &cells)
{
    std::streamsize length = 0;
    cells >> length;
    cells.ignore();
    std::string text(static_cast<size_t>(std::max<std::streamsize>(length, 0)), ' ');
    if (!cells.read(text.data(), std::ssize(text)))
        return arrow::Status::Invalid("A row is incomplete.");
    if (length < 0)
        return column.AppendNull();
    ARROW_ASSIGN_OR_RAISE(auto value, arrow::Scalar::Parse(column.type(), text));
    return column.AppendScalar(*value);
}

// Only one group of rows, of about 4 MB, is in memory at a time.
arrow::Status writeRowGroup(parquet::arrow::FileWriter &writer, std::istream &cells)
{
    const std::streamoff end = cells.tellg() + std::streamoff(4 << 20);
    ARROW_ASSIGN_OR_RAISE(auto group,
                          arrow::RecordBatchBuilder::Make(writer.schema(), arrow::system_memory_pool()));
    while (cells.peek() != EOF && cells.tellg() < end) {
        for (int column = 0; column < group->num_fields(); ++column)
            ARROW_RETURN_NOT_OK(appendCell(*group->GetField(column), cells));
    }
    ARROW_ASSIGN_OR_RAISE(auto batch, group->Flush());
    ARROW_RETURN_NOT_OK(writer.NewBufferedRowGroup());
    return writer.WriteRecordBatch(*batch);
}

arrow::Status writeFile(const std::string &cellsPath, const std::string &path,
                        const std::vector<std::string> &columns)
{
    ARROW_ASSIGN_OR_RAISE(auto schema, schemaOf(columns));
    ARROW_ASSIGN_OR_RAISE(auto file, arrow::io::FileOutputStream::Open(path));
    const auto properties =
        parquet::WriterProperties::Builder().compression(parquet::Compression::SNAPPY)->build();
    ARROW_ASSIGN_OR_RAISE(auto writer, parquet::arrow::FileWriter::Open(*schema, arrow::system_memory_pool(),
                                                                        file, properties));
    std::ifstream cells(cellsPath);
    while (cells.peek() != EOF)
        ARROW_RETURN_NOT_OK(writeRowGroup(*writer, cells));
    if (!cells.eof())
        return arrow::Status::IOError("Cannot read ", cellsPath);
    ARROW_RETURN_NOT_OK(writer->Close());
    if (fsync(file->file_descriptor()) != 0)
        return arrow::Status::IOError(std::generic_category().message(errno));
    return file->Close();
}

arrow::Status run(const std::vector<std::string> &arguments)
{
    if (arguments.size() == 1)
        return printFile(arguments[0]);
    if (arguments.size() > 3 && arguments[0] == "--write")
        return writeFile(arguments[1], arguments[2], {arguments.begin() + 3, arguments.end()});
    return arrow::Status::Invalid("Usage: dwb-parquet FILE, or dwb-parquet --write CELLS FILE NAME:TYPE...");
}

} // namespace

int main(int argc, char **argv)
{
    constexpr rlimit memory{4ULL << 30, 4ULL << 30};
    setrlimit(RLIMIT_DATA, &memory);
    try {
        const arrow::Status status = run({argv + 1, argv + argc});
        std::cerr << status.message();
        return status.ok() && std::cout.flush() ? 0 : 1;
    } catch (const std::exception &error) {
        std::cerr << error.what();
        return 1;
    }
}
