#pragma once

#include "base/json.h"

#include <QVarLengthArray>

#include <algorithm>
#include <string>

namespace dwb {

// The members of one JSON object, for objects that are read by the million. Putting a text into Qt's JSON
// values and taking it out again costs more than parsing it, so here a text stays a QString.
class JsonMembers
{
public:
    void addText(const std::string &name, QString text) { m_members.append({name, std::move(text), {}}); }
    void addOther(const std::string &name, QJsonValue value)
    {
        m_members.append({name, std::nullopt, std::move(value)});
    }

    // Nothing, if the member is absent or no text.
    std::optional<QString> text(std::string_view name) const
    {
        const Member *member = find(name);
        return member == nullptr ? std::nullopt : member->text;
    }

    // Null, if the member is absent.
    QJsonValue value(std::string_view name) const
    {
        const Member *member = find(name);
        if (member == nullptr)
            return {};
        return member->text ? *member->text : member->other;
    }

private:
    struct Member
    {
        std::string name;
        std::optional<QString> text;
        QJsonValue other;
    };

    // Of two members with one name, the later counts.
    const Member *find(std::string_view name) const
    {
        const auto found = std::ranges::find(m_members.rbegin(), m_members.rend(), name, &Member::name);
        return found == m_members.rend() ? nullptr : &*found;
    }

    QVarLengthArray<Member, 12> m_members;
};

// Reads as parseJson() does. Nothing, if the text is no JSON object.
std::optional<JsonMembers> parseJsonMembers(const QByteArray &text);

} // namespace dwb
