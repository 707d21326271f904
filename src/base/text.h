#pragma once

#include <QHash>
#include <QStringConverter>
#include <QStringList>

#include <optional>

namespace dwb {

// Turns a text file's bytes into UTF-8 without a byte order mark, a piece at a time. The file is in UTF-8
// unless it starts with a mark that Qt knows.
class TextDecoder
{
public:
    static constexpr qsizetype longestMark = 4;

    explicit TextDecoder(QByteArrayView startOfFile);

    // Absent if the bytes do not decode. A piece may end in the middle of a character.
    std::optional<QByteArray> decode(QByteArrayView piece);
    // To be called once, after the last piece. False if that ended in the middle of a character.
    bool finish();
    // The line that has been reached, which after a failure is the one at fault.
    qint64 line() const { return m_line; }

private:
    QStringConverter::Encoding m_encoding;
    QStringDecoder m_decoder;
    QString m_halfPair;
    qint64 m_line = 1;
};

QString sha256(const QByteArray &data);

// The same number for the same seed and label, on every machine and in every version.
quint64 seededNumber(qint64 seed, const QString &label);

// The candidate that takes the fewest edits to reach.
QString nearest(const QString &word, const QStringList &candidates);

// Replaces each {{name}} in one pass: braces inside the values stay as they are.
QString fillTemplate(const QString &text, const QHash<QString, QString> &values);

// Keeps the head and the tail, `limit` characters in all, with a note between them.
QString cutMiddle(const QString &text, qsizetype limit);

// One line of at most `limit` characters.
QString excerpt(const QString &text, qsizetype limit);

} // namespace dwb
