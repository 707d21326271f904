#pragma once

#include "core/exhibit.h"

#include <QJsonObject>

namespace dwb {

QJsonObject toJson(const Exhibit &exhibit);
// What it lacks keeps its default.
Exhibit exhibitFromJson(const QJsonObject &json);

QJsonObject toJson(const DisplayNames &names);
DisplayNames displayNamesFromJson(const QJsonObject &json);

// "#0072b2"
QString colourName(quint32 colour);
std::optional<quint32> colourNamed(const QString &name);

} // namespace dwb
