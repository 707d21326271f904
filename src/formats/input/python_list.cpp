#include "formats/input/python_list.h"

#include <QRegularExpression>

namespace dwb {
namespace {

QString withoutPythonEscapes(const QString &text)
{
    static const QRegularExpression escape(
        R"(\\(?:x([[:xdigit:]]{2})|u([[:xdigit:]]{4})|U([[:xdigit:]]{8})|([\\'"nrt])))");
    static const QMap<QString, QString> letters{{"n", "\n"}, {"r", "\r"}, {"t", "\t"}};
    QString plain;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : escape.globalMatch(text)) {
        plain += text.sliced(done, match.capturedStart() - done);
        done = match.capturedEnd();
        const QString value = match.captured(match.lastCapturedIndex());
        if (match.lastCapturedIndex() == 4)
            plain += letters.value(value, value);
        else
            plain += QStringView(QChar::fromUcs4(value.toUInt(nullptr, 16)));
    }
    return plain + text.sliced(done);
}

} // namespace

std::optional<QStringList> parsePythonList(const QString &text)
{
    static const QRegularExpression item(
        R"re(\G\s*(?|'((?:[^'\\]++|\\.)*+)'|"((?:[^"\\]++|\\.)*+)")\s*(?:,|\z))re");
    const QString list = text.trimmed();
    if (!list.startsWith('[') || !list.endsWith(']'))
        return std::nullopt;
    const QString inside = list.sliced(1, list.size() - 2).trimmed();
    QStringList items;
    qsizetype done = 0;
    for (const QRegularExpressionMatch &match : item.globalMatch(inside)) {
        items << withoutPythonEscapes(match.captured(1));
        done = match.capturedEnd();
    }
    return done == inside.size() ? std::optional(items) : std::nullopt;
}

} // namespace dwb
