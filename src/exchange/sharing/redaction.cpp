#include "exchange/sharing/redaction.h"

#include "base/json.h"
#include "core/task_columns.h"
#include "formats/experiment/agent_tables.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace dwb {
namespace {

constexpr QLatin1String removedKey("REDACTED");
// A tool's arguments are JSON inside JSON, where a line starts after the letters \n.
constexpr QLatin1String wordStart(R"((?:(?<=\\[nrt])|(?<![\w.-])))");

const QRegularExpression &usualKeys()
{
    static const QRegularExpression keys(
        wordStart
        + QString(
            R"((sk-[\w-]{20,}|hf_[A-Za-z]{30,}|gh[pousr]_\w{30,}|github_pat_\w{30,}|AIza[\w-]{35}|AKIA[0-9A-Z]{16}))"));
    return keys;
}

// Of somebody's own agent, which has variables and files of any format. A placeholder is no secret.
QJsonObject withoutSecretSettings(QJsonObject program)
{
    static const QRegularExpression variable(R"(SECRET|PASSWORD|(KEY|TOKEN)\z)",
                                             QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression field(
        R"re(((?:key|token|secret|password|authorization)["']?\s*+[:=]\s*+["']?+)(?!\{\{)[^"'\n,}]+)re",
        QRegularExpression::CaseInsensitiveOption);
    for (const QString part : {"environment", "files"}) {
        QMap<QString, QString> texts = toTextMap(program.value(part).toObject());
        for (auto [name, text] : texts.asKeyValueRange())
            text = name.contains(variable) && !text.contains("{{") ? removedKey
                                                                   : text.replace(field, "\\1" + removedKey);
        if (!texts.isEmpty())
            program[part] = toJsonObject(texts);
    }
    return program;
}

QJsonValue withEachText(const QJsonValue &given, const std::function<QString(const QString &)> &change)
{
    if (!given.isObject())
        return given.isString() ? change(given.toString()) : given;
    QJsonObject members = given.toObject();
    for (QJsonValueRef member : members)
        member = withEachText(member, change);
    return members;
}

} // namespace

Redaction::Redaction(QStringList keys, QStringList folders)
    : m_isActive(true), m_keys(std::move(keys)), m_folders(std::move(folders))
{
    // Local servers take stand-ins such as "none", which are words as well.
    constexpr qsizetype shortestKey = 8;
    m_keys.removeIf([](const QString &key) { return key.size() < shortestKey; });
    m_folders.removeIf([](const QString &folder) { return folder.size() < 2 || folder == "/tmp"; });
    std::ranges::sort(m_folders, std::greater(), &QString::size);
}

QString Redaction::withoutKnownKeys(QString given) const
{
    for (const QString &key : m_keys)
        given.replace(key, removedKey);
    return given;
}

QString Redaction::text(QString given) const
{
    static const QRegularExpression password(R"((?<=://)[^/@\s]++@)");
    static const QRegularExpression query(R"(([?&](?:api[_-]?key|key|token|access_token|sig)=)[^&\s"')]+)",
                                          QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression home(wordStart + QString(R"(/(home|Users)/[\w.-]+)"));
    if (!m_isActive)
        return given;
    given = withoutKnownKeys(given)
                .replace(usualKeys(), removedKey)
                .remove(password)
                .replace(query, "\\1" + removedKey);
    for (const QString &folder : m_folders) {
        if (given.contains(folder))
            given.replace(QRegularExpression(wordStart + QRegularExpression::escape(folder) + R"((?![\w-]))"),
                          "~");
    }
    return given.replace(home, "~");
}

QString Redaction::name(const QString &given) const
{
    return text(m_isActive && given.startsWith('/') ? given.section('/', -1, -1, QString::SectionSkipEmpty)
                                                    : given);
}

QJsonValue Redaction::value(const QJsonValue &given) const
{
    static const QRegularExpression secretName(
        R"(\A((x-)?api[_-]?key|authorization|password|secret|(access_|auth_)?token)\z)",
        QRegularExpression::CaseInsensitiveOption);
    if (!m_isActive)
        return given;
    if (given.isArray()) {
        QJsonArray items;
        for (const auto &item : given.toArray())
            items << value(item);
        return items;
    }
    if (!given.isObject())
        return given.isString() ? text(given.toString()) : given;
    QJsonObject members = given.toObject();
    for (auto member = members.begin(); member != members.end(); ++member) {
        if (fromName<AgentKind>(member.key()) && member->isObject())
            *member = withoutSecretSettings(member->toObject());
        if (member->isString() && member.key().contains(secretName)
            && !member->toString().contains("{{api_key}}"))
            *member = removedKey;
        else
            *member = member->isString() && (member.key() == "model" || member.key() == "image")
                          ? name(member->toString())
                          : value(*member);
    }
    return members;
}

QString Redaction::json(const QString &given) const
{
    return given.isEmpty() ? given
                           : jsonText(object(parseJson(given.toUtf8()).value_or(QJsonValue()).toObject()));
}

Endpoint Redaction::endpoint(Endpoint given) const
{
    if (m_isActive)
        given.baseUrl = QUrl(text(given.baseUrl.toString(QUrl::FullyEncoded)));
    given.model = name(given.model);
    given.extraBody = object(given.extraBody);
    for (QString &header : given.headers)
        header = text(header);
    return given;
}

Prompts Redaction::prompts(Prompts given) const
{
    for (QString &prompt : given.files)
        prompt = text(prompt);
    return given;
}

Experiment Redaction::definition(Experiment experiment) const
{
    for (Endpoint &given : experiment.endpoints)
        given = endpoint(given);
    for (AgentProgram &program : experiment.agentPrograms) {
        for (QString &word : program.command)
            word = text(word);
        // A stored definition can only be read if its folders are absolute.
        for (QString &folder : program.folders)
            folder = text(folder).startsWith('/') ? text(folder) : '/' + text(folder);
        const QJsonObject settings = object(withoutSecretSettings(toJson(program)));
        program.environment = toTextMap(settings["environment"].toObject());
        program.files = toTextMap(settings["files"].toObject());
    }
    // Someone else has no use for the cluster's name and account.
    if (m_isActive)
        experiment.cluster.reset();
    if (experiment.fork)
        experiment.fork->text = text(experiment.fork->text);
    return experiment;
}

Task Redaction::task(Task given) const
{
    if (m_isActive && (given.repoUrl.startsWith('/') || given.repoUrl.startsWith("file:")))
        given.repoUrl = QFileInfo(given.repoUrl).fileName();
    for (QString *command :
         {&given.repoUrl, &given.repo, &given.persona, &given.setupCommand, &given.testCommand})
        *command = text(*command);
    for (QString *content : {&given.issue, &given.firstMessage, &given.goldPatch, &given.testPatch})
        *content = withoutKnownKeys(*content);
    for (QString &content : given.repoFiles)
        content = withoutKnownKeys(content);
    // These hold the hidden tests, the solution and the image's files, whose paths are the sandbox's.
    const QJsonObject columns = given.otherColumns;
    given.otherColumns = object(columns);
    for (const QString &column :
         QStringList{"eval_script", taskColumn::verifierFiles, taskColumn::solutionFiles,
                     taskColumn::imageFiles, taskColumn::workdir}) {
        if (columns.contains(column))
            given.otherColumns[column] =
                withEachText(columns[column], [this](const QString &one) { return withoutKnownKeys(one); });
    }
    return given;
}

AttemptCopy Redaction::attempt(AttemptCopy copy) const
{
    if (!m_isActive)
        return copy;
    copy.facts = json(copy.facts);
    for (EventRow &event : copy.events) {
        const QString data = event.kind == "patch" ? withoutKnownKeys(event.data) : json(event.data);
        event.data = data.toUtf8();
        m_hasLeftKeys = m_hasLeftKeys || (event.kind == "patch" && data.contains(usualKeys()));
    }
    for (VerdictRow &verdict : copy.verdicts)
        verdict.log = qCompress(text(QString::fromUtf8(qUncompress(verdict.log))).toUtf8());
    return copy;
}

} // namespace dwb
