#pragma once

#include "core/experiment.h"
#include "core/prompts.h"
#include "core/task.h"
#include "store/attempt_copies.h"

namespace dwb {

// Takes keys and this machine's paths out of what is to be handed on. Patches, issues and test names lose
// only keys that are known for certain, since any other change could alter a verdict.
class Redaction
{
public:
    // Changes nothing.
    Redaction() = default;
    Redaction(QStringList keys, QStringList folders);

    bool isActive() const { return m_isActive; }
    QString text(QString given) const;
    // Of a run or a model, which may be the path of its weights.
    QString name(const QString &given) const;
    QJsonObject object(const QJsonObject &given) const { return value(given).toObject(); }
    Endpoint endpoint(Endpoint given) const;
    Prompts prompts(Prompts given) const;
    Experiment definition(Experiment experiment) const;
    Task task(Task given) const;
    AttemptCopy attempt(AttemptCopy copy) const;

    // Whether a patch so far held what looks like a key.
    bool hasLeftKeys() const { return m_hasLeftKeys; }

private:
    QString withoutKnownKeys(QString given) const;
    QJsonValue value(const QJsonValue &given) const;
    QString json(const QString &given) const;

    bool m_isActive = false;
    mutable bool m_hasLeftKeys = false;
    QStringList m_keys;
    QStringList m_folders; // The longest first.
};

} // namespace dwb
