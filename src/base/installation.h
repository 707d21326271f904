#pragma once

#include <QString>

namespace dwb {

// In an archive that packaging/archive.cmake has made, this file lists all the others.
inline constexpr QLatin1String archiveManifest("SHA256SUMS");

// The unpacked archive that this program runs from. Empty if it was installed in another way.
QString archiveFolder();

// The file with the certificates that this system trusts. Empty if it has none.
QString systemCertificates();

} // namespace dwb
