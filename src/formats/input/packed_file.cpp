#include "formats/input/packed_file.h"

#include <QFile>
#include <QFileInfo>

#include <archive.h>
#include <archive_entry.h>

namespace dwb {

PackedFile::PackedFile(Kind kind, Pulse pulse)
    : m_archive(archive_read_new()), m_kind(kind), m_pulse(std::move(pulse))
{
}

PackedFile::~PackedFile()
{
    archive_read_free(m_archive);
}

Result<std::shared_ptr<PackedFile>> PackedFile::open(const QString &path, Kind kind, const Pulse &pulse)
{
    if (QFileInfo(path).isDir())
        return badInput(Tr::tr("This is a folder, not a file."));
    if (!QFileInfo::exists(path))
        return badInput(Tr::tr("There is no such file."));
    std::shared_ptr<PackedFile> file(new PackedFile(kind, pulse));
    archive *reader = file->m_archive;
    if (kind == Kind::Zip) {
        archive_read_support_format_zip(reader);
    } else {
        for (const auto support : {archive_read_support_filter_gzip, archive_read_support_filter_zstd,
                                   archive_read_support_filter_xz, archive_read_support_filter_bzip2,
                                   archive_read_support_format_raw, archive_read_support_format_empty})
            support(reader);
    }
    if (archive_read_open_filename(reader, QFile::encodeName(path).constData(), 1 << 16) != ARCHIVE_OK)
        return file->damaged();
    if (kind == Kind::Stream)
        file->m_hasEnded = DWB_TRY(file->nextMember()).isEmpty();
    return file;
}

tl::unexpected<Error> PackedFile::damaged() const
{
    const int number = archive_errno(m_archive);
    const bool isDenied = number == EACCES || number == EIO;
    return badInput(Tr::tr("It cannot be read: %1."),
                    isDenied ? qt_error_string(number) : QString::fromUtf8(archive_error_string(m_archive)));
}

Result<QString> PackedFile::nextMember()
{
    archive_entry *member = nullptr;
    const int status = archive_read_next_header(m_archive, &member);
    if (status == ARCHIVE_EOF)
        return QString();
    if (status < ARCHIVE_WARN)
        return damaged();
    m_hasEnded = false;
    const QString name = QString::fromUtf8(archive_entry_pathname(member));
    return name.isEmpty() ? "?" : name;
}

Result<QByteArray> PackedFile::read()
{
    const void *block = nullptr;
    size_t size = 0;
    la_int64_t offset = 0;
    while (!m_hasEnded && size == 0) {
        const int status = archive_read_data_block(m_archive, &block, &size, &offset);
        m_hasEnded = status != ARCHIVE_OK;
        if (status < ARCHIVE_OK) {
            m_wasCut = m_kind == Kind::Stream
                       && QByteArray(archive_error_string(m_archive)).toLower().contains("truncated");
            if (!m_wasCut)
                return damaged();
        }
    }
    if (m_hasEnded)
        return QByteArray();
    const qint64 packed = archive_filter_bytes(m_archive, -1);
    m_unpacked += static_cast<qint64>(size);
    DWB_TRY(checkExpansion(packed, m_unpacked));
    if (m_pulse)
        DWB_TRY(m_pulse(packed));
    return QByteArray(static_cast<const char *>(block), static_cast<qsizetype>(size));
}

} // namespace dwb
