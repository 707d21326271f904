#pragma once

#include "formats/input/chunks.h"

#include <memory>

struct archive;

namespace dwb {

// A file on disk that may be compressed with gzip, Zstandard, xz or bzip2, or a zip archive.
class PackedFile
{
public:
    enum class Kind { Stream, Zip };

    static Result<std::shared_ptr<PackedFile>> open(const QString &path, Kind kind, const Pulse &pulse);
    ~PackedFile();
    Q_DISABLE_COPY_MOVE(PackedFile)

    // Moves to a zip archive's next member. Empty after the last.
    Result<QString> nextMember();
    // The next bytes of the stream or the member.
    Result<QByteArray> read();
    // Whether the compressed stream stopped short, as after a crash.
    bool wasCut() const { return m_wasCut; }

private:
    PackedFile(Kind kind, Pulse pulse);
    tl::unexpected<Error> damaged() const;

    archive *m_archive;
    Kind m_kind;
    Pulse m_pulse;
    qint64 m_unpacked = 0;
    bool m_hasEnded = false;
    bool m_wasCut = false;
};

inline Chunks chunksOf(const std::shared_ptr<PackedFile> &file)
{
    return [file] { return file->read(); };
}

} // namespace dwb
