#pragma once

#include <QJsonValue>
#include <QVarLengthArray>

#include <functional>
#include <string_view>

namespace dwb {

// Writes one object in just the bytes that compactJson() would, without putting its texts into Qt's values.
class ObjectWriter
{
public:
    using Output = std::function<void(QByteArrayView)>;

    // The names must need no escapes, and must outlive the writer.
    void addText(std::string_view name, const QString &text);
    void addValue(std::string_view name, const QJsonValue &value);

    void writeTo(const Output &write);

private:
    struct Member
    {
        std::string_view name;
        std::optional<QString> text;
        QJsonValue value;
    };

    QVarLengthArray<Member, 12> m_members;
};

} // namespace dwb
