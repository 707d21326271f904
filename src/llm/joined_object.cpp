#include "llm/joined_object.h"

#include <QJsonArray>

#include <utility>

namespace dwb {
namespace {

QJsonObject textBlock(const QString &text)
{
    return {{"type", "text"}, {"text", text}};
}

} // namespace

void JoinedObject::add(const QJsonObject &delta)
{
    static const QStringList labels{"role", "id", "type", "name", "format", "channel"};
    for (auto piece = delta.begin(); piece != delta.end(); ++piece) {
        if (piece->isNull())
            continue;
        const QString key = piece.key();
        Field &field = m_fields[key];
        if (field.text.isEmpty() || !labels.contains(key))
            field.add(*piece);
    }
}

QString JoinedObject::text(const QString &key) const
{
    const auto field = m_fields.find(key);
    return field == m_fields.end() ? QString() : field->second.text;
}

QJsonObject JoinedObject::whole() const
{
    QJsonObject object;
    for (const auto &[key, field] : m_fields)
        object[key] = field.whole();
    return object;
}

// Some servers give every block the same index. A signature ends a block, and an encrypted one comes whole.
bool JoinedObject::isContinuedBy(const QJsonObject &fragment) const
{
    const QString id = fragment[u"id"].toString();
    const bool hasOtherId = !id.isEmpty() && !text("id").isEmpty() && id != text("id");
    return !hasOtherId && text("signature").isEmpty() && text("data").isEmpty();
}

void JoinedObject::Field::add(const QJsonValue &piece)
{
    // Mistral sends a reply's thinking as a list of blocks, and its text in the same field as plain strings.
    if (type == QJsonValue::Array && piece.isString()) {
        if (!piece.toString().isEmpty())
            addItem(textBlock(piece.toString()));
        return;
    }
    type = piece.type();
    if (piece.isString()) {
        text += piece.toString();
    } else if (piece.isObject()) {
        if (!object)
            object = std::make_unique<JoinedObject>();
        object->add(piece.toObject());
    } else if (piece.isArray()) {
        if (!text.isEmpty())
            addItem(textBlock(std::exchange(text, {})));
        for (const QJsonValue item : piece.toArray())
            addItem(item);
    } else {
        plain = piece;
    }
}

// A block of reasoning comes in fragments that share its type and index, and is refused unless it goes back
// whole.
void JoinedObject::Field::addItem(const QJsonValue &item)
{
    if (!item.isObject()) {
        items.push_back({.plain = item});
        return;
    }
    const QJsonObject fragment = item.toObject();
    const QString kind = fragment[u"type"].toString();
    JoinedObject *&open = openItems[kind + ' ' + QString::number(fragment[u"index"].toInt(-1))];
    const bool isLast = open != nullptr && open == items.back().object.get();
    const bool isProse = kind == "text" || kind == "thinking" || kind.startsWith("reasoning.");
    const bool belongsToOpen = open != nullptr && (fragment.contains(u"index") || (isLast && isProse));
    if (!belongsToOpen || !open->isContinuedBy(fragment)) {
        items.push_back({.object = std::make_unique<JoinedObject>()});
        open = items.back().object.get();
    }
    open->add(fragment);
}

QJsonValue JoinedObject::Field::whole() const
{
    if (type == QJsonValue::String)
        return text;
    if (type == QJsonValue::Object)
        return object->whole();
    if (type != QJsonValue::Array)
        return plain;
    QJsonArray list;
    for (const Item &item : items)
        list << (item.object ? item.object->whole() : item.plain);
    return list;
}

} // namespace dwb
