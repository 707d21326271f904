#include "sandbox/container_engine.h"

#include "base/result.h"

namespace dwb {

QString describePull(const QByteArray &output)
{
    if (output.contains("Writing manifest") || output.contains("Creating SIF"))
        return Tr::tr("storing the image");
    const qsizetype present = output.count(": Already exists");
    if (const qsizetype layers = output.count(": Pulling fs layer") + present; layers > 0)
        return withArgs(Tr::tr("pulling the image, layer %1 of %2"),
                        std::min(layers, output.count(": Pull complete") + present + 1), layers);
    // The others say only when a layer starts.
    if (const qsizetype started = output.count("Copying blob"); started > 0)
        return withArgs(Tr::tr("pulling the image, layer %1"), started);
    return Tr::tr("pulling the image");
}

} // namespace dwb
