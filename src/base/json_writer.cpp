#include "base/json_writer.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

#include <array>

namespace dwb {
namespace {

// Qt writes only lists and objects, so the value is put into a list. `margin` bytes are left off at each end.
void writeByQt(const QJsonValue &value, qsizetype margin, const ObjectWriter::Output &write)
{
    const QByteArray list = QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact);
    write(QByteArrayView(list).sliced(margin, list.size() - 2 * margin));
}

constexpr qsizetype pieceSize = 2048;

// Most of a transcript is ASCII with a few kinds of escape, which this writes four times as fast as Qt.
// For any other text it writes nothing, and returns false.
bool writeIfPlain(QStringView piece, const ObjectWriter::Output &write)
{
    std::array<char, 2 * pieceSize>
        json; // NOLINT(*-member-init): clearing it would take as long as the rest.
    char *end = json.data();
    for (const QChar letter : piece) {
        const char16_t code = letter.unicode();
        if (code >= u' ' && code < 0x80 && code != u'"' && code != u'\\') {
            *end++ = static_cast<char>(code);
            continue;
        }
        const size_t escape = std::u16string_view(u"\n\"\\\t").find(code);
        if (escape == std::u16string_view::npos)
            return false;
        *end++ = '\\';
        *end++ = "n\"\\t"[escape];
    }
    write(QByteArrayView(json.data(), end));
    return true;
}

void writeText(QStringView text, const ObjectWriter::Output &write)
{
    write("\"");
    while (!text.isEmpty()) {
        QStringView piece = text.left(pieceSize);
        // The halves of a surrogate pair must stay together.
        if (piece.size() == pieceSize && piece.back().isHighSurrogate())
            piece.chop(1);
        if (!writeIfPlain(piece, write))
            writeByQt(piece.toString(), 2, write);
        text = text.sliced(piece.size());
    }
    write("\"");
}

void writeValue(const QJsonValue &value, const ObjectWriter::Output &write)
{
    if (value.isNull())
        write("null");
    else if (value.isBool())
        write(value.toBool() ? "true" : "false");
    else if (value.isString())
        writeText(value.toString(), write);
    else if (value.toInt(-1) >= 0)
        write(QByteArray::number(value.toInt()));
    else
        writeByQt(value, 1, write);
}

} // namespace

void ObjectWriter::addText(std::string_view name, const QString &text)
{
    m_members.append({name, text, {}});
}

void ObjectWriter::addValue(std::string_view name, const QJsonValue &value)
{
    m_members.append({name, std::nullopt, value});
}

void ObjectWriter::writeTo(const Output &write)
{
    std::ranges::sort(m_members, {}, &Member::name);
    write("{");
    for (const Member &member : std::as_const(m_members)) {
        write(&member == m_members.constData() ? "\"" : ",\"");
        write(member.name);
        write("\":");
        if (member.text)
            writeText(*member.text, write);
        else
            writeValue(member.value, write);
    }
    write("}");
}

} // namespace dwb
