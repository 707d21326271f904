#include "cli/scan_options.h"

#include "cli/driving.h"
#include "cli/hosts.h"
#include "cli/mapping_options.h"
#include "cli/model_choice.h"
#include "formats/experiment/scan_file.h"
#include "reading/queries.h"

namespace dwb::cli {
namespace {

Result<void> readScanAnswers(const Invocation &call, Scan &scan)
{
    for (const QString &category : call.given.value("--category"))
        scan.categories << ScanCategory::fromText(category);
    if (!scan.categories.isEmpty())
        scan.answers = AnswerKind::Categories;
    DWB_TRY(readChoice(call, "--answers", scan.answers));
    for (const auto &[option, bound] : {std::pair("--min", &scan.least), {"--max", &scan.most}}) {
        bool isNumber = true;
        if (call.has(option))
            *bound = call.value(option).toDouble(&isNumber);
        if (!isNumber || !std::isfinite(bound->value_or(0)))
            return badInput(Tr::tr("%1 must be a number."), option);
    }
    return {};
}

} // namespace

Option scanPartsOption()
{
    return {"--in", Tr::tr("What it reads: %1; by default the first").arg(allNames<ScanPart>().join(", ")),
            Option::Kind::Repeated};
}

QList<Option> scanDefinitionOptions()
{
    using enum Option::Kind;
    return {
        {"--regex", Tr::tr("A pattern to look for, in any letter case"), Optional},
        {"--ask", Tr::tr("A question for a model"), Optional},
        {"--file", Tr::tr("A scan's file, in place of all other options"), Optional},
        scanPartsOption(),
        {"--per", Tr::tr("%1; by default the first").arg(allNames<ScanUnit>().join(", ")), Optional},
        {"--answers", Tr::tr("%1; by default the first").arg(allNames<AnswerKind>().join(", ")), Optional},
        {"--category", Tr::tr("\"NAME: MEANING\", once for each category"), Repeated},
        {"--min", Tr::tr("The least that a number can be"), Optional},
        {"--max", Tr::tr("The most that a number can be"), Optional},
        {"--output-characters", Tr::tr("How much of each step's output it reads; by default all"), Optional}};
}

Result<void> readScanParts(const Invocation &call, Scan &scan)
{
    if (call.has("--output-characters"))
        scan.outputCharacters = DWB_TRY(call.count("--output-characters"));
    if (!call.has("--in"))
        return {};
    scan.parts.clear();
    for (const QString &name : call.given.value("--in").join(',').split(',')) {
        const std::optional<ScanPart> part = fromName<ScanPart>(name.trimmed());
        if (!part)
            return badInput(Tr::tr("%1 must be one of: %2."), "--in", allNames<ScanPart>().join(", "));
        scan.parts << *part;
    }
    scan.parts = inUsualOrder(scan.parts);
    return {};
}

Result<Scan> scanDefinedBy(const Invocation &call)
{
    if (call.has("--file")) {
        for (const Option &option : scanDefinitionOptions()) {
            if (option.name != "--file" && call.has(option.name))
                return badInput(Tr::tr("A file holds the whole scan, so it cannot be given with %1."),
                                option.name);
        }
        return readScanFile(call.value("--file"), call.value("NAME"));
    }
    if (call.has("--regex") == call.has("--ask") || !call.has("NAME"))
        return badInput(Tr::tr("Give a name with --regex or --ask, or give --file."));
    Scan scan{.name = call.value("NAME"),
              .regex = call.value("--regex"),
              .question = call.value("--ask").trimmed()};
    DWB_TRY(readScanParts(call, scan));
    DWB_TRY(readChoice(call, "--per", scan.unit));
    DWB_TRY(readScanAnswers(call, scan));
    DWB_TRY(checkScan(scan));
    return scan;
}

QList<Option> episodeChoiceOptions()
{
    return {{"RUN", Tr::tr("Names of runs or experiments; by default all that are not archived"),
             Option::Kind::Repeated},
            {"--query", Tr::tr("Only the episodes that this query finds"), Option::Kind::Optional}};
}

Result<EpisodeChoice> episodeChoiceOf(const Invocation &call)
{
    EpisodeChoice choice{.query = call.value("--query")};
    if (call.has("RUN"))
        choice.scope.runIds = idsOf(DWB_TRY(findRuns(*call.workspace, call.database, call.given["RUN"])));
    return choice;
}

Result<std::optional<Endpoint>> scanningModelOf(const Invocation &call)
{
    if (!call.has("--with") && !call.has("--model"))
        return std::nullopt;
    Endpoint endpoint = DWB_TRY(chosenModel(call)).endpoint;
    DWB_TRY(confirmHosts(call, {endpoint}));
    return endpoint;
}

Result<ScanRequest> scanRequestOf(const Invocation &call, const Scan &scan)
{
    const Adjustment adjustment = DWB_TRY(adjustmentIn(call));
    ScanRequest request{
        .scan = scan, .retriesMissing = call.has("--retry-missing"), .totalUsd = adjustment.totalUsd};
    request.workers = adjustment.workers.value_or(request.workers);
    request.choice = DWB_TRY(episodeChoiceOf(call));
    if (!scan.isPattern())
        request.endpoint = DWB_TRY(scanningModelOf(call));
    return request;
}

} // namespace dwb::cli
