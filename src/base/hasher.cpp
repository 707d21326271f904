#include "base/hasher.h"

#include <nettle/nettle-meta.h>

namespace dwb {

Hasher::Hasher(Kind kind)
    : m_kind(kind == Kind::Sha1 ? &nettle_sha1 : &nettle_sha256),
      m_context(m_kind->context_size / sizeof(quint64) + 1)
{
    m_kind->init(m_context.data());
}

void Hasher::add(QByteArrayView bytes)
{
    if (!bytes.isEmpty())
        m_kind->update(m_context.data(), bytes.size(), reinterpret_cast<const uint8_t *>(bytes.constData()));
}

QString Hasher::finish()
{
    QByteArray digest(m_kind->digest_size, 0);
    m_kind->digest(m_context.data(), digest.size(), reinterpret_cast<uint8_t *>(digest.data()));
    return digest.toHex();
}

} // namespace dwb
