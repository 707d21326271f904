#include "scoring/planted_faults.h"

#include "base/files.h"
#include "base/json.h"

namespace dwb {
namespace {

// User and agent take turns, and the last message closes. A null is a message that was never sent.
Dialogue dialogueOfMessages(const QJsonArray &messages)
{
    QList<Event> events;
    for (qsizetype index = 0; index < messages.size(); ++index) {
        const QString text = messages[index].toString();
        if (index % 2 == 0)
            events << event::UserMessage{.text = text,
                                         .source = index == 0 ? UserSource::Task : UserSource::Reply};
        else if (!messages[index].isNull())
            events << event::AgentMessage{.text = text, .closing = index == messages.size() - 1};
    }
    events << event::Ended{Ending::Finished};
    return dialogueOf(events, {});
}

} // namespace

QList<TrialDialogue> trialDialogues()
{
    const QJsonObject file = storedObject(resourceText("reference/planted-faults.json").toUtf8());
    QList<TrialDialogue> dialogues;
    for (const QJsonValue sound : file["dialogues"].toArray()) {
        const QString name = sound["name"].toString();
        dialogues.append({name, std::nullopt, dialogueOfMessages(sound["messages"].toArray())});
        for (const PlantedFault fault : allOf<PlantedFault>()) {
            const QJsonValue change = sound["faults"][nameOf(fault)];
            QJsonArray messages = sound["messages"].toArray();
            messages[change["message"].toInt()] = change["text"];
            dialogues.append({name, fault, dialogueOfMessages(messages)});
        }
    }
    return dialogues;
}

JudgeCalibration calibrationOf(const QList<TrialDialogue> &dialogues,
                               const QList<std::optional<int>> &qualities)
{
    JudgeCalibration calibration;
    std::optional<int> sound;
    for (qsizetype index = 0; index < dialogues.size(); ++index) {
        // Each sound one comes just before its faulty versions.
        if (const std::optional<PlantedFault> fault = dialogues[index].fault)
            calibration.pairs.append({dialogues[index].name, *fault, sound, qualities[index]});
        else
            sound = qualities[index];
    }
    return calibration;
}

} // namespace dwb
