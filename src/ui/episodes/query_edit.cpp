#include "ui/episodes/query_edit.h"

#include "reading/query_filter.h"
#include "reading/query_terms.h"
#include "ui/episodes/term_chip.h"
#include "ui/episodes/term_completer.h"
#include "ui/kit/icons.h"
#include "ui/kit/style_parts.h"
#include "ui/kit/widgets.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>

namespace dwb {
namespace {

// Where the term that is being typed starts. After a space, that is the end.
qsizetype startOfLastTerm(const QString &text)
{
    const QList<Term> terms = termsOf(text);
    return terms.isEmpty() || !text.endsWith(terms.last().source) ? text.size() : terms.last().start;
}

} // namespace

QueryEdit::QueryEdit(QWidget *parent)
    : QWidget(parent), m_text(new QLineEdit(this)), m_completer(new TermCompleter(m_text))
{
    constexpr std::chrono::milliseconds betweenKeys(180);
    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setCursor(Qt::IBeamCursor);
    setFocusPolicy(Qt::ClickFocus);
    setFocusProxy(m_text);
    m_text->setObjectName("search");
    m_text->setAccessibleName(tr("Query"));
    m_text->setFrame(false);
    m_text->installEventFilter(this);
    m_pause.setSingleShot(true);
    m_pause.setInterval(betweenKeys);
    connect(&m_pause, &QTimer::timeout, this, [this] { emit edited(true); });
    connect(m_text, &QLineEdit::textEdited, this, &QueryEdit::takeTyping);
    connect(m_text, &QLineEdit::returnPressed, this, [this] {
        m_completer->offer({});
        finishTerms();
        emit edited(false);
        emit entered();
    });
    connect(m_completer, &TermCompleter::chosen, this, &QueryEdit::takeCompletion);
}

void QueryEdit::setChoices(const FilterChoices &choices)
{
    if (choices == m_choices)
        return;
    m_choices = choices;
    showChips();
}

void QueryEdit::setQuery(const QString &query, const QString &mark)
{
    m_pause.stop();
    m_text->clear();
    m_terms = writtenTermsOf(query);
    m_mark = mark;
    showChips();
}

QString QueryEdit::mistakeIn(const QString &term) const
{
    const Result<EpisodeFilter> filter = filterOf(term, m_choices);
    return filter ? QString() : filter.error().message;
}

QString QueryEdit::query() const
{
    const QString text = m_text->text();
    const qsizetype last = startOfLastTerm(text);
    const QList<QueryField> fields = queryFields(m_choices.scales, m_choices.scans);
    QStringList terms = m_terms;
    for (const Term &term : termsOf(text)) {
        // Someone who has typed "verd" is not looking for that text.
        const auto startsSo = [&](const QueryField &field) { return field.name.startsWith(term.value); };
        const bool isBareWord = term.field.isEmpty() && term.form == Term::Form::Word;
        const bool mayBeField =
            term.start == last && isBareWord && (term.value == "-" || std::ranges::any_of(fields, startsSo));
        if (!mayBeField && mistakeIn(term.source).isEmpty())
            terms << term.source;
    }
    return terms.join(' ');
}

void QueryEdit::focusText()
{
    m_text->setFocus();
    m_text->selectAll();
}

void QueryEdit::editMistake()
{
    const auto wrong =
        std::ranges::find_if(m_terms, [this](const QString &term) { return !mistakeIn(term).isEmpty(); });
    if (wrong == m_terms.end())
        reopen(0, m_terms.size());
    else
        reopen(wrong - m_terms.begin(), 1);
}

void QueryEdit::startTerm(const QString &start)
{
    finishTerms();
    m_text->setFocus();
    m_text->setText(start);
    if (start.endsWith("\"\""))
        m_text->cursorBackward(false);
    else
        offerCompletions();
    emit edited(true);
}

// A space makes a chip of a term with a field. Words stay text, since they may yet be put in quotes.
void QueryEdit::takeTyping()
{
    const QString text = m_text->text();
    const QList<Term> terms = termsOf(text);
    const bool isAfterSpace = m_text->cursorPosition() == text.size() && startOfLastTerm(text) == text.size();
    if (isAfterSpace && !terms.isEmpty() && !terms.last().field.isEmpty() && mistakeIn(text).isEmpty())
        finishTerms();
    if (isAfterSpace)
        m_completer->offer({});
    else
        offerCompletions();
    m_pause.start();
}

void QueryEdit::offerCompletions()
{
    const QString text = m_text->text();
    const bool isAtEnd = m_text->cursorPosition() == text.size();
    m_completer->offer(isAtEnd ? completionsOf(text.sliced(startOfLastTerm(text)), m_choices)
                               : QList<TermCompletion>());
}

void QueryEdit::takeCompletion(const TermCompletion &completion)
{
    m_text->setText(m_text->text().first(startOfLastTerm(m_text->text())) + completion.text);
    if (completion.isWhole)
        finishTerms();
    else
        offerCompletions();
    emit edited(!completion.isWhole);
}

void QueryEdit::finishTerms()
{
    setQuery((m_terms + QStringList{m_text->text()}).join(' '), m_mark);
}

// Turns chips back into text.
void QueryEdit::reopen(qsizetype first, qsizetype count)
{
    const QString reopened = m_terms.mid(first, count).join(' ');
    m_terms.remove(first, count);
    m_text->setText(m_text->text().isEmpty() ? reopened : reopened + ' ' + m_text->text());
    m_text->setCursorPosition(static_cast<int>(reopened.size()));
    m_text->setFocus();
    showChips();
}

bool QueryEdit::handleKey(const QKeyEvent &event)
{
    const bool isAtStart = m_text->cursorPosition() == 0 && !m_text->hasSelectedText();
    const bool isLeft = event.key() == Qt::Key_Left && event.modifiers() == Qt::NoModifier;
    if (event.key() == Qt::Key_Down) {
        offerCompletions();
        return true;
    }
    if (isAtStart && !m_terms.isEmpty() && (event.key() == Qt::Key_Backspace || isLeft)) {
        reopen(m_terms.size() - 1, 1);
        return true;
    }
    if (isAtStart && !m_mark.isEmpty() && event.key() == Qt::Key_Backspace && !event.isAutoRepeat()) {
        emit markRemoved();
        return true;
    }
    if (event.matches(QKeySequence::SelectAll) && !m_terms.isEmpty())
        reopen(0, m_terms.size());
    return false;
}

bool QueryEdit::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut)
        update();
    return event->type() == QEvent::KeyPress && handleKey(*static_cast<QKeyEvent *>(event));
}

void QueryEdit::showChips()
{
    // One of them may be handling the click that has led here.
    for (TermChip *chip : std::exchange(m_chips, {})) {
        chip->hide();
        chip->setObjectName({});
        chip->deleteLater();
    }
    if (!m_mark.isEmpty()) {
        m_chips << new TermChip(QString(m_mark).replace('\n', QStringLiteral(" · ")), Tone::Question, this);
        m_chips.last()->setObjectName("leaveMark");
        connect(m_chips.last(), &TermChip::clicked, this, &QueryEdit::markRemoved);
        connect(m_chips.last(), &TermChip::removalWanted, this, &QueryEdit::markRemoved);
    }
    for (qsizetype index = 0; index < m_terms.size(); ++index)
        addChip(index);
    for (TermChip *chip : std::as_const(m_chips))
        chip->show();
    updateGeometry();
    arrange();
}

void QueryEdit::addChip(qsizetype index)
{
    const QString mistake = mistakeIn(m_terms[index]);
    auto *chip = new TermChip(m_terms[index], mistake.isEmpty() ? Tone::Active : Tone::Bad, this);
    chip->setObjectName("term");
    if (!mistake.isEmpty())
        chip->setToolTip(plainToolTip(mistake));
    connect(chip, &TermChip::clicked, this, [this, index] {
        finishTerms();
        reopen(index, 1);
    });
    connect(chip, &TermChip::removalWanted, this, [this, index] {
        m_terms.removeAt(index);
        showChips();
        emit edited(false);
    });
    m_chips << chip;
}

QList<QRect> QueryEdit::placesWithin(int width) const
{
    constexpr int leastForText = 70;
    const int lineHeight = scaled(20);
    const int left = scaled(16) + space::medium + space::small;
    const int right = width - space::small;
    QPoint next(left, (controlHeight() - lineHeight) / 2);
    QList<QRect> places;
    const auto place = [&](int wanted) {
        if (next.x() > left && next.x() + wanted > right)
            next = {left, next.y() + lineHeight + space::tiny};
        places << QRect(next, QSize(std::min(wanted, right - left), lineHeight));
        next.rx() += wanted + space::tiny;
    };
    for (const TermChip *chip : m_chips)
        place(chip->sizeHint().width());
    place(scaled(leastForText));
    places.last().setRight(right);
    return places;
}

void QueryEdit::arrange()
{
    const QList<QRect> places = placesWithin(width());
    for (qsizetype index = 0; index < m_chips.size(); ++index)
        m_chips[index]->setGeometry(places[index]);
    m_text->setGeometry(places.last());
    const QString hint = tr("Search, or add a filter…");
    const bool hasRoom = m_text->fontMetrics().horizontalAdvance(hint) + space::small < m_text->width();
    m_text->setPlaceholderText(hasRoom ? hint : QString());
}

QSize QueryEdit::sizeHint() const
{
    constexpr int narrowest = 240;
    return {scaled(narrowest), controlHeight()};
}

int QueryEdit::heightForWidth(int width) const
{
    const QList<QRect> places = placesWithin(width);
    return controlHeight() + places.last().top() - places.first().top();
}

void QueryEdit::resizeEvent(QResizeEvent * /*event*/)
{
    arrange();
}

void QueryEdit::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    QStyleOption option;
    option.initFrom(this);
    option.state.setFlag(QStyle::State_HasFocus, m_text->hasFocus());
    drawField(painter, option);
    iconOf("search", Tone::Quiet).paint(&painter, space::medium, 0, scaled(14), controlHeight());
}

} // namespace dwb
