#pragma once

#include "base/json_value.h"

namespace dwb {

// What scaffolds write into a conversation, as opposed to what people and models say to each other.

// A fixed message that urges the agent on.
bool isNudge(const QString &text);
// A command's output or a complaint about the form of a reply, in the user's role.
bool isFeedback(const QString &text);
// The text without the context that a program has put before it, such as
// <system-reminder>…</system-reminder>.
QString withoutAddedContext(const QString &text);
// Whether an agent's program wrote this message into a person's log, in their role.
bool isAddedToLog(const QString &text);
// What a person wrote when they refused a call, which Claude Code puts into the call's result.
QString wordsOfRefusal(const QString &output);

struct WrittenCall
{
    QString tool;
    Json arguments;
};

struct WrittenStep
{
    QString words; // Those before the first call.
    QList<WrittenCall> calls;
};

// Finds the calls of a model that writes them into its text, such as <function=bash>…</function>.
WrittenStep callsWrittenIn(const QString &text);
// The command in a fenced block of bash, or nothing.
QString fencedCommandIn(const QString &text);

// Tools with which an agent asks its user.
bool asksUser(const QString &tool);
// What a call to such a tool shows to the user.
QString questionIn(const Json &arguments);
// What the user chose or wrote, out of the tool's result.
QString answerIn(const QString &result);

} // namespace dwb
