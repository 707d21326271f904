#include "endpoints/saved_endpoints.h"

#include "base/application.h"
#include "base/files.h"
#include "formats/experiment/endpoint_tables.h"

#include <QFileInfo>
#include <QSettings>

namespace dwb {
namespace {

QString besideSettings(const QString &fileName)
{
    return QFileInfo(userSettings().fileName()).path() + '/' + fileName;
}

Result<Endpoints> loadEndpointsFrom(const QString &path)
{
    if (!QFileInfo::exists(path))
        return Endpoints();
    const QByteArray text = DWB_TRY(readTextFile(path));
    return at(path, parseEndpoints(QString::fromUtf8(text)));
}

Result<void> saveEndpointsIn(const QString &path, const Endpoints &endpoints)
{
    const QString text = endpointsToToml(endpoints);
    DWB_TRY(withoutLineNumber(parseEndpoints(text)));
    return writeFile(path, text.trimmed().toUtf8() + '\n');
}

} // namespace

QString savedEndpointsPath()
{
    return besideSettings("endpoints.toml");
}

Result<Endpoints> loadSavedEndpoints()
{
    return loadEndpointsFrom(savedEndpointsPath());
}

Result<void> saveEndpoints(const Endpoints &endpoints)
{
    return saveEndpointsIn(savedEndpointsPath(), endpoints);
}

Result<Endpoints> loadProviders()
{
    return loadEndpointsFrom(besideSettings("providers.toml"));
}

Result<void> saveProviders(const Endpoints &providers)
{
    return saveEndpointsIn(besideSettings("providers.toml"), providers);
}

QList<Preset> endpointPresets()
{
    const auto preset = [](const QString &title, const QString &api, const QString &url,
                           const QString &key = {}) {
        return Preset{title, {.name = title.toLower(), .api = api, .baseUrl = QUrl(url), .apiKeyEnv = key}};
    };
    Preset ollama = preset("Ollama", "ollama", "http://127.0.0.1:11434");
    ollama.endpoint.contextTokens = 32768;
    return {preset("OpenAI", "openai-responses", "https://api.openai.com/v1", "OPENAI_API_KEY"),
            preset("Anthropic", "anthropic", "https://api.anthropic.com/v1", "ANTHROPIC_API_KEY"),
            preset("Gemini", "openai-chat", "https://generativelanguage.googleapis.com/v1beta/openai",
                   "GEMINI_API_KEY"),
            preset("OpenRouter", "openai-chat", "https://openrouter.ai/api/v1", "OPENROUTER_API_KEY"),
            preset("Together", "openai-chat", "https://api.together.xyz/v1", "TOGETHER_API_KEY"),
            preset("vLLM", "openai-chat", "http://127.0.0.1:8000/v1"),
            preset("llama.cpp", "openai-chat", "http://127.0.0.1:8080/v1"),
            ollama};
}

} // namespace dwb
