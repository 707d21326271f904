#pragma once

#include "base/names.h"

#include <QList>
#include <QString>
#include <functional>

namespace dwb {

// What can be said of how a user writes, without a model. The patterns are for English.

enum class FeatureGroup { Style, Information, Clarification, Reaction };

template <>
struct Names<FeatureGroup>
{
    static constexpr std::array all{"style", "information", "clarification", "reaction"};
};

struct ReplyFeature
{
    QString key;
    FeatureGroup group = FeatureGroup::Style;
    const char *title = ""; // It is translated when it is shown.
    std::function<double(const QString &reply)> of;
    bool isShare = true; // A reply then has 0 or 1.
};

const QList<ReplyFeature> &replyFeatures();
int wordCountOf(const QString &text);

} // namespace dwb
