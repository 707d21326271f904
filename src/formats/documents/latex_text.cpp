#include "formats/documents/latex_text.h"

#include <QHash>
#include <QRegularExpression>

namespace dwb {

QString latexGlyph(char32_t letter, int &replaced)
{
    static const QHash<char32_t, const char *> symbols{
        {U'•', "\\bullet"}, {U'°', "^\\circ"}, {U'±', "\\pm"},  {U'→', "\\rightarrow"},
        {U'·', "\\cdot"},   {U'≥', "\\geq"},   {U'≤', "\\leq"}, {U'×', "\\times"},
        {U'÷', "\\div"},    {U'−', "-"},       {U'ρ', "\\rho"}, {U'†', "\\dagger"}};
    if (symbols.contains(letter))
        return QString("$%1$").arg(symbols[letter]);
    if (letter == QChar::Nbsp)
        return "~";
    QString text = QString::fromUcs4(&letter, 1);
    const bool isLatin = letter >= 0xC0 && letter <= 0xFF && !QStringLiteral("ÐÞðþ").contains(text);
    if ((letter >= ' ' && letter <= '~') || isLatin || QStringLiteral("–—‘’“”…").contains(text))
        return text;
    ++replaced;
    return "[U+" + QString::number(letter, 16).toUpper().rightJustified(4, '0') + ']';
}

QString latexText(const QString &text, int &replaced, int longestWord)
{
    static const QHash<char32_t, QString> special{{'\\', "\\textbackslash{}"},
                                                  {'<', "\\textless{}"},
                                                  {'>', "\\textgreater{}"},
                                                  {'|', "\\textbar{}"},
                                                  {'^', "\\textasciicircum{}"},
                                                  {'~', "\\textasciitilde{}"},
                                                  {'"', "\\texttt{\\symbol{34}}"},
                                                  {'`', "\\textasciigrave{}"},
                                                  {'\n', " "},
                                                  {'\r', " "},
                                                  {'\t', " "}};
    QString written;
    char32_t last = ' ';
    int word = 0;
    for (int run = 0; const char32_t letter : text.toUcs4()) {
        run = QChar::isSpace(letter) ? 0 : run + 1;
        word = QChar::isLetterOrNumber(letter) ? word + 1 : 0;
        // TeX breaks a name only at its hyphens, and would set two dashes as one.
        if (word > longestWord || (2 * run > longestWord && (last == '_' || last == '/')))
            written += "\\allowbreak{}";
        else if (run > longestWord && word == 1 && last != '-')
            written += "\\penalty500{}";
        else if (letter == last && QStringLiteral("-',").contains(QString::fromUcs4(&letter, 1)))
            written += "{}";
        if (QStringLiteral("&%#_${}").contains(QString::fromUcs4(&letter, 1)))
            written += '\\';
        written += special.contains(letter) ? special[letter] : latexGlyph(letter, replaced);
        last = letter;
    }
    return written;
}

QString slugOf(const QString &name)
{
    static const QRegularExpression other("[^a-z0-9.]+");
    return name.toLower()
        .replace('<', " under ")
        .replace('>', " over ")
        .replace('+', " plus ")
        .split(other, Qt::SkipEmptyParts)
        .join('-');
}

} // namespace dwb
