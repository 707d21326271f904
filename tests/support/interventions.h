#pragma once

#include "reports/kinds.h"
#include "support/bench.h"

namespace dwb::test {

HttpReply asks(const QString &question);
HttpReply setsGreeting(const QString &word);
// It asks three questions, and gets Bench's task right only if it was told both the word and the file.
HttpReply needsTwoFacts(const SeenRequest &request);
HttpReply givesOneFact(const SeenRequest &request);

QJsonValue jsonOf(const Bench &bench, const QStringList &arguments);
// Of all the bench's runs.
Report reportOf(Bench &bench, const QString &kind, bool isTable = false, GroupBy groupBy = GroupBy::Run);
// "GROUP:VALUE" for each of its data.
QString curveOf(const Report &report);
// Those values of each object, with spaces between them, and commas between the objects.
QString columnsOf(const QJsonValue &objects, const QString &keys);

// Kills dwb while it waits for a model, again and again.
class Killer
{
public:
    // The script, but for the requests at which dwb is to die.
    ScriptedEndpoint::Script watching(const ScriptedEndpoint::Script &script);
    // Runs the first command and then the second, until that ends by itself. It dies at each run's
    // `request`-th request. Gives the number of deaths.
    int run(const Bench &bench, const QStringList &first, const QStringList &again, int request);

private:
    std::atomic_int m_requestsLeft = -1;
};

} // namespace dwb::test
