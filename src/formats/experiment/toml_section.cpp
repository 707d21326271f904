#include "formats/experiment/toml_section.h"

#include "base/json.h"
#include "base/text.h"

#include <QLocale>
#include <QRegularExpression>

#include <cmath>
#include <sstream>

namespace dwb {

TomlSection::TomlSection(const toml::table &table, QString path, std::optional<Error> &error)
    : m_table(table), m_path(std::move(path)), m_error(error)
{
}

const toml::node *TomlSection::find(const QString &key)
{
    m_known << key;
    return m_table.get(key.toStdString());
}

bool TomlSection::has(const QString &key) const
{
    return m_table.contains(key.toStdString());
}

void TomlSection::reject(const QString &key, const QString &reason)
{
    if (m_error)
        return;
    const toml::node *node = m_table.get(key.toStdString());
    const auto line = (node != nullptr ? node->source() : m_table.source()).begin.line;
    const QString problem = m_path + key + ' ' + reason;
    const bool hasPlace = line > 0 && (node != nullptr || !m_path.isEmpty());
    m_error = Error{ErrorKind::BadInput, hasPlace ? withArgs(Tr::tr("line %1: %2"), line, problem) : problem};
}

void TomlSection::require(const char *key)
{
    const toml::node *node = m_table.get(key);
    if (node == nullptr)
        reject(key, Tr::tr("is required."));
    else if (node->value<std::string>() == "" || (node->is_array() && node->as_array()->empty()))
        reject(key, Tr::tr("must not be empty."));
}

void TomlSection::read(const char *key, QString &text)
{
    if (const toml::node *node = find(key); node != nullptr && node->is_string())
        text = QString::fromStdString(node->as_string()->get());
    else if (node != nullptr)
        reject(key, Tr::tr("must be text in quotes."));
}

void TomlSection::read(const char *key, QStringList &texts)
{
    const toml::node *node = find(key);
    if (node == nullptr)
        return;
    const toml::array *items = node->as_array();
    if (items == nullptr || (!items->empty() && !items->is_homogeneous(toml::node_type::string))) {
        reject(key, Tr::tr(R"(must be a list of texts, such as ["a", "b"].)"));
        return;
    }
    texts.clear();
    for (const toml::node &item : *items) {
        const QString text = QString::fromStdString(item.as_string()->get());
        if (texts.contains(text))
            reject(key, Tr::tr("lists \"%1\" twice.").arg(text));
        texts << text;
    }
}

void TomlSection::read(const char *key, bool &flag)
{
    if (const toml::node *node = find(key); node != nullptr && node->is_boolean())
        flag = node->as_boolean()->get();
    else if (node != nullptr)
        reject(key, Tr::tr("must be true or false."));
}

void TomlSection::read(const char *key, QJsonObject &object)
{
    std::ostringstream json;
    json << toml::json_formatter(section(key).m_table);
    object = parseJson(QByteArray::fromStdString(json.str())).value_or(QJsonValue()).toObject();
}

QJsonValue TomlSection::value(const QString &key)
{
    const toml::node *node = find(key);
    if (node == nullptr)
        return QJsonValue::Undefined;
    std::ostringstream json;
    json << toml::json_formatter(*node);
    return parseJson(QByteArray::fromStdString(json.str())).value_or(QJsonValue());
}

void TomlSection::read(const char *key, qint64 &number)
{
    if (const toml::node *node = find(key); node != nullptr && node->is_integer())
        number = node->as_integer()->get();
    else if (node != nullptr)
        reject(key, Tr::tr("must be a whole number."));
}

void TomlSection::read(const char *key, int &number, int least, int most)
{
    qint64 wide = number;
    read(key, wide);
    if (wide < least || wide > most)
        reject(key, withArgs(Tr::tr("must be from %1 to %2."), least, most));
    else
        number = static_cast<int>(wide);
}

void TomlSection::read(const char *key, double &number, double least)
{
    if (const toml::node *node = find(key)) {
        number = node->is_number() ? node->value_or(std::nan("")) : std::nan("");
        if (!std::isfinite(number) || number < least)
            reject(key, Tr::tr("must be a number, %1 or more.").arg(least));
    }
}

TomlSection TomlSection::section(const QString &key)
{
    static const toml::table empty;
    const toml::node *node = find(key);
    if (node != nullptr && !node->is_table())
        reject(key, Tr::tr("must be a table."));
    return {node != nullptr && node->is_table() ? *node->as_table() : empty, m_path + key + '.', m_error};
}

QStringList TomlSection::keys() const
{
    QStringList keys;
    for (const auto &entry : m_table)
        keys << QString::fromStdString(std::string(entry.first.str()));
    return keys;
}

void TomlSection::rejectUnknownKeys()
{
    for (const QString &key : keys()) {
        if (!m_known.contains(key))
            reject(key, Tr::tr("is not a known key. Did you mean \"%1\"?").arg(nearest(key, m_known)));
    }
}

void TomlSection::checkChoice(const QString &key, const QString &value, const QStringList &choices)
{
    if (choices.contains(value))
        return;
    reject(key, choices.isEmpty() ? Tr::tr("names \"%1\", but there is no [endpoints.%1] table.").arg(value)
                                  : Tr::tr("cannot be \"%1\". Did you mean \"%2\"? The choices are: %3.")
                                        .arg(value, nearest(value, choices), choices.join(", ")));
}

void TomlSection::checkNamePart(const QString &key, const QString &name)
{
    static const QRegularExpression forbidden(R"([/\p{Cc}]|^\s|\s$|^$)");
    if (name.contains(forbidden))
        reject(key,
               Tr::tr("becomes part of run names, so it cannot hold \"/\" or begin or end with a space."));
}

QString tomlLine(const QString &key, const QJsonValue &value)
{
    return value.isNull() ? QString() : key + " = " + tomlValue(value) + '\n';
}

QString tomlTable(const QString &header, const QJsonObject &values)
{
    QString text = "\n[" + header + "]\n";
    for (const QString &key : values.keys())
        text += tomlLine(key, values[key]);
    return text;
}

QString tomlKey(const QString &key)
{
    static const QRegularExpression bare(R"(\A[A-Za-z0-9_-]+\z)");
    return key.contains(bare) ? key : tomlValue(key);
}

QString tomlValue(const QJsonValue &value)
{
    QStringList items;
    if (value.isArray()) {
        for (const auto &item : value.toArray())
            items << tomlValue(item);
        return '[' + items.join(", ") + ']';
    }
    if (value.isObject()) {
        for (const QString &key : value.toObject().keys())
            items << tomlKey(key) + " = " + tomlValue(value[key]);
        return "{ " + items.join(", ") + " }";
    }
    if (value.isString()) {
        std::ostringstream text;
        text << toml::toml_formatter(toml::value(value.toString().toStdString()),
                                     toml::format_flags::allow_unicode_strings);
        return QString::fromStdString(text.str());
    }
    return value.toVariant().toString();
}

} // namespace dwb
