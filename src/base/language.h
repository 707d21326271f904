#pragma once

#include <QLocale>

#include <optional>

namespace dwb {

// The codes of the languages that the workbench speaks.
QStringList languageCodes();
// The user's setting. Empty for the system's language.
QString chosenLanguage();
void chooseLanguage(const QString &code);

// Speaks the first of these, such as "de-AT", that it can, or else English. Gives that one's code.
QString useLanguage(const QStringList &wishes);

// While one lives, its thread writes English and numbers with a point. It is for text that is stored,
// exported or sent to a model, which must not depend on who ran the program.
class InEnglish
{
public:
    InEnglish();
    ~InEnglish();
    Q_DISABLE_COPY_MOVE(InEnglish)
};

// While one lives, its thread speaks the user's language again, also within an InEnglish.
class InUsersLanguage
{
public:
    InUsersLanguage();
    ~InUsersLanguage();
    Q_DISABLE_COPY_MOVE(InUsersLanguage)

private:
    int m_englishDepth;
};

// For numbers in text.
QLocale shownLocale();

// A title as it is written within a sentence.
QString withinSentence(const QString &title);

// These give a dash for what is unknown.
QString describeNumber(std::optional<double> number, int decimals);
QString describeShare(std::optional<double> share);
// "40 s", "18 min", "5 h 10 min", "3 d 4 h".
QString describeDuration(double seconds);

} // namespace dwb
