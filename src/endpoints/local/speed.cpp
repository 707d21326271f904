#include "endpoints/local/speed.h"

#include "base/http.h"
#include "base/json.h"
#include "base/language.h"
#include "endpoints/local/models.h"
#include "endpoints/local/server_program.h"
#include "llm/model_list.h"
#include "llm/wires.h"

namespace dwb {

Result<ModelSpeed> measureSpeed(const EndpointAccess &server, const Cancellation &cancellation)
{
    // It is short, since the slowest builds write one token a second.
    const QString page = QString("The quick brown fox jumps over the lazy dog. ").repeated(12);
    const QJsonObject body{{"messages", QJsonArray{QJsonObject{{"role", "user"}, {"content", page}}}},
                           {"max_tokens", 24},
                           {"ignore_eos", true},
                           {"cache_prompt", false}};
    const HttpResponse response = DWB_TRY(
        HttpClient().post(openAiChat.urlOf(server.endpoint, openAiChat.chatPath), server.headers(openAiChat),
                          compactJson(body), std::chrono::minutes(5), cancellation));
    const QJsonValue timings = storedObject(response.body).value("timings");
    const ModelSpeed speed{timings["prompt_per_second"].toDouble(),
                           timings["predicted_per_second"].toDouble()};
    if (speed.reading <= 0 || speed.writing <= 0)
        return fail(ErrorKind::Failed, Tr::tr("Its speed could not be measured."));
    return speed;
}

QString describeSpeed(const ModelSpeed &speed)
{
    // A small episode: its instructions, and then steps that each read a command's output and write a call.
    constexpr double instructions = 1200;
    constexpr double readInStep = 300;
    constexpr double writtenInStep = 120;
    constexpr int steps = 15;
    const double step = readInStep / speed.reading + writtenInStep / speed.writing;
    QString text =
        withArgs(Tr::tr("Here it reads %1 and writes %2 tokens a second. Expect at least %3 for a step, and "
                        "%4 for an episode of %5 steps."),
                 describeNumber(speed.reading, 0), describeNumber(speed.writing, 1), describeDuration(step),
                 describeDuration(instructions / speed.reading + steps * step), steps);
    if (isCondaBuild(findServerProgram()))
        text +=
            ' '
            + Tr::tr("This llama.cpp is conda-forge's, which can be several times slower than its makers' "
                     "build. To use theirs, put its llama-server on the PATH.");
    return text;
}

QString describeTemplateWithoutCalls()
{
    return Tr::tr(
        "This model's chat template has no tool calls, so llama.cpp returns them as text and nothing would "
        "run. Choose another model, or name a template that has them in LLAMA_ARG_CHAT_TEMPLATE_FILE.");
}

QString LocalTrial::describe() const
{
    const QString pace = speed ? describeSpeed(*speed) : Tr::tr("Its speed could not be measured.");
    return canCallTools ? pace : describeTemplateWithoutCalls() + ' ' + pace;
}

Result<LocalTrial> tryLocalModel(const QString &name, const Cancellation &cancellation)
{
    LocalTrial trial{.server = DWB_TRY(serveLocally(localEndpoint(name), cancellation))};
    trial.canCallTools = !templateLacksToolCalls(trial.server, cancellation);
    if (const Result<ModelSpeed> speed = measureSpeed(trial.server, cancellation))
        trial.speed = *speed;
    if (cancellation.isCancelled())
        return cancelled();
    return trial;
}

} // namespace dwb
