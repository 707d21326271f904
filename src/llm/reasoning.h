#pragma once

#include <QJsonObject>

namespace dwb {

// Some servers leave a model's reasoning in its text. It is meant for nobody else, and the
// simulator's may quote the whole issue.
QString withoutReasoning(const QString &text);

// Claude's thinking is signed together with all that came before it, and is refused once any of that has
// changed. This takes it out of a Message::raw, whether it came from Anthropic or through a gateway.
QJsonObject withoutBoundThinking(QJsonObject raw);

} // namespace dwb
