#pragma once

#include <QStringList>

#include <array>
#include <optional>

namespace dwb {

// The names under which an enumeration appears in files and JSON. Each specialization lists them
// in the order of the enumerators. Stored workspaces and users' scripts depend on them.
template <typename Enum>
struct Names;

template <typename Enum>
QString nameOf(Enum value)
{
    return Names<Enum>::all.at(static_cast<size_t>(value));
}

template <typename Enum>
QStringList allNames()
{
    return {Names<Enum>::all.begin(), Names<Enum>::all.end()};
}

template <typename Enum>
std::optional<Enum> fromName(const QString &name)
{
    for (size_t index = 0; index < Names<Enum>::all.size(); ++index) {
        if (name == QLatin1String(Names<Enum>::all.at(index)))
            return static_cast<Enum>(index);
    }
    return std::nullopt;
}

template <typename Enum>
QList<Enum> allOf()
{
    QList<Enum> values;
    for (size_t index = 0; index < Names<Enum>::all.size(); ++index)
        values << static_cast<Enum>(index);
    return values;
}

// One value for each enumerator.
template <typename Enum, typename Value>
struct EnumArray
{
    std::array<Value, Names<Enum>::all.size()> values{};

    Value &operator[](Enum key) { return values.at(static_cast<size_t>(key)); }
    const Value &operator[](Enum key) const { return values.at(static_cast<size_t>(key)); }
    bool operator==(const EnumArray &) const = default;
};

} // namespace dwb
