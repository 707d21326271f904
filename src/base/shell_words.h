#pragma once

#include <QMap>
#include <QRegularExpression>

namespace dwb {

// In quotes, if bash would read it otherwise.
inline QString asShellWord(const QString &word)
{
    static const QRegularExpression plain(R"(\A[\w./+=:,@%-]+\z)");
    return word.contains(plain) ? word : '\'' + QString(word).replace('\'', R"('\'')") + '\'';
}

// One line of bash for each variable.
inline QString asShellExports(const QMap<QString, QString> &variables)
{
    QString lines;
    for (const auto &[name, value] : variables.asKeyValueRange())
        lines += "export " + asShellWord(name + '=' + value) + '\n';
    return lines;
}

} // namespace dwb
