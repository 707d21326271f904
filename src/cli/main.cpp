#include "base/application.h"
#include "base/language.h"
#include "cli/command.h"
#include "cli/output.h"
#include "executors/launch.h"
#include "store/snapshots.h"
#include "upkeep/workspaces.h"

#include <CLI/CLI.hpp>

#include <unistd.h>

using namespace dwb;
using namespace dwb::cli;

namespace {

CLI::App *declare(CLI::App &program, const Subcommand &command)
{
    const std::string group = command.name.section(' ', 0, 0).toStdString();
    CLI::App *parent = command.name.contains(' ') ? program.get_subcommand(group) : &program;
    CLI::App *parser =
        parent->add_subcommand(command.name.section(' ', -1).toStdString(), command.help.toStdString());
    for (const Option &option : command.options) {
        const std::string name = option.name.toStdString();
        const std::string help = option.help.toStdString();
        if (option.kind == Option::Kind::Switch) {
            parser->add_flag(name)->description(help);
            continue;
        }
        CLI::Option *declared = parser->add_option(name)->description(help)->type_name("TEXT");
        declared->required(option.kind == Option::Kind::Required || option.kind == Option::Kind::OneOrMore);
        if (option.kind == Option::Kind::Repeated || option.kind == Option::Kind::OneOrMore)
            declared->take_all();
        if (declared->get_positional() && option.kind != Option::Kind::Required
            && option.kind != Option::Kind::Optional)
            declared->expected(1, -1)->allow_extra_args();
    }
    return parser;
}

void declareGroups(CLI::App &program)
{
    for (const auto &[group, help] :
         {std::pair("tasks", Tr::tr("Import and list tasks")),
          {"messages", Tr::tr("Draft and review first messages")},
          {"facts", Tr::tr("Write and edit the tasks' fact ledgers")},
          {"answer", Tr::tr("Be the user of episodes that wait for a person")},
          {"endpoints", Tr::tr("List and try saved endpoints")},
          {"local", Tr::tr("Run a model on this computer")},
          {"keys", Tr::tr("Keep API keys in the system keychain")},
          {"judges", Tr::tr("Calibrate a judge, list its versions, and choose one")},
          {"scan", Tr::tr("Ask one thing of many transcripts")},
          {"labels", Tr::tr("Check judges against people")},
          {"paper", Tr::tr("Regenerate saved figures and tables")}})
        program.add_subcommand(group, help.toStdString())->require_subcommand(1);
}

Result<Exit> execute(const Subcommand &command, const CLI::App &parser, const QString &workspacePath,
                     bool json)
{
    if (command.runOnFile != nullptr)
        return command.runOnFile(workspacePath, json);
    const auto workspace = DWB_TRY(openWorkspace(workspacePath));
    if (const QString rescued = describeRescuedFiles(workspace->path()); !rescued.isEmpty())
        printWarnings({rescued});
    const auto database = DWB_TRY(workspace->reader());
    Invocation call{.workspace = workspace, .database = *database, .json = json};
    for (const Option &option : command.options) {
        for (const std::string &value : parser.get_option(option.name.toStdString())->results())
            call.given[option.name] << QString::fromStdString(value);
    }
    return command.run(call);
}

// CLI11 takes them in reverse. A query may start with "-", and a space keeps it from being read as options.
std::vector<std::string> argumentsToParse(int argc, char **argv)
{
    std::vector<std::string> arguments(argv + 1, argv + argc);
    std::string command;
    bool isWorkspace = false;
    for (std::string &argument : arguments) {
        const bool hasOneDash = argument.starts_with('-') && !argument.starts_with("--");
        if (command.empty() && !isWorkspace && !argument.starts_with('-'))
            command = argument;
        else if (command == "find" && !isWorkspace && hasOneDash && argument.size() > 2)
            argument.insert(0, " ");
        isWorkspace = argument == "-w" || argument == "--workspace";
    }
    std::ranges::reverse(arguments);
    return arguments;
}

Exit runProgram(int argc, char **argv)
{
    CLI::App program(Tr::tr("Dialogue Workbench from the command line.").toStdString(), "dwb");
    std::string workspacePath = defaultWorkspacePath().toStdString();
    bool json = false;
    program.add_option("-w,--workspace", workspacePath,
                       Tr::tr("The workspace file; by default, the window's").toStdString());
    program.add_flag("--json", json, Tr::tr("Print one JSON document").toStdString());
    program.set_version_flag("--version", ("dwb " + programVersion()).toStdString());
    const CLI::Option *completion =
        program.add_flag("--bash-completion")
            ->description(Tr::tr("Print a script that completes dwb's commands").toStdString());
    program.fallthrough()->require_subcommand(0, 1);
    declareGroups(program);
    const QList<Subcommand> commands =
        taskImportCommands() + miningCommands() + taskCommands() + QList{prepareCommand()} + suiteCommands()
        + endpointCommands() + QList{checkCommand()} + runCommands() + controlCommands()
        + experimentCommands() + exchangeCommands() + scoreCommands() + QList{calibrateJudgeCommand()}
        + scoreReportCommands() + scanCommands() + scanRunCommands() + labelCommands() + messageCommands()
        + factCommands() + answerCommands() + worthCommands()
        + QList{forkCommand(), gradeTurnsCommand(), compareCommand(),
                gateCommand(), needCommand(),       realismCommand()}
        + figureCommands() + QList{namesCommand(), methodsCommand()} + paperCommands() + upkeepCommands()
        + localCommands() + QList{runsCommand(),    episodesCommand(), askingCommand(),     showCommand(),
                                  noteCommand(),    searchCommand(),   findCommand(),       gradeLogCommand(),
                                  promptsCommand(), doctorCommand(),   toolchainsCommand(), shardCommand()};
    QList<CLI::App *> parsers;
    for (const Subcommand &command : commands)
        parsers << declare(program, command);
    // Only now, or each command would inherit it.
    program.footer(Tr::tr("Examples:").toStdString() + R"(
  dwb doctor
  dwb run pilot.toml
  dwb compare pilot
  dwb find 'experiment:pilot verdict:unresolved questions>0'
  dwb figure difficulty pilot --size acl-column --out difficulty.pdf
  dwb -w study.dwb import path/to/runs)");
    try {
        program.parse(argumentsToParse(argc, argv));
    } catch (const CLI::ParseError &error) {
        return program.exit(error) == 0 ? Exit::Done : Exit::Refused;
    }

    if (completion->count() > 0) {
        printLine(bashCompletion(commands));
        return Exit::Done;
    }
    for (qsizetype index = 0; index < commands.size(); ++index) {
        if (!parsers[index]->parsed())
            continue;
        const Result<Exit> exit =
            execute(commands[index], *parsers[index], QString::fromStdString(workspacePath), json);
        if (exit)
            return *exit;
        printNote("dwb: " + exit.error().message);
        const ErrorKind kind = exit.error().kind;
        if (kind == ErrorKind::Cancelled || kind == ErrorKind::DiskFull)
            return Exit::Paused;
        return kind == ErrorKind::BadInput || kind == ErrorKind::Damaged ? Exit::Refused : Exit::Failed;
    }
    printNote(QString::fromStdString(program.help()));
    return Exit::Refused;
}

// Scripts get English, so that what they read is the same everywhere.
QStringList languageWishes(const QString &usersLocale)
{
    if (isatty(STDOUT_FILENO) == 0 || QCoreApplication::arguments().contains("--json"))
        return {};
    for (const QString &wish :
         {chosenLanguage(), usersLocale, qEnvironmentVariable("LC_MESSAGES"), qEnvironmentVariable("LANG")}) {
        if (!wish.isEmpty())
            return {wish};
    }
    return {};
}

} // namespace

int main(int argc, char **argv)
{
    const QString usersLocale = qEnvironmentVariable("LC_ALL");
    // Qt warns about any other encoding, and batch jobs often have no locale at all.
    qputenv("LC_ALL", "C.UTF-8");
    const QCoreApplication application(argc, argv);
    initializeApplication();
    addBuiltInExecutors();
    useLanguage(languageWishes(usersLocale));
    try {
        const Exit exit = runProgram(argc, argv);
        const Result<void> written = checkOutputWritten();
        if (!written)
            printNote("dwb: " + written.error().message);
        return static_cast<int>(exit == Exit::Done && !written ? Exit::Failed : exit);
    } catch (const std::exception &error) {
        printNote(QString("dwb: ") + error.what());
        return static_cast<int>(Exit::Failed);
    }
}
