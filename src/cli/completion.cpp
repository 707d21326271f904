#include "cli/command.h"

namespace dwb::cli {

QString bashCompletion(const QList<Subcommand> &commands)
{
    // What may follow, by the words of a command so far.
    QMap<QString, QStringList> followers{{"dwb", {"--version"}}};
    for (const Subcommand &command : commands) {
        QString path = "dwb";
        for (const QString &word : command.name.split(' ')) {
            followers[path] << word;
            path += ' ' + word;
        }
        QStringList &options = followers[path];
        for (const Option &option : command.options) {
            if (option.name.startsWith("--"))
                options << option.name;
        }
    }
    QString table;
    for (auto [path, words] : followers.asKeyValueRange()) {
        words.removeDuplicates();
        table += withArgs("        ['%1']='%2'\n", path, words.join(' '));
    }
    return withArgs(R"sh(_dwb() {
    local -A followers=(
%1    )
    local path=dwb index word=${COMP_WORDS[COMP_CWORD]}
    COMPREPLY=()
    for ((index = 1; index < COMP_CWORD; ++index)); do
        if [[ ${COMP_WORDS[index]} == -w || ${COMP_WORDS[index]} == --workspace ]]; then
            ((++index < COMP_CWORD)) || return 0
        elif [[ ${followers["$path ${COMP_WORDS[index]}"]+known} ]]; then
            path+=" ${COMP_WORDS[index]}"
        fi
    done
    mapfile -t COMPREPLY < <(compgen -W "${followers[$path]} --workspace --json --help" -- "$word")
    [[ $word == -* ]] || mapfile -t COMPREPLY < <(compgen -W "${COMPREPLY[*]}" -X '-*')
}
complete -o default -F _dwb dwb)sh",
                    table);
}

} // namespace dwb::cli
