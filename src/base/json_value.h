#pragma once

#include "base/json.h"

#include <QMap>

#include <memory>
#include <variant>

namespace dwb {

class Json;
// Both share their values with what they were taken from, and may be changed without touching that.
using JsonMap = QMap<QString, Json>;
using JsonList = QList<Json>;

// A JSON value that is being read, with the manners of QJsonValue. Qt's values copy and convert every text,
// which costs many times as much as parsing. This one points into the parsed text, and converts only what is
// asked for.
class Json
{
public:
    // NOLINTBEGIN(*-explicit-constructor): each stands for the same value, as with QJsonValue.
    Json() = default;
    Json(QJsonValue value) : m_value(std::move(value)) {}
    Json(const QJsonObject &object) : m_value(QJsonValue(object)) {}
    Json(const QString &text) : m_value(QJsonValue(text)) {}
    Json(const char *text) : m_value(QJsonValue(text)) {}
    Json(JsonMap members);
    Json(JsonList items);
    // NOLINTEND(*-explicit-constructor)

    static Json undefined() { return QJsonValue(QJsonValue::Undefined); }
    // Reads as parseJson() says. Move a large text in, so that it is not held twice.
    static Result<Json> parse(QByteArray text, TextPosition start = {}, qsizetype deepest = deepestJson);

    QJsonValue::Type type() const;
    bool isNull() const { return type() == QJsonValue::Null; }
    bool isUndefined() const { return type() == QJsonValue::Undefined; }
    bool isBool() const { return type() == QJsonValue::Bool; }
    bool isDouble() const { return type() == QJsonValue::Double; }
    bool isString() const { return type() == QJsonValue::String; }
    bool isArray() const { return type() == QJsonValue::Array; }
    bool isObject() const { return type() == QJsonValue::Object; }

    bool toBool() const { return scalar().toBool(); }
    int toInt(int otherwise = 0) const { return scalar().toInt(otherwise); }
    qint64 toInteger(qint64 otherwise = 0) const { return scalar().toInteger(otherwise); }
    double toDouble(double otherwise = 0) const { return scalar().toDouble(otherwise); }
    QString toString(const QString &otherwise = {}) const;
    JsonList toArray() const;
    JsonMap toObject() const;
    // A copy of the whole value, for what is to be written or stored.
    QJsonValue toQt() const;

    // Undefined where there is no such thing. Of two members with one name, the later counts. Each takes time
    // in proportion to the number of members or items, so go through many with toObject() or toArray().
    Json operator[](const char *name) const { return member(name); }
    Json operator[](const QString &name) const;
    Json operator[](int index) const;
    bool contains(const char *name) const { return !member(name).isUndefined(); }

    bool operator==(const char *text) const;

private:
    struct Document;
    // A text, a list or an object in a document.
    struct Place
    {
        std::shared_ptr<const Document> document;
        qsizetype node = 0;

        Json valueAt(qsizetype other) const;
    };

    Json member(std::string_view name) const;
    QJsonValue scalar() const;

    std::variant<QJsonValue, Place, std::shared_ptr<const JsonMap>, std::shared_ptr<const JsonList>> m_value;
};

} // namespace dwb
