#include "tasks/file_kinds.h"

#include <QDir>
#include <QRegularExpression>

namespace dwb {

bool isTestFile(const QString &path, const QStringList &wildcards)
{
    static const QRegularExpression usual(
        R"((\A|/)(tests?|testing|e2e|__tests__)/|(\A|/)(test_[^/]*|tests?\.\w+|conftest\.py)\z|[_.](tests?|spec)\.\w+\z)");
    if (wildcards.isEmpty())
        return path.contains(usual);
    return std::ranges::any_of(wildcards, [&](const QString &wildcard) {
        const QString pattern =
            QRegularExpression::escape(QDir::cleanPath(wildcard)).replace("\\*", ".*").replace("\\?", ".");
        return path.contains(QRegularExpression("\\A" + pattern + "(/|\\z)"));
    });
}

bool holdsTests(const QString &path)
{
    static const QRegularExpression code(
        R"(\.(py|[cm]?[jt]sx?|go|rs|rb|php|java|kt|scala|cs|c|cc|cpp|swift|exs|lua|pl|t|sh|bats|jl|R)\z)");
    static const QRegularExpression support(
        R"((\A|/)(conftest|__init__)\.py\z|(\A|/)(data|testdata|fixtures|__fixtures__|roots|examples?(_\w+)?)/)");
    return path.contains(code) && !path.contains(support);
}

bool isHousekeeping(const QString &path)
{
    static const QRegularExpression pattern(
        R"(\A(\.|(docs?|changelog(\.d)?|changes|news)/)|\.(md|rst|adoc)\z)"
        R"(|\A(AUTHORS|CHANGES|CHANGELOG|CONTRIBUTORS|LICEN[CS]E|NEWS|README)(\.txt)?\z)");
    return path.contains(pattern);
}

bool isManifest(const QString &path)
{
    static const QRegularExpression pattern(
        R"((\A|/)(setup\.(py|cfg)|pyproject\.toml|Pipfile|environment\.ya?ml|[^/]*requirements[^/]*\.(txt|in))"
        R"(|requirements/[^/]*|package(-lock)?\.json|pnpm-lock\.yaml|[^/]*\.lock|Cargo\.toml|go\.(mod|sum))"
        R"(|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?|CMakeLists\.txt|meson\.build|Makefile)\z)");
    return path.contains(pattern);
}

} // namespace dwb
