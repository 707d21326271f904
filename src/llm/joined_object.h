#pragma once

#include <QHash>
#include <QJsonObject>

#include <map>
#include <memory>
#include <vector>

namespace dwb {

// Puts a JSON object together from the deltas of a stream. Qt's own values copy all their text at each
// change, so the parts are kept apart here until the end, and a delta costs only its own size.
class JoinedObject
{
public:
    // Text and lists grow with each delta. Names and ids come whole, and some servers repeat them.
    void add(const QJsonObject &delta);

    QString text(const QString &key) const;
    QJsonObject whole() const;

private:
    struct Item
    {
        QJsonValue plain;
        std::unique_ptr<JoinedObject> object;
    };

    struct Field
    {
        QJsonValue::Type type = QJsonValue::Null;
        QJsonValue plain;
        QString text;
        std::unique_ptr<JoinedObject> object;
        std::vector<Item> items;
        QHash<QString, JoinedObject *> openItems; // By type and index.

        void add(const QJsonValue &piece);
        void addItem(const QJsonValue &item);
        QJsonValue whole() const;
    };

    bool isContinuedBy(const QJsonObject &fragment) const;

    std::map<QString, Field> m_fields;
};

} // namespace dwb
