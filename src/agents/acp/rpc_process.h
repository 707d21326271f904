#pragma once

#include "base/process.h"

#include <QJsonObject>

namespace dwb {

// A program that speaks JSON-RPC 2.0, one message on each line.
class RpcProcess
{
public:
    // `onNews` is told of output, and of the program's end.
    explicit RpcProcess(const std::function<void()> &onNews);

    Result<void> start(const Command &command) { return m_process.launch(command); }
    void send(QJsonObject message);
    // The next message, if one is there. It is an error if the program has ended, or has written something
    // else.
    Result<std::optional<QJsonObject>> take();
    // The text, followed by the last that the program wrote to its standard error.
    QString withLastWords(const QString &text) const;

private:
    QByteArray m_output;
    QByteArray m_errors;
    ChildProcess m_process;
};

} // namespace dwb
