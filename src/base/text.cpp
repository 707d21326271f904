#include "base/text.h"

#include "base/files.h"
#include "base/hasher.h"

#include <QRegularExpression>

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

} // namespace

TextDecoder::TextDecoder(QByteArrayView startOfFile)
    : m_encoding(QStringConverter::encodingForData(startOfFile).value_or(QStringConverter::Utf8)),
      m_decoder(m_encoding, QStringConverter::Flag::ConvertInvalidToNull)
{
}

std::optional<QByteArray> TextDecoder::decode(QByteArrayView piece)
{
    QString characters = m_decoder(piece);
    // A piece of UTF-16 may end between the halves of a surrogate pair.
    characters.prepend(m_halfPair);
    m_halfPair.clear();
    if (!characters.isEmpty() && characters.back().isHighSurrogate()) {
        m_halfPair = characters.back();
        characters.chop(1);
    }
    // Qt's UTF-16 decoder lets half a pair through without an error, and the encoder does not.
    QStringEncoder encoder(QStringConverter::Utf8, QStringConverter::Flag::ConvertInvalidToNull);
    const QByteArray text = encoder(characters);
    const bool hasFailed = m_decoder.hasError() || encoder.hasError();
    m_line += countLineEnds(hasFailed ? text.left(text.indexOf('\0')) : text);
    return hasFailed ? std::nullopt : std::optional(text);
}

bool TextDecoder::finish()
{
    // Qt 6.4 cannot be asked whether it holds part of a character. If it does, the next one comes out wrong.
    const QByteArray space = QStringEncoder(m_encoding)(u" ");
    return decode(space) == " ";
}

QString sha256(const QByteArray &data)
{
    Hasher hasher(Hasher::Kind::Sha256);
    hasher.add(data);
    return hasher.finish();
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
