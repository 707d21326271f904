#include "ui/label/rating_rows.h"

#include "base/text.h"
#include "labels/comparisons.h"
#include "reading/scan_wording.h"
#include "reading/score_wording.h"
#include "ui/kit/widgets.h"

#include <QButtonGroup>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace dwb {
namespace {

// A scale that a user has added may run the other way, so it has only its numbers.
QString captionOfValue(const QString &criterion, int value)
{
    const QStringList words{RatingRows::tr("1 Poor"), RatingRows::tr("2 Fair"), RatingRows::tr("3 Good")};
    return builtInScales().contains(criterion) ? words.value(value - 1) : describeValue(criterion, value);
}

} // namespace

RatingRows::RatingRows(QWidget *pane, QGridLayout *grid) : QObject(pane), m_pane(pane), m_grid(grid) {}

void RatingRows::clear()
{
    for (const Row &row : std::as_const(m_rows)) {
        qDeleteAll(row.buttons->buttons());
        delete row.buttons;
        delete row.title;
    }
    m_rows.clear();
    delete std::exchange(m_number, nullptr);
}

void RatingRows::offerCriteria(const QStringList &criteria)
{
    clear();
    for (const QString &criterion : criteria)
        addCriterionRow(criterion, static_cast<int>(m_rows.size()));
}

void RatingRows::addCriterionRow(const QString &criterion, int line)
{
    Row &row = m_rows[criterion] = {new QLabel(m_pane), new QButtonGroup(this)};
    row.title->setTextFormat(Qt::PlainText);
    m_grid->addWidget(row.title, line, 0);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 0);
    row.buttons->setExclusive(false);
    QList<int> values = valuesOfCriterion(criterion);
    if (!isScale(criterion))
        std::ranges::reverse(values);
    for (int column = 1; const int value : std::as_const(values)) {
        auto *button = new QPushButton(captionOfValue(criterion, value), m_pane);
        button->setObjectName(criterion + QString::number(value));
        button->setAccessibleName(withArgs("%1: %2", titleOfCriterion(criterion), button->text()));
        button->setCheckable(true);
        button->setMinimumWidth(scaled(56));
        button->setFocusPolicy(Qt::NoFocus);
        row.buttons->addButton(button, value);
        m_grid->addWidget(button, line, column++);
    }
    connect(row.buttons, &QButtonGroup::idClicked, this,
            [this, criterion](int value) { emit rated(criterion, value); });
}

// A scan may have many answers with long names, so they stand two to a line.
void RatingRows::offerScan(const Scan &scan)
{
    clear();
    Row &row = m_rows[scan.id()] = {new QLabel(m_pane), new QButtonGroup(this)};
    row.title->setTextFormat(Qt::PlainText);
    row.title->setWordWrap(true);
    row.buttons->setExclusive(false);
    m_grid->addWidget(row.title, 0, 0, 1, 2);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    if (scan.answers == AnswerKind::Number) {
        m_number = new QLineEdit(m_pane);
        m_number->setObjectName("labelNumber");
        m_number->setAccessibleName(titleOfScan(scan.name));
        const auto textOf = [](std::optional<double> bound) {
            return bound ? numberAsAnswer(*bound) : QStringLiteral("…");
        };
        m_number->setPlaceholderText(scan.least || scan.most ? withArgs(tr("A whole number from %1 to %2"),
                                                                        textOf(scan.least), textOf(scan.most))
                                                             : tr("A whole number"));
        m_number->installEventFilter(m_pane);
        m_grid->addWidget(m_number, 1, 0, 1, 2);
    }
    const QStringList answers = m_number != nullptr ? QStringList{tr("Take this number")} : scan.choices();
    for (int value = 0; value < answers.size(); ++value) {
        const QString title = m_number != nullptr ? answers[value] : titleOfAnswer(answers[value]);
        const bool hasDigit = scan.answers == AnswerKind::Categories && value < 9;
        auto *button = new QPushButton(hasDigit ? withArgs("%1  %2", value + 1, title) : title, m_pane);
        button->setObjectName(withArgs("answer%1", value));
        button->setToolTip(plainToolTip(scan.categories.value(value).meaning));
        button->setCheckable(m_number == nullptr);
        button->setFocusPolicy(Qt::NoFocus);
        row.buttons->addButton(button, value);
        const int place = scan.answers == AnswerKind::YesNo ? 1 - value : value;
        m_grid->addWidget(button, 2 + place / 2, place % 2);
    }
    connect(row.buttons, &QButtonGroup::idClicked, this, [this, id = scan.id()](int value) {
        if (m_number != nullptr)
            emit numberOffered();
        else
            emit rated(id, value);
    });
}

void RatingRows::showTitle(const QString &criterion, const QString &title, bool isCurrent)
{
    QLabel *label = m_rows[criterion].title;
    setText(label, isCurrent ? QStringLiteral("▸ ") + title : title, isCurrent ? Tone::Active : Tone::Plain);
    label->setProperty("textStyle", nameOf(isCurrent ? TextStyle::Strong : TextStyle::Body));
}

void RatingRows::showAnswer(const QString &criterion, std::optional<int> value, bool canAnswer)
{
    const QButtonGroup *buttons = m_rows[criterion].buttons;
    for (QAbstractButton *button : buttons->buttons()) {
        button->setEnabled(canAnswer);
        button->setChecked(value == buttons->id(button));
    }
}

} // namespace dwb
