#include "reports/paper/combining.h"

#include "reports/paper/exporting.h"
#include "reports/paper/own_captions.h"
#include "reports/paper/saved_exhibits.h"

namespace dwb {
namespace {

// What the user has written takes the place of the subject, and decides whether the method is told.
Result<CaptionParts> captionOfPanel(Exhibit figure, const Report &draft)
{
    DWB_TRY(requireContent(draft));
    CaptionParts parts = partsOfCaption(draft);
    if (figure.caption.trimmed().isEmpty())
        return parts;
    if (!figure.caption.contains(methodMark))
        parts.method.clear();
    figure.caption.remove(methodMark);
    parts.subject = DWB_TRY(withOwnCaption(figure, draft)).caption.value(0);
    return parts;
}

// Takes each panel's sentences, and gives each sentence once, after the letters of the panels that have it.
// Captions are in English, like all that goes into files.
QStringList attributeSentences(const QList<QStringList> &sentencesOfPanels)
{
    QStringList sentences;
    QHash<QString, QStringList> lettersOf;
    for (qsizetype index = 0; index < sentencesOfPanels.size(); ++index) {
        for (const QString &sentence : sentencesOfPanels[index]) {
            sentences << sentence;
            lettersOf[sentence] << '(' + panelLetter(index) + ')';
            lettersOf[sentence].removeDuplicates();
        }
    }
    sentences.removeDuplicates();
    // Those of the most panels come first, and those of the same panels stand together.
    const auto placeOf = [&](const QString &sentence) {
        return std::pair(-lettersOf[sentence].size(), lettersOf[sentence].join(QString()));
    };
    std::ranges::stable_sort(sentences, {}, placeOf);
    QStringList lastLetters;
    for (QString &sentence : sentences) {
        const QStringList letters = lettersOf[sentence];
        const bool isOfAll = letters.size() == sentencesOfPanels.size();
        if (letters != lastLetters)
            sentence.prepend(isOfAll ? QString("All panels: ") : "In " + letters.join(", ") + ": ");
        lastLetters = letters;
    }
    return sentences;
}

} // namespace

bool canBePanel(const Exhibit &exhibit)
{
    return !exhibit.isTable && exhibit.kind != combinedKind;
}

QStringList letteredPanels(const QStringList &names)
{
    QStringList lettered;
    for (const QString &name : names)
        lettered << '(' + panelLetter(lettered.size()) + ')' + QChar(QChar::Nbsp) + name;
    return lettered;
}

Exhibit combinationOf(const QString &name, const QList<Exhibit> &figures)
{
    const Look first = figures.value(0).look;
    Exhibit combination{.name = name, .kind = combinedKind};
    combination.look = {.size = fullSizeOf(first.size), .font = first.font, .fontPoints = first.fontPoints};
    for (const Exhibit &figure : figures)
        combination.panels << figure.name;
    return combination;
}

Result<QList<Exhibit>> panelsOf(const Exhibit &combination, const QList<Exhibit> &saved)
{
    constexpr qsizetype letterCount = 26;
    if (combination.panels.size() < 2 || combination.panels.size() > letterCount)
        return badInput(Tr::tr("Combine from 2 to 26 figures."));
    QList<Exhibit> figures;
    for (const QString &name : combination.panels) {
        const Exhibit figure = DWB_TRY(findExhibit(saved, name));
        if (!canBePanel(figure))
            return badInput(Tr::tr("\"%1\" cannot be a panel of \"%2\" as a table or a combined figure."),
                            figure.name, combination.name);
        if (figures.contains(figure))
            return badInput(Tr::tr("\"%1\" is named twice."), figure.name);
        figures << figure;
    }
    return figures;
}

Result<Report> combineReports(const QList<Exhibit> &figures, const QList<Report> &drafts)
{
    Report combined;
    QStringList subjects;
    QList<QStringList> methods;
    QList<QStringList> caveats;
    for (qsizetype index = 0; index < figures.size(); ++index) {
        const Report &draft = drafts[index];
        const Result<CaptionParts> parts = captionOfPanel(figures[index], draft);
        if (!parts)
            return badInput(Tr::tr("Its panel \"%1\" cannot be made. %2"), figures[index].name,
                            parts.error().message);
        const QString letter = panelLetter(index);
        const QString own =
            withKeysUnder(letter, QString(figures[index].caption).remove(methodMark).trimmed());
        const QString start = '(' + letter + ") ";
        subjects << start + parts->subject;
        methods << parts->method;
        caveats << parts->caveats;
        combined.subfigures.append(
            {figures[index], draft.chart, draft.data, start + (own.isEmpty() ? parts->subject : own)});
        combined.warnings << draft.warnings;
        for (Datum datum : draft.data) {
            datum.levels["panel"] = letter;
            combined.data << datum;
        }
    }
    combined.warnings.removeDuplicates();
    combined.caveats = attributeSentences(caveats);
    combined.caption = QStringList{subjects.join(' ')} + attributeSentences(methods) + combined.caveats;
    return combined;
}

} // namespace dwb
