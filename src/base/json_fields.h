#pragma once

#include "base/json.h"
#include "base/names.h"

#include <QVariant>

namespace dwb {

// How a struct that is stored becomes JSON and comes back. A specialization names each field once, for
// reading and writing alike:
//
//     template <>
//     inline constexpr auto jsonFields<Fact> = [](auto &fact, auto field) {
//         field("text", fact.text);
//         field("needed", fact.isNeeded);
//     };
//
// A field that is absent or null keeps the value that it had, so a later version may add fields.
template <typename T>
constexpr auto jsonFields = nullptr;

// For a member that is written as null while it means nothing: field("turn", nullUnless(turn > 0, turn)).
template <typename T>
struct NullUnless
{
    bool isKnown;
    T &member;
};

template <typename T>
NullUnless<T> nullUnless(bool isKnown, T &member)
{
    return {isKnown, member};
}

namespace detail {

template <typename T>
concept Described = !std::is_null_pointer_v<decltype(jsonFields<T>)>;
template <typename T>
concept MaybeNull = std::is_same_v<T, NullUnless<std::remove_reference_t<decltype(T::member)>>>;

template <typename T>
concept Optional = std::is_same_v<T, std::optional<typename T::value_type>>;
template <typename T>
concept List = std::is_same_v<T, QList<typename T::value_type>>;
template <typename T>
concept Map = std::is_same_v<T, QMap<typename T::key_type, typename T::mapped_type>>;

} // namespace detail

template <typename T>
QJsonValue encodeJson(const T &value)
{
    if constexpr (detail::MaybeNull<T>) {
        return value.isKnown ? encodeJson(value.member) : QJsonValue();
    } else if constexpr (detail::Optional<T>) {
        return value ? encodeJson(*value) : QJsonValue();
    } else if constexpr (std::is_enum_v<T>) {
        return nameOf(value);
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        return value;
    } else if constexpr (detail::List<T>) {
        QJsonArray items;
        for (const auto &item : value)
            items << encodeJson(item);
        return items;
    } else if constexpr (detail::Map<T>) {
        QJsonObject object;
        for (const auto &[key, item] : value.asKeyValueRange())
            object[QVariant(key).toString()] = encodeJson(item);
        return object;
    } else {
        QJsonObject object;
        jsonFields<T>(value,
                      [&](const char *name, const auto &member) { object[name] = encodeJson(member); });
        return object;
    }
}

template <typename T>
void decodeJson(const QJsonValue &json, T &value)
{
    if (json.isNull() || json.isUndefined())
        return;
    if constexpr (detail::MaybeNull<T>) {
        decodeJson(json, value.member);
    } else if constexpr (detail::Optional<T>) {
        decodeJson(json, value.emplace());
    } else if constexpr (std::is_enum_v<T>) {
        value = fromName<T>(json.toString()).value_or(value);
    } else if constexpr (std::is_same_v<T, QJsonObject>) {
        value = json.toObject();
    } else if constexpr (std::is_same_v<T, QJsonArray>) {
        value = json.toArray();
    } else if constexpr (std::is_constructible_v<QJsonValue, T>) {
        value = json.toVariant().value<T>();
    } else if constexpr (detail::List<T>) {
        value.clear();
        for (const QJsonValue item : json.toArray())
            decodeJson(item, value.emplaceBack());
    } else if constexpr (detail::Map<T>) {
        for (const QString &key : json.toObject().keys())
            decodeJson(json[key], value[QVariant(key).value<typename T::key_type>()]);
    } else {
        jsonFields<T>(value, [&](const char *name, auto &&member) { decodeJson(json[name], member); });
    }
}

template <detail::Described T>
QJsonObject toJson(const T &value)
{
    return encodeJson(value).toObject();
}

template <typename T>
T fromJson(const QJsonValue &json, T value = {})
{
    decodeJson(json, value);
    return value;
}

} // namespace dwb
