#include "formats/input/records.h"

#include "base/files.h"
#include "formats/input/packed_file.h"

#include <QFileInfo>

#include <utility>

namespace dwb {
namespace {

// A compressed stream may break off between two records, where only its own end shows it.
class PackedRecords : public Records
{
public:
    PackedRecords(std::shared_ptr<PackedFile> file, std::shared_ptr<TextStream> text,
                  std::unique_ptr<Records> content)
        : m_file(std::move(file)), m_text(std::move(text)), m_content(std::move(content))
    {
    }

    Result<std::optional<Record>> next() override
    {
        std::optional<Record> record = DWB_TRY(m_content->next());
        if (record)
            return record;
        warnings = m_content->warnings;
        if (m_file->wasCut())
            warnings << Tr::tr("The compressed file is cut off. What comes before the cut was read.");
        // Each warning reports a cut, and only a cut explains half a character at the end.
        if (warnings.isEmpty())
            DWB_TRY(m_text->checkEnd());
        return std::nullopt;
    }

    std::optional<char> delimiter() const override { return m_content->delimiter(); }

private:
    std::shared_ptr<PackedFile> m_file;
    std::shared_ptr<TextStream> m_text;
    std::unique_ptr<Records> m_content;
};

// Workbooks are zip archives, or in their older form Microsoft's compound files.
Result<void> checkNotOfOffice(const QString &path, const QByteArray &signature)
{
    const auto workbook =
        badInput(Tr::tr("This is a workbook of Excel or another spreadsheet. Save the sheet as CSV."));
    if (signature.startsWith("\xD0\xCF\x11\xE0"))
        return workbook;
    if (!signature.startsWith("PK\x03\x04"))
        return {};
    const auto archive = DWB_TRY(PackedFile::open(path, PackedFile::Kind::Zip, {}));
    for (QString name = DWB_TRY(archive->nextMember()); !name.isEmpty();
         name = DWB_TRY(archive->nextMember())) {
        if (name.startsWith("xl/") || name == "content.xml" || name.endsWith(".iwa"))
            return workbook;
    }
    return badInput(Tr::tr("This is a zip archive. Unpack it first."));
}

Result<void> checkNoPointer(const QByteArray &text)
{
    if (text.startsWith("version https://git-lfs."))
        return badInput(
            Tr::tr("This is only a Git LFS pointer. Fetch the file itself with \"git lfs pull\"."));
    return {};
}

} // namespace

Result<void> Records::forEach(const std::function<Result<void>(const Record &)> &visit)
{
    for (;;) {
        std::optional<Record> record = std::exchange(m_first, {});
        if (!record)
            record = DWB_TRY(next());
        if (!record)
            return {};
        DWB_TRY(at(record->place, visit(*record)));
    }
}

Result<Json> Records::first()
{
    if (!m_first)
        m_first = DWB_TRY(next());
    return m_first ? m_first->value : Json::undefined();
}

void Records::reportCutLine(qint64 line, std::optional<qint64> firstLineOfRow)
{
    if (const qint64 first = firstLineOfRow.value_or(line); first < line)
        warnings << withArgs(Tr::tr("line %1: the last line is cut off inside quotes that open on line %2. "
                                    "All from there on was left out."),
                             line, first);
    else
        warnings << withArgs(Tr::tr("line %1: the last line is cut off, and was left out."), line);
}

Result<std::unique_ptr<Records>> openRecords(const QString &path, const Pulse &pulse)
{
    // Arrow's stream format, which save_to_disk() writes, starts with four bytes of ones.
    const QByteArray signature = signatureOf(path);
    if (signature.startsWith("PAR1") || signature.startsWith("ARROW1")
        || signature.startsWith("\xff\xff\xff\xff"))
        return parquetRecords(path, pulse);
    DWB_TRY(checkNotOfOffice(path, signature));
    const auto file = DWB_TRY(PackedFile::open(path, PackedFile::Kind::Stream, pulse));
    const auto stream = std::make_shared<TextStream>(chunksOf(file));
    Chunks text = [stream] { return stream->read(); };
    const QByteArray head = DWB_TRY(peek(text, 4096)).trimmed();
    const bool isJson = head.isEmpty() || head.startsWith('{') || head.startsWith('[');
    DWB_TRY(checkNoPointer(head));
    auto content = isJson ? jsonRecords(text) : DWB_TRY(csvRecords(text));
    if (!content && isComment(head) && (head.contains("\n{") || head.contains("\n[")))
        return commentOnLine(1);
    return content ? std::make_unique<PackedRecords>(file, stream, std::move(content)) : nullptr;
}

Result<Json> readDocument(const QString &path)
{
    if (!QFileInfo(path).isFile())
        return Json::undefined();
    return at(path, PackedFile::open(path, PackedFile::Kind::Stream, {})
                        .and_then([](const auto &file) { return readAll(decoded(chunksOf(file))); })
                        .and_then([](const QByteArray &text) {
                            return checkNoPointer(text).and_then([&] { return Json::parse(text); });
                        }));
}

} // namespace dwb
