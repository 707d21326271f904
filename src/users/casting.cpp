#include "users/casting.h"

#include "core/text.h"

namespace dwb {
namespace {

QString pick(const QStringList &choices, qint64 seed, const QString &label)
{
    return choices.isEmpty() ? QString()
                             : choices[qsizetype(seededNumber(seed, label) % quint64(choices.size()))];
}

} // namespace

event::UserCast castUser(const Task &task, const Prompts &prompts, qint64 seed)
{
    const QStringList personas = prompts.namesIn("personas");
    const QString persona =
        task.persona.isEmpty() ? pick(personas, seed, "persona:" + task.id) : task.persona;
    return {.name =
                pick(prompts.text("user/names.txt").split('\n', Qt::SkipEmptyParts), seed, "name:" + task.id),
            .persona = personas.contains(persona) ? prompts.text("personas/" + persona + ".md") : persona};
}

} // namespace dwb
