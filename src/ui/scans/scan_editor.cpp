#include "ui/scans/scan_editor.h"

#include "ui/kit/widgets.h"
#include "ui_scan_editor.h"

#include <QDoubleValidator>
#include <QRegularExpression>

namespace dwb {
namespace {

// "Did the agent ask for a traceback?" becomes "ask-for-traceback".
QString nameFromWords(const QString &text)
{
    constexpr qsizetype mostWords = 3;
    static const QRegularExpression escapes(R"(\\\w)");
    static const QStringList fillers{"a", "agent", "an", "did", "does", "is", "its", "the", "this", "was"};
    QStringList words;
    for (const QString &word : QString(text).replace(escapes, " ").simplified().split(' '))
        words << asPlainName(word).split('-', Qt::SkipEmptyParts);
    words.removeIf([](const QString &word) { return fillers.contains(word); });
    const QString name = asPlainName(words.mid(0, mostWords).join(' '));
    return isScanName(name) || text.trimmed().isEmpty() ? name : asPlainName("scan " + name);
}

// A part that is ticked beside its whole would change nothing.
void letExclude(QCheckBox *whole, QCheckBox *part)
{
    QObject::connect(whole, &QCheckBox::clicked, part, [part] { part->setChecked(false); });
    QObject::connect(part, &QCheckBox::clicked, whole, [whole] { whole->setChecked(false); });
}

std::optional<double> boundIn(const QLineEdit *field)
{
    bool isNumber = false;
    const double number = field->locale().toDouble(field->text(), &isNumber);
    return isNumber ? std::optional(number) : std::nullopt;
}

} // namespace

ScanEditor::ScanEditor(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::ScanEditor>())
{
    m_ui->setupUi(this);
    letExclude(m_ui->readsMessages, m_ui->readsUser);
    letExclude(m_ui->readsMessages, m_ui->readsAgent);
    letExclude(m_ui->readsSteps, m_ui->readsCommands);
    setFocusProxy(m_ui->scanText);
    const auto changed = [this] {
        showFields();
        emit edited();
    };
    for (const QComboBox *box : {m_ui->scanMethod, m_ui->scanUnit, m_ui->scanAnswers})
        connect(box, &QComboBox::currentIndexChanged, this, changed);
    for (const QPlainTextEdit *text : {m_ui->scanText, m_ui->scanCategories})
        connect(text, &QPlainTextEdit::textChanged, this, changed);
    for (const QLineEdit *field : {m_ui->scanName, m_ui->least, m_ui->most})
        connect(field, &QLineEdit::textChanged, this, changed);
    for (const QCheckBox *box : partBoxes())
        connect(box, &QCheckBox::toggled, this, changed);
    connect(m_ui->outputCharacters, &QSpinBox::valueChanged, this, changed);
    for (QLineEdit *field : {m_ui->least, m_ui->most})
        field->setValidator(new QDoubleValidator(field));
    display({});
}

ScanEditor::~ScanEditor() = default;

// The boxes are in the order of ScanPart.
QList<QCheckBox *> ScanEditor::partBoxes() const
{
    return {m_ui->readsMessages, m_ui->readsUser,  m_ui->readsAgent,  m_ui->readsSteps,
            m_ui->readsCommands, m_ui->readsPatch, m_ui->readsBeliefs};
}

void ScanEditor::display(const Scan &scan)
{
    const QSignalBlocker blocker(this);
    m_ui->scanMethod->setCurrentIndex(scan.isPattern() ? 1 : 0);
    m_ui->scanUnit->setCurrentIndex(static_cast<int>(scan.unit));
    m_ui->scanText->setPlainText(scan.isPattern() ? scan.regex : scan.question);
    m_ui->scanName->setText(scan.name);
    m_ui->scanAnswers->setCurrentIndex(static_cast<int>(scan.answers));
    m_ui->scanCategories->setPlainText(categoriesAsLines(scan.categories));
    for (const auto &[field, bound] : {std::pair(m_ui->least, scan.least), {m_ui->most, scan.most}})
        field->setText(bound ? locale().toString(*bound, 'g', QLocale::FloatingPointShortest) : QString());
    for (const ScanPart part : allOf<ScanPart>())
        partBoxes().at(static_cast<int>(part))->setChecked(scan.reads(part));
    m_ui->outputCharacters->setValue(scan.outputCharacters.value_or(-1));
    showFields();
}

bool ScanEditor::isPattern() const
{
    return m_ui->scanMethod->currentIndex() == 1;
}

Scan ScanEditor::scan() const
{
    const QString text = m_ui->scanText->toPlainText();
    const QString name = m_ui->scanName->text().trimmed();
    Scan scan{.name = name.isEmpty() ? nameFromWords(text) : name,
              .answers = static_cast<AnswerKind>(m_ui->scanAnswers->currentIndex()),
              .parts = {},
              .unit = static_cast<ScanUnit>(m_ui->scanUnit->currentIndex())};
    if (!isScanName(scan.name))
        scan.name = asPlainName(scan.name);
    if (isPattern())
        scan.regex = text;
    else
        scan.question = text.trimmed();
    if (scan.answers == AnswerKind::Categories)
        scan.categories = categoriesInLines(m_ui->scanCategories->toPlainText());
    if (scan.answers == AnswerKind::Number && !isPattern()) {
        scan.least = boundIn(m_ui->least);
        scan.most = boundIn(m_ui->most);
    }
    for (const ScanPart part : allOf<ScanPart>()) {
        if (partBoxes().at(static_cast<int>(part))->isChecked())
            scan.parts << part;
    }
    if (scan.reads(ScanPart::Steps) && m_ui->outputCharacters->value() >= 0)
        scan.outputCharacters = m_ui->outputCharacters->value();
    return scan;
}

void ScanEditor::showFields()
{
    const Scan typed = scan();
    setPlaceholder(m_ui->scanText,
                   isPattern() ? tr("A regular expression, such as: don't (know|have)")
                               : tr("A question, such as: Did the agent ask which file a class is in?"));
    m_ui->scanName->setPlaceholderText(typed.name);
    m_ui->scanCategories->setVisible(typed.answers == AnswerKind::Categories);
    m_ui->range->setVisible(typed.answers == AnswerKind::Number && !isPattern());
    m_ui->outputCharacters->setVisible(typed.reads(ScanPart::Steps));
}

QList<ScanCategory> categoriesInLines(const QString &text)
{
    QList<ScanCategory> categories;
    for (const QString &line : text.split('\n')) {
        if (!line.trimmed().isEmpty())
            categories << ScanCategory::fromText(line);
    }
    return categories;
}

QString categoriesAsLines(const QList<ScanCategory> &categories)
{
    QStringList lines;
    for (const ScanCategory &category : categories)
        lines << category.text();
    return lines.join('\n');
}

} // namespace dwb
