#include "ui/code/highlighter.h"

#include "base/application.h"
#include "base/json.h"
#include "ui/kit/widgets.h"

#include <QApplication>

#include <cstring>

namespace dwb {

QColor syntaxColour(int style)
{
    // Keyword, function, variable, control flow, operator, built-in, extension, preprocessor, attribute,
    // character, escape, three kinds of string, import, type, four kinds of constant, and three kinds of
    // comment.
    constexpr QLatin1String hues("-kf-k-bbfnsnssskbnnnnccc");
    const bool dark = isDarkPalette();
    switch (style >= 0 && style < hues.size() ? hues[style].toLatin1() : '-') {
    case 'k':
        return dark ? 0xc4aeff : 0x6d28d9;
    case 'f':
        return dark ? 0x82c4ff : 0x0b57b8;
    case 'b':
        return dark ? 0x6fd6d6 : 0x006a70;
    case 's':
        return dark ? 0xe8c27a : 0x8f4a00;
    case 'n':
        return dark ? 0xffa8c8 : 0xa3195b;
    case 'c':
        return toneColour(Tone::Quiet);
    default:
        return toneColour(Tone::Plain);
    }
}

Highlighter &Highlighter::shared()
{
    static QPointer<Highlighter> instance;
    if (!instance)
        instance = new Highlighter(qApp);
    return *instance;
}

Highlighter::Highlighter(QObject *parent) : QObject(parent)
{
    m_helper.setProgram(programPath("dwb-highlight"));
    m_helper.setStandardErrorFile(QProcess::nullDevice());
    m_patience.setSingleShot(true);
    connect(&m_patience, &QTimer::timeout, &m_helper, &QProcess::kill);
    connect(&m_helper, &QProcess::readyReadStandardOutput, this, &Highlighter::receive);
    connect(&m_helper, &QProcess::stateChanged, this, [this](QProcess::ProcessState state) {
        if (state == QProcess::NotRunning)
            QTimer::singleShot(0, this, &Highlighter::recover);
    });
}

Highlighter::~Highlighter()
{
    m_helper.disconnect(this);
    m_helper.kill();
    m_helper.waitForFinished();
}

void Highlighter::ask(const Request &request, QObject *asker, const Answer &answer)
{
    m_waiting.append({request, asker, answer});
    sendNext();
}

void Highlighter::sendNext()
{
    while (!m_current && !m_waiting.isEmpty()) {
        const Job job = m_waiting.takeLast();
        if (!job.asker)
            continue;
        m_current = job;
        if (m_helper.state() == QProcess::NotRunning)
            m_helper.start();
        if (m_helper.state() != QProcess::NotRunning)
            m_helper.write(compactJson({{"file", job.request.file},
                                        {"language", job.request.language},
                                        {"text", job.request.text}})
                           + '\n');
        m_patience.start(std::chrono::seconds(10));
    }
}

void Highlighter::receive()
{
    if (!m_current || !m_helper.canReadLine())
        return;
    m_patience.stop();
    const Job job = *m_current;
    m_current.reset();
    const QByteArray bytes = QByteArray::fromBase64(m_helper.readLine());
    QList<SyntaxSpan> spans(bytes.size() / qsizetype(sizeof(SyntaxSpan)));
    if (!spans.isEmpty())
        std::memcpy(spans.data(), bytes.constData(), spans.size() * sizeof(SyntaxSpan));
    spans.removeIf([&](const SyntaxSpan &span) {
        return span.start < 0 || span.length > job.request.text.size() - span.start;
    });
    if (job.asker)
        job.answer(spans);
    sendNext();
}

void Highlighter::recover()
{
    if (m_helper.state() != QProcess::NotRunning)
        return;
    m_patience.stop();
    if (m_current && ++m_current->failures < 2)
        m_waiting << *m_current;
    m_current.reset();
    sendNext();
}

} // namespace dwb
