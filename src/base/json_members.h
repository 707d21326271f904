#pragma once

#include "base/json.h"

#include <QVarLengthArray>

#include <string_view>

namespace dwb {

// The members of one JSON object, for objects that are read by the million. Putting a text into Qt's JSON
// values and taking it out again costs more than parsing it, so here a text goes straight into a QString.
class JsonMembers
{
public:
    struct Member
    {
        std::string_view name;
        std::optional<std::string_view> text;
        QJsonValue other;
    };
    using List = QVarLengthArray<Member, 12>;

    // Reads as parseJson() does. Nothing, if the text is no JSON object.
    static std::optional<JsonMembers> parse(const QByteArray &text);

    // Nothing, if the member is absent or no text.
    std::optional<QString> text(std::string_view name) const;
    // Null, if the member is absent.
    QJsonValue value(std::string_view name) const;

private:
    const Member *find(std::string_view name) const;

    QByteArray m_parsed; // The members' names and texts point into it.
    List m_members;
};

} // namespace dwb
