#include "base/text.h"

#include "base/files.h"

#include <QRegularExpression>

#include <nettle/nettle-meta.h>

#include <algorithm>
#include <numeric>

namespace dwb {
namespace {

qsizetype editDistance(const QString &from, const QString &to)
{
    QList<qsizetype> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (const QChar letter : from) {
        qsizetype diagonal = row[0]++;
        for (qsizetype column = 1; column <= to.size(); ++column) {
            const qsizetype replaced = diagonal + (letter == to[column - 1] ? 0 : 1);
            diagonal = row[column];
            row[column] = std::min({replaced, row[column] + 1, row[column - 1] + 1});
        }
    }
    return row.last();
}

// Half of a surrogate pair is not valid text, and some endpoints reject it.
QString head(const QString &text, qsizetype size)
{
    QString part = text.left(size);
    if (!part.isEmpty() && part.back().isHighSurrogate())
        part.chop(1);
    return part;
}

QString tail(const QString &text, qsizetype size)
{
    const QString part = text.right(size);
    return !part.isEmpty() && part.front().isLowSurrogate() ? part.mid(1) : part;
}

// Nettle uses the processor's own instructions, and Qt does not.
QString hashOf(const nettle_hash &kind, const QByteArray &data)
{
    std::vector<quint64> context(kind.context_size / sizeof(quint64) + 1);
    QByteArray digest(kind.digest_size, 0);
    kind.init(context.data());
    kind.update(context.data(), data.size(), reinterpret_cast<const uint8_t *>(data.constData()));
    kind.digest(context.data(), digest.size(), reinterpret_cast<uint8_t *>(digest.data()));
    return digest.toHex();
}

} // namespace

TextDecoder::TextDecoder(QByteArrayView startOfFile)
    : m_encoding(QStringConverter::encodingForData(startOfFile).value_or(QStringConverter::Utf8)),
      m_decoder(m_encoding)
{
}

std::optional<QByteArray> TextDecoder::decode(QByteArrayView piece)
{
    QByteArray text;
    // Qt tells that it met an error but not where, so it is given one line at a time.
    while (!piece.isEmpty()) {
        const qsizetype lineEnd = piece.indexOf('\n');
        const qsizetype size = lineEnd < 0 ? piece.size() : lineEnd + 1;
        QString characters = m_decoder(piece.first(size));
        // A piece of UTF-16 may end between the halves of a surrogate pair.
        characters.prepend(m_halfPair);
        m_halfPair.clear();
        if (!characters.isEmpty() && characters.back().isHighSurrogate()) {
            m_halfPair = characters.back();
            characters.chop(1);
        }
        // Qt's UTF-16 decoder lets half a pair through without an error.
        const bool hasBrokenPair = m_encoding != QStringConverter::Utf8 && !characters.isValidUtf16();
        if (m_decoder.hasError() || hasBrokenPair) {
            // A line end of several bytes comes out at the start of the line after it.
            if (characters.startsWith('\n'))
                ++m_line;
            return std::nullopt;
        }
        const QByteArray utf8 = characters.toUtf8();
        m_line += countLineEnds(utf8);
        text += utf8;
        piece = piece.sliced(size);
    }
    return text;
}

bool TextDecoder::finish()
{
    // Qt 6.4 cannot be asked whether it holds part of a character. If it does, the next one comes out wrong.
    const QByteArray space = QStringEncoder(m_encoding)(u" ");
    return decode(space) == " ";
}

QString sha256(const QByteArray &data)
{
    return hashOf(nettle_sha256, data);
}

QString sha1(const QByteArray &data)
{
    return hashOf(nettle_sha1, data);
}

quint64 seededNumber(qint64 seed, const QString &label)
{
    return sha256(QByteArray::number(seed) + ':' + label.toUtf8()).left(16).toULongLong(nullptr, 16);
}

QString nearest(const QString &word, const QStringList &candidates)
{
    const auto best = std::ranges::min_element(
        candidates, {}, [&](const QString &candidate) { return editDistance(word.left(200), candidate); });
    return best == candidates.end() ? QString() : *best;
}

QString fillTemplate(const QString &text, const QHash<QString, QString> &values)
{
    static const QRegularExpression placeholder(R"(\{\{(\w+)\}\})");
    QString filled;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text)) {
        filled += text.mid(done, match.capturedStart() - done);
        filled += values.value(match.captured(1), match.captured());
        done = match.capturedEnd();
    }
    return filled + text.mid(done);
}

QString cutMiddle(const QString &text, qsizetype limit)
{
    if (text.size() <= limit)
        return text;
    const QString note = "\n[... the middle of this output is left out ...]\n";
    const qsizetype side = std::max<qsizetype>(0, limit - note.size()) / 2;
    return head(text, side) + note + tail(text, side);
}

QString excerpt(const QString &text, qsizetype limit)
{
    const QString line = text.simplified();
    return line.size() <= limit ? line : head(line, limit - 1) + QChar(0x2026);
}

} // namespace dwb
