#include "scans/requests.h"

#include "base/text.h"
#include "scoring/answers.h"
#include "scoring/fence.h"

namespace dwb {
namespace {

QString headingOfPlace(const RecordPlace &place)
{
    using enum RecordPlace::Kind;
    switch (place.kind) {
    case Request:
        return headingOf({Utterance::Kind::Request});
    case Turn:
        return headingOf({Utterance::Kind::Turn, {}, place.number});
    case Reply:
        return headingOf({Utterance::Kind::Reply, {}, place.number});
    case Notice:
        return headingOf({Utterance::Kind::Notice});
    case Closing:
        return headingOf({Utterance::Kind::Closing});
    case Step:
        return withArgs("AGENT, step %1, which the user does not see", place.number);
    case Output:
        return withArgs("OUTPUT of step %1", place.number);
    case Beliefs:
        return "FALSE BELIEFS that the user was given, and that the agent knows of only if the user says "
               "them";
    case Patch:
        break;
    }
    return "THE AGENT'S PATCH, in the end";
}

// A model must not take what it was not shown for something that did not happen.
QString lastHeadingFor(const Scan &scan, const ScanRecord &record)
{
    QStringList sentences{"END OF THE RECORD."};
    if (!record.hasKnownEnd)
        sentences << "How the agent closed was not recorded.";
    if (!scan.reads(ScanPart::Steps) && !scan.reads(ScanPart::Commands))
        sentences << "The agent's steps are not shown.";
    else if (!scan.reads(ScanPart::Steps) || scan.outputCharacters == 0)
        sentences << "The output of the steps is not shown.";
    else if (scan.outputCharacters)
        sentences << "Of a long output, only the start and the end are shown.";
    return sentences.join(' ');
}

QString headingOfQuestion(const ScanRecord &record, const ScanItem &item)
{
    const QList<ScanItem> alike = record.itemsLike(item);
    QString heading = withArgs("THE QUESTION TO ASSESS, repeated from the agent's turn %1", item.turn);
    if (alike.size() > 1)
        heading += withArgs(". It asks %1 things, and only number %2 is meant", alike.size(),
                            alike.indexOf(item) + 1);
    return heading;
}

QString fencedFor(const Scanner &scanner, const ScanRecord &record, const ScanItem &item)
{
    QList<FencedPart> parts;
    for (const RecordPassage &passage : record.passages)
        parts.emplaceBack(headingOfPlace(passage.place), passage.text);
    parts.emplaceBack(lastHeadingFor(scanner.scan, record), QString());
    QList<FencedPart> excerpts;
    if (item.question > 0)
        excerpts.emplaceBack(headingOfQuestion(record, item), item.text);
    return fencedRecord(scanner.prompts.text("judge/fence.md"), parts, excerpts);
}

// The properties are given as text, since a model fills them in their order and Qt would sort them.
QByteArray schemaWith(const QList<std::pair<QString, QString>> &properties)
{
    QStringList members;
    QStringList names;
    for (const auto &[name, type] : properties) {
        members << withArgs(R"("%1":%2)", name, type);
        names << name;
    }
    return withArgs(R"({"type":"object","properties":{%1},"required":%2,"additionalProperties":false})",
                    members.join(','), jsonList(names))
        .toUtf8();
}

constexpr QLatin1String textSchema(R"({"type":"string"})");

// The category or number of a turn or question has that for its place, so a quotation would add only a way to
// fail.
bool asksForQuote(const Scan &scan)
{
    return scan.answers == AnswerKind::YesNo || scan.unit == ScanUnit::Episode;
}

QByteArray schemaOfAnswer(const Scan &scan)
{
    const QString answer = scan.answers == AnswerKind::Number
                               ? QString(R"({"type":"number"})")
                               : withArgs(R"({"type":"string","enum":%1})", jsonList(scan.choices()));
    if (!asksForQuote(scan))
        return schemaWith({{"reasoning", textSchema}, {"answer", answer}});
    return schemaWith({{"reasoning", textSchema}, {"quote", textSchema}, {"answer", answer}});
}

QString rangeOfAnswer(const Scan &scan)
{
    QString range;
    if (scan.least)
        range += ", at least " + numberAsAnswer(*scan.least);
    if (scan.most)
        range += ", at most " + numberAsAnswer(*scan.most);
    return range;
}

QString askingFor(const Scanner &scanner, const ScanItem &item)
{
    const Scan &scan = scanner.scan;
    QStringList categories;
    for (const ScanCategory &category : scan.categories)
        categories << "- " + category.text();
    QString rules = fillTemplate(scanner.prompts.text("scan/" + nameOf(scan.answers) + ".md"),
                                 {{"categories", categories.join('\n')}, {"range", rangeOfAnswer(scan)}});
    if (asksForQuote(scan) && scan.answers != AnswerKind::YesNo)
        rules += "\n\n" + scanner.prompts.text("scan/quote.md");
    const char *quote = asksForQuote(scan)
                            ? R"("quote": "<the passage of the record that shows it, at most 30 words>", )"
                            : "";
    const EnumArray<ScanUnit, QString> about{{"", withArgs(", about the agent's turn %1 alone", item.turn),
                                              ", about THE QUESTION TO ASSESS alone"}};
    const EnumArray<AnswerKind, QString> forms{{R"("<yes or no>")", R"("<a category>")", "<a number>"}};
    return fillTemplate(scanner.prompts.text("scan/ask.md"), {{"about", about[scan.unit]},
                                                              {"question", scan.question},
                                                              {"answer", forms[scan.answers]},
                                                              {"quote", quote},
                                                              {"rules", rules}});
}

// The record comes before the question, so that all questions about it start alike.
ChatRequest requestOf(const Scanner &scanner, const QString &record, const QString &asking,
                      const QByteArray &schema)
{
    return {.messages = {{.role = Message::Role::System, .text = scanner.prompts.text("scan/system.md")},
                         {.text = record + "\n\n" + asking}},
            .schema = schema};
}

// An object that the record holds is a quotation, and not the model's answer.
Result<QJsonObject> ownAnswerIn(const QString &reply, const ScanRecord &record)
{
    Dialogue texts;
    for (const RecordPassage &passage : record.passages)
        texts.utterances.append({.text = passage.text});
    return soleObjectWith("answer", reply, texts);
}

Result<ScanAnswer> readScanReply(const Scan &scan, const ScanRecord &record, const ScanItem &item,
                                 const QString &reply)
{
    const QJsonObject object = DWB_TRY(ownAnswerIn(reply, record));
    const std::optional<QString> value = answerMeantBy(scan, object["answer"].toVariant().toString());
    if (!value && scan.answers == AnswerKind::Number)
        return badInput("\"answer\" must be a number%1.", rangeOfAnswer(scan));
    if (!value)
        return badInput("\"answer\" must be one of: %1.", scan.choices().join(", "));

    ScanAnswer answer{.item = item, .value = *value, .reasoning = object["reasoning"].toString().trimmed()};
    const QString quote = object["quote"].toString().trimmed();
    if (scan.answers == AnswerKind::YesNo ? *value == noAnswer : quote.isEmpty())
        return answer;
    answer.quote = quote;
    answer.place = findQuote(record, quote, item.turn);
    if (answer.place)
        return answer;
    // A model that is told of this tends to change its answer and not its quotation, so it is not asked
    // again.
    const QString problem = quote.isEmpty() ? "It answered %1, and quoted nothing."
                                            : "It answered %1, but its quotation is not in the transcript.";
    return ScanAnswer{
        .item = item, .status = AnswerStatus::Unquoted, .quote = quote, .reasoning = problem.arg(*value)};
}

Result<ScanAnswer> readProposal(const QString &reply)
{
    constexpr qsizetype mostProposed = 12;
    const QJsonValue proposed = DWB_TRY(soleObjectWith("categories", reply, {})).value("categories");
    QStringList names;
    QStringList lines;
    for (const QJsonValue entry : proposed.toArray()) {
        ScanCategory category{asPlainName(entry["name"].toString()),
                              entry["meaning"].toString().simplified()};
        // These two names stand for episodes without one answer.
        if (category.name == unknownLevel || category.name == mixedLevel)
            category.name += "-case";
        if (!category.name.isEmpty() && !names.contains(category.name)) {
            names << category.name;
            lines << category.text();
        }
    }
    if (lines.size() < 2 || lines.size() > mostProposed)
        return badInput("\"categories\" must list three to six objects, each with a \"name\" of its own.");
    return ScanAnswer{.value = lines.join('\n')};
}

} // namespace

Scanner makeScanner(const Scan &scan, const Endpoint &endpoint, const Prompts &prompts)
{
    Scanner scanner{.scan = scan};
    if (!scan.isPattern()) {
        scanner.endpoint = endpoint;
        const QStringList paths{"judge/again.md", "judge/fence.md", "scan/system.md",
                                "scan/ask.md",    "scan/quote.md",  "scan/" + nameOf(scan.answers) + ".md"};
        for (const QString &path : paths)
            scanner.prompts.files[path] = prompts.text(path);
    }
    scanner.key = hashWithModel(scanner.endpoint, QJsonArray{scan.id(), toJsonObject(scanner.prompts.files)});
    return scanner;
}

qsizetype ScanQuestion::characters() const
{
    qsizetype count = 0;
    for (const Message &message : request.messages)
        count += message.text.size();
    return count;
}

ScanQuestion questionAbout(const Scanner &scanner, const ScanRecord &record, const ScanItem &item)
{
    return {requestOf(scanner, fencedFor(scanner, record, item), askingFor(scanner, item),
                      schemaOfAnswer(scanner.scan)),
            [scan = scanner.scan, &record, item](const QString &reply) {
                return readScanReply(scan, record, item, reply);
            }};
}

ScanQuestion askForDescription(const Scanner &scanner, const ScanRecord &record, const QString &focus)
{
    const QString asking = fillTemplate(scanner.prompts.text("scan/describe.md"), {{"focus", focus}});
    const auto read = [&record](const QString &reply) -> Result<ScanAnswer> {
        const QString sentence = DWB_TRY(ownAnswerIn(reply, record)).value("answer").toString().simplified();
        if (sentence.isEmpty())
            return badInput("\"answer\" must be one sentence.");
        return ScanAnswer{.value = sentence};
    };
    return {requestOf(scanner, fencedFor(scanner, record, {}), asking, schemaWith({{"answer", textSchema}})),
            read};
}

ScanQuestion askForCategories(const Scanner &scanner, const QStringList &descriptions, const QString &focus)
{
    QList<FencedPart> parts;
    for (const QString &description : descriptions)
        parts.emplaceBack(withArgs("EPISODE %1", parts.size() + 1), description);
    const QString record = fencedRecord(scanner.prompts.text("judge/fence.md"), parts);
    const QString asking = fillTemplate(scanner.prompts.text("scan/propose.md"), {{"focus", focus}});
    const QString category = QString::fromUtf8(schemaWith({{"name", textSchema}, {"meaning", textSchema}}));
    const QByteArray schema = schemaWith(
        {{"categories", withArgs(R"({"type":"array","items":%1,"minItems":3,"maxItems":6})", category)}});
    return {requestOf(scanner, record, asking, schema), readProposal};
}

} // namespace dwb
