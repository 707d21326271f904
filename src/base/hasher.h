#pragma once

#include <QString>

#include <vector>

struct nettle_hash; // NOLINT(readability-identifier-naming): Nettle chooses this name.

namespace dwb {

// Hashes bytes that come in pieces. Nettle uses the processor's own instructions for that, and Qt does not.
class Hasher
{
public:
    enum class Kind { Sha1, Sha256 };

    explicit Hasher(Kind kind);

    void add(QByteArrayView bytes);
    // In hexadecimal. It may be called once.
    QString finish();

private:
    const nettle_hash *m_kind;
    std::vector<quint64> m_context;
};

} // namespace dwb
