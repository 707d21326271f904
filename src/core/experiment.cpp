#include "core/experiment.h"

namespace dwb {

QStringList Run::doubts() const
{
    QStringList all;
    for (const QJsonValue ofSubject : provenance["doubts"].toObject())
        all << ofSubject.toVariant().toStringList();
    all.removeDuplicates();
    return all;
}

} // namespace dwb
