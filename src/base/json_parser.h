#pragma once

#include "base/json.h"

#include <string_view>

namespace dwb {

// JSON text that has been parsed, as one node for each value and each member's name, in the order of the
// text. Json is the way to read it.
struct ParsedJson
{
    struct Node
    {
        QJsonValue::Type type = QJsonValue::Null;
        // For a text or a number, where its bytes lie. For a list or an object, `size` counts the nodes
        // inside it. For true, it is 1.
        quint32 start = 0;
        quint32 size = 0;
    };

    QByteArray bytes;
    QList<Node> nodes;

    static Result<ParsedJson> of(const QByteArray &text, TextPosition start, qsizetype deepest);

    std::string_view textAt(qsizetype node) const
    {
        return {bytes.constData() + nodes[node].start, nodes[node].size};
    }

    // The node that follows this one and all that is inside it.
    qsizetype after(qsizetype node) const
    {
        const bool holdsOthers =
            nodes[node].type == QJsonValue::Array || nodes[node].type == QJsonValue::Object;
        return node + 1 + (holdsOthers ? nodes[node].size : 0);
    }
};

} // namespace dwb
