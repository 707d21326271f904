#include "base/json_value.h"

#include "base/json_parser.h"

#include <cmath>

namespace dwb {
namespace {

using SharedMap = std::shared_ptr<const JsonMap>;
using SharedList = std::shared_ptr<const JsonList>;

// fromUtf8 drops a leading byte order mark, which inside a JSON string is content.
QString decodeString(std::string_view text)
{
    QString decoded = QString::fromUtf8(QByteArrayView(text));
    if (text.starts_with("\xEF\xBB\xBF"))
        decoded.prepend(QChar(0xFEFF));
    return decoded;
}

// NaN and the infinities are unknown values.
QJsonValue decodeNumber(QByteArrayView digits)
{
    bool isNumber = false;
    if (const qint64 whole = digits.toLongLong(&isNumber); isNumber)
        return whole;
    const double value = digits.toDouble(&isNumber);
    return isNumber && std::isfinite(value) ? QJsonValue(value) : QJsonValue();
}

QJsonValue qtValueAt(const ParsedJson &parsed, qsizetype node)
{
    const qsizetype end = parsed.after(node);
    switch (parsed.nodes[node].type) {
    case QJsonValue::Bool:
        return parsed.nodes[node].size == 1;
    case QJsonValue::Double:
        return decodeNumber(parsed.textAt(node));
    case QJsonValue::String:
        return decodeString(parsed.textAt(node));
    case QJsonValue::Array: {
        QJsonArray items;
        for (qsizetype item = node + 1; item < end; item = parsed.after(item))
            items << qtValueAt(parsed, item);
        return items;
    }
    case QJsonValue::Object: {
        QJsonObject members;
        for (qsizetype name = node + 1; name < end; name = parsed.after(name + 1))
            members.insert(decodeString(parsed.textAt(name)), qtValueAt(parsed, name + 1));
        return members;
    }
    default:
        return {};
    }
}

} // namespace

struct Json::Document : ParsedJson
{};

Json::Json(JsonMap members) : m_value(std::make_shared<const JsonMap>(std::move(members))) {}

Json::Json(JsonList items) : m_value(std::make_shared<const JsonList>(std::move(items))) {}

// NOLINTNEXTLINE(performance-unnecessary-value-param): the text is let go of as soon as it has been parsed.
Result<Json> Json::parse(QByteArray text, TextPosition start, qsizetype deepest)
{
    Document document{DWB_TRY(ParsedJson::of(text, start, deepest))};
    text.clear();
    return Place{std::make_shared<const Document>(std::move(document))}.valueAt(0);
}

Json Json::Place::valueAt(qsizetype other) const
{
    const QJsonValue::Type type = document->nodes[other].type;
    if (type == QJsonValue::Null || type == QJsonValue::Bool || type == QJsonValue::Double)
        return qtValueAt(*document, other);
    Json value;
    value.m_value = Place{document, other};
    return value;
}

QJsonValue::Type Json::type() const
{
    if (const auto *place = std::get_if<Place>(&m_value))
        return place->document->nodes[place->node].type;
    if (const auto *value = std::get_if<QJsonValue>(&m_value))
        return value->type();
    return std::holds_alternative<SharedMap>(m_value) ? QJsonValue::Object : QJsonValue::Array;
}

QJsonValue Json::scalar() const
{
    const auto *value = std::get_if<QJsonValue>(&m_value);
    return value != nullptr ? *value : QJsonValue();
}

QString Json::toString(const QString &otherwise) const
{
    if (!isString())
        return otherwise;
    const auto *place = std::get_if<Place>(&m_value);
    return place != nullptr ? decodeString(place->document->textAt(place->node)) : scalar().toString();
}

JsonList Json::toArray() const
{
    if (const auto *list = std::get_if<SharedList>(&m_value))
        return **list;
    JsonList items;
    if (!isArray())
        return items;
    if (const auto *place = std::get_if<Place>(&m_value)) {
        const Document &document = *place->document;
        for (qsizetype item = place->node + 1; item < document.after(place->node);
             item = document.after(item))
            items << place->valueAt(item);
        return items;
    }
    for (const QJsonValue item : scalar().toArray())
        items << item;
    return items;
}

JsonMap Json::toObject() const
{
    if (const auto *map = std::get_if<SharedMap>(&m_value))
        return **map;
    JsonMap members;
    if (!isObject())
        return members;
    if (const auto *place = std::get_if<Place>(&m_value)) {
        const Document &document = *place->document;
        const qsizetype end = document.after(place->node);
        for (qsizetype name = place->node + 1; name < end; name = document.after(name + 1))
            members.insert(decodeString(document.textAt(name)), place->valueAt(name + 1));
        return members;
    }
    const QJsonObject object = scalar().toObject();
    for (auto entry = object.begin(); entry != object.end(); ++entry)
        members.insert(entry.key(), QJsonValue(*entry));
    return members;
}

QJsonValue Json::toQt() const
{
    if (const auto *place = std::get_if<Place>(&m_value))
        return qtValueAt(*place->document, place->node);
    if (const auto *map = std::get_if<SharedMap>(&m_value)) {
        QJsonObject members;
        for (const auto &[name, value] : (*map)->asKeyValueRange())
            members.insert(name, value.toQt());
        return members;
    }
    if (const auto *list = std::get_if<SharedList>(&m_value)) {
        QJsonArray items;
        for (const Json &item : **list)
            items << item.toQt();
        return items;
    }
    return scalar();
}

Json Json::member(std::string_view name) const
{
    if (!isObject())
        return undefined();
    const auto *place = std::get_if<Place>(&m_value);
    if (place == nullptr)
        return (*this)[decodeString(name)];
    const Document &document = *place->document;
    const qsizetype end = document.after(place->node);
    qsizetype found = 0;
    for (qsizetype other = place->node + 1; other < end; other = document.after(other + 1)) {
        if (document.textAt(other) == name)
            found = other + 1;
    }
    return found > 0 ? place->valueAt(found) : undefined();
}

Json Json::operator[](const QString &name) const
{
    if (std::holds_alternative<Place>(m_value))
        return member(name.toStdString());
    if (const auto *map = std::get_if<SharedMap>(&m_value))
        return (*map)->value(name, undefined());
    return scalar()[name];
}

Json Json::operator[](int index) const
{
    if (const auto *list = std::get_if<SharedList>(&m_value))
        return (*list)->value(index, undefined());
    const auto *place = std::get_if<Place>(&m_value);
    if (place == nullptr || !isArray())
        return scalar()[index];
    const Document &document = *place->document;
    const qsizetype end = document.after(place->node);
    qsizetype item = place->node + 1;
    for (int passed = 0; passed < index && item < end; ++passed)
        item = document.after(item);
    return index >= 0 && item < end ? place->valueAt(item) : undefined();
}

bool Json::operator==(const char *text) const
{
    if (!isString())
        return false;
    const auto *place = std::get_if<Place>(&m_value);
    return place != nullptr ? place->document->textAt(place->node) == text : toString() == text;
}

} // namespace dwb
