#include "base/language.h"

#include "base/application.h"
#include "base/result.h"
#include "base/tr.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>

namespace dwb {
namespace {

constexpr auto languageKey = "language";
constexpr auto translatorName = "language";

int &englishDepth()
{
    thread_local int depth = 0;
    return depth;
}

class ScreenTranslator : public QTranslator
{
public:
    using QTranslator::QTranslator;

    QString translate(const char *context, const char *source, const char *comment, int count) const override
    {
        return englishDepth() > 0 ? QString() : QTranslator::translate(context, source, comment, count);
    }
};

void installCatalogue(const QString &path)
{
    auto *translator = new ScreenTranslator(QCoreApplication::instance());
    translator->setObjectName(translatorName);
    if (translator->load(path))
        QCoreApplication::installTranslator(translator);
}

QString firstSpoken(const QStringList &wishes)
{
    for (const QString &wish : wishes) {
        const QLocale wanted(wish);
        for (const QString &code : languageCodes()) {
            if (const QLocale known(code);
                known.language() == wanted.language() && known.script() == wanted.script())
                return code;
        }
    }
    return "en";
}

} // namespace

QStringList languageCodes()
{
    return {"en", "de", "zh_CN"};
}

QString chosenLanguage()
{
    return userSettings().value(languageKey).toString();
}

void chooseLanguage(const QString &code)
{
    userSettings().setValue(languageKey, code);
}

QString useLanguage(const QStringList &wishes)
{
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>(translatorName));
    QString code = firstSpoken(wishes);
    if (code != "en") {
        installCatalogue(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + code);
        installCatalogue(":/translations/dialogue-workbench_" + code);
    }
    return code;
}

InEnglish::InEnglish()
{
    ++englishDepth();
}

InEnglish::~InEnglish()
{
    --englishDepth();
}

InUsersLanguage::InUsersLanguage() : m_englishDepth(std::exchange(englishDepth(), 0)) {}

InUsersLanguage::~InUsersLanguage()
{
    englishDepth() = m_englishDepth;
}

QLocale shownLocale()
{
    return englishDepth() > 0 ? QLocale::c() : QLocale();
}

QString withinSentence(const QString &title)
{
    //: Not shown. "keep" for a language whose nouns keep their capital within a sentence, otherwise "lower".
    return Tr::tr("lower", "letter case") == "keep" ? title : title.toLower();
}

QString describeNumber(std::optional<double> number, int decimals)
{
    return number ? shownLocale().toString(*number, 'f', decimals) : QStringLiteral("–");
}

QString describeShare(std::optional<double> share)
{
    return share ? Tr::tr("%1%").arg(describeNumber(100 * *share, 1)) : describeNumber({}, 0);
}

QString describeDuration(double seconds)
{
    const qint64 minutes = qRound64(seconds / 60);
    const qint64 hours = qRound64(seconds / 3600);
    if (seconds < 90)
        return Tr::tr("%1 s").arg(std::max(1, qRound(seconds)));
    if (minutes < 60)
        return Tr::tr("%1 min").arg(minutes);
    if (hours < 24)
        return withArgs(Tr::tr("%1 h %2 min"), minutes / 60, minutes % 60);
    return withArgs(Tr::tr("%1 d %2 h"), hours / 24, hours % 24);
}

} // namespace dwb
