#pragma once

#include <QHash>
#include <QStringList>

namespace dwb {

QString sha256(const QByteArray &data);
QString sha1(const QByteArray &data);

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
