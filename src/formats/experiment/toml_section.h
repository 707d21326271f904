#pragma once

#include "base/result.h"

#include <QJsonValue>
#include <QStringList>

#include <toml++/toml.h>

#include <optional>

namespace dwb {

// Reads one TOML table into variables. An absent key leaves its variable alone. The first problem
// goes, with its line, to the error that all sections of a file share.
class TomlSection
{
public:
    TomlSection(const toml::table &table, QString path, std::optional<Error> &error);

    void read(const char *key, QString &text);
    void read(const char *key, QStringList &texts);
    void read(const char *key, bool &flag);
    void read(const char *key, QJsonObject &object);
    void read(const char *key, qint64 &number);
    void read(const char *key, int &number, int least, int most);
    void read(const char *key, double &number, double least);

    template <typename Number, typename... Bounds>
    void read(const char *key, std::optional<Number> &number, Bounds... bounds)
    {
        if (find(key) != nullptr)
            read(key, number.emplace(), bounds...);
    }

    // Of any type. Undefined if it is absent.
    QJsonValue value(const QString &key);

    // An absent table reads as an empty one.
    TomlSection section(const QString &key);
    QStringList keys() const;
    bool has(const QString &key) const;

    void require(const char *key);
    void reject(const QString &key, const QString &reason);
    // Call when all known keys have been read, and before require(): a misspelt key explains a missing one.
    void rejectUnknownKeys();
    void checkChoice(const QString &key, const QString &value, const QStringList &choices);
    void checkNamePart(const QString &key, const QString &name);

private:
    const toml::node *find(const QString &key);

    const toml::table &m_table;
    QString m_path;
    std::optional<Error> &m_error;
    QStringList m_known;
};

inline constexpr int week = 7 * 24 * 3600;
inline constexpr int million = 1000000;

// Parses the text and gives its root table to `read`.
template <typename Read>
auto readToml(const QString &text, Read read) -> Result<std::invoke_result_t<Read, TomlSection>>
{
    try {
        const toml::table table = toml::parse(text.toStdString());
        std::optional<Error> error;
        auto value = read(TomlSection(table, {}, error));
        if (error)
            return tl::unexpected(*error);
        return value;
    } catch (const toml::parse_error &error) {
        return badInput(Tr::tr("line %1: not valid TOML. %2"), error.source().begin.line, error.what());
    }
}

// TOML has no null: unknown values are left out.
QString tomlLine(const QString &key, const QJsonValue &value);
QString tomlTable(const QString &header, const QJsonObject &values);
// A value as it is written after the equals sign.
QString tomlValue(const QJsonValue &value);
QString tomlKey(const QString &key);

} // namespace dwb
