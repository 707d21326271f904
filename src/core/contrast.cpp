#include "core/contrast.h"

#include "core/scan.h"
#include "core/user_axes.h"

namespace dwb {

std::optional<Contrast> Contrast::fromText(const QString &text)
{
    const QStringList levels = text.section('=', 1).split(',');
    const Contrast contrast{text.section('=', 0, 0).trimmed(), levels.value(0).trimmed(),
                            levels.value(1).trimmed()};
    const bool isWhole = !contrast.factor.isEmpty() && !contrast.a.isEmpty() && !contrast.b.isEmpty();
    return isWhole && levels.size() == 2 ? std::optional(contrast) : std::nullopt;
}

QStringList runFactors()
{
    return QStringList{modelFactor, scaffoldFactor, conditionFactor} + userAxisKeys();
}

QStringList taskFactors()
{
    return {difficultyFactor, repoFactor};
}

bool isEpisodeFactor(const QString &factor)
{
    return taskFactors().contains(factor) || isScanName(factor);
}

} // namespace dwb
