#include "reading/shell_words.h"

namespace dwb {
namespace {

class ShellReader
{
public:
    explicit ShellReader(const QString &script) : m_rest(script) {}

    QList<ShellCommand> read()
    {
        while (!m_rest.isEmpty())
            readToken();
        m_commands.removeIf([](const ShellCommand &command) { return command.words.isEmpty(); });
        return m_commands;
    }

private:
    bool skip(const char *token)
    {
        const QLatin1String text(token);
        if (!m_rest.startsWith(text))
            return false;
        m_rest = m_rest.sliced(text.size());
        return true;
    }

    QChar take()
    {
        const QChar letter = m_rest.front();
        m_rest = m_rest.sliced(1);
        return letter;
    }

    QStringView takeUntil(QChar end)
    {
        const qsizetype found = m_rest.indexOf(end);
        const QStringView taken = found < 0 ? m_rest : m_rest.first(found);
        m_rest = m_rest.sliced(taken.size());
        return taken;
    }

    QString takeWord()
    {
        while (skip(" ")) {
        }
        QString word;
        QChar quote;
        while (!m_rest.isEmpty()) {
            if (quote.isNull() && QLatin1String(" \t\r\n;&|<>()").contains(m_rest.front()))
                break;
            const QChar letter = take();
            if (letter == '\\' && quote != '\'' && !m_rest.isEmpty())
                word += take();
            else if (quote.isNull() && (letter == '\'' || letter == '"'))
                quote = letter;
            else if (letter == quote)
                quote = QChar();
            else
                word += letter;
        }
        return word;
    }

    void readHereDocuments()
    {
        for (const auto &[command, end] : std::as_const(m_awaitedDocuments)) {
            while (!m_rest.isEmpty()) {
                const QStringView line = takeUntil('\n');
                skip("\n");
                if (line.trimmed() == end)
                    break;
                m_commands[command].hereDocument.append(line).append('\n');
            }
        }
        m_awaitedDocuments.clear();
    }

    bool readRedirection()
    {
        if (skip("<<<") || skip("2>&") || skip("1>&") || skip(">&") || skip("2>>") || skip("2>"))
            takeWord();
        else if (skip("<<-") || skip("<<"))
            m_awaitedDocuments.emplaceBack(m_commands.size() - 1, takeWord());
        else if (skip("&>") || skip(">>") || skip(">"))
            m_commands.last().outputFile = takeWord();
        else
            return false;
        return true;
    }

    void readToken()
    {
        if (skip(" ") || skip("\t") || skip("\r") || skip("\\\n") || readRedirection() || skip("<"))
            return;
        if (skip("#")) {
            takeUntil('\n');
        } else if (skip("\n")) {
            readHereDocuments();
            m_commands.emplaceBack();
        } else if (skip("||") || skip(";") || skip("&") || skip("(") || skip(")")) {
            m_commands.emplaceBack();
        } else if (skip("|")) {
            m_commands.emplaceBack().isPipedInto = true;
        } else {
            m_commands.last().words << takeWord();
        }
    }

    QStringView m_rest;
    QList<ShellCommand> m_commands{ShellCommand()};
    // The command of each, and the word that ends it. They begin on the next line.
    QList<std::pair<qsizetype, QString>> m_awaitedDocuments;
};

} // namespace

QList<ShellCommand> shellCommandsOf(const QString &script)
{
    return ShellReader(script).read();
}

} // namespace dwb
