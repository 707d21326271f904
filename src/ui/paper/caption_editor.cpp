#include "ui/paper/caption_editor.h"

#include "reports/paper/own_captions.h"
#include "ui/kit/widgets.h"
#include "ui_caption_editor.h"

#include <QRegularExpression>

namespace dwb {
namespace {

// Half a key would count as text, and so reach the paper.
bool isInUnclosedKey(const QPlainTextEdit &editor)
{
    static const QRegularExpression opened(R"(\{[\w./-]*\z)");
    static const QRegularExpression closed(R"(\A[\w./-]*\})");
    const QString text = editor.toPlainText();
    const int place = editor.textCursor().position();
    return text.left(place).contains(opened) && !text.mid(place).contains(closed);
}

} // namespace

CaptionEditor::CaptionEditor(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::CaptionEditor>())
{
    m_ui->setupUi(this);
    connect(m_ui->captionText, &QPlainTextEdit::textChanged, this, &CaptionEditor::takeText);
    connect(m_ui->resetCaption, &QPushButton::clicked, this, [this] {
        // Unlike setPlainText(), this can be undone.
        m_ui->captionText->setFocus();
        m_ui->captionText->selectAll();
        m_ui->captionText->insertPlainText(usualCaption(m_draft));
    });
    connect(m_ui->numberSearch, &QLineEdit::textChanged, this, &CaptionEditor::showNumbers);
    connect(m_ui->numberSearch, &QLineEdit::returnPressed, this,
            [this] { insertKey(m_ui->numbers->currentKey().toString()); });
    connect(m_ui->numbers, &RowList::opened, this,
            [this](const QVariant &key) { insertKey(key.toString()); });
    // The second click has taken the focus back to the list.
    connect(m_ui->numbers, &QAbstractItemView::doubleClicked, this,
            [this] { m_ui->captionText->setFocus(); });
}

CaptionEditor::~CaptionEditor() = default;

void CaptionEditor::display(const Exhibit &exhibit, const Report &draft)
{
    if (exhibit == m_exhibit && draft == m_draft)
        return;
    const bool isOther = exhibit.name != m_exhibit.name;
    const bool showsUsual = m_ui->captionText->toPlainText() == usualCaption(m_draft);
    const bool needsText = isOther || showsUsual || exhibit.caption != m_exhibit.caption;
    m_exhibit = exhibit;
    m_draft = draft;
    const QString text = exhibit.caption.isEmpty() ? usualCaption(draft) : exhibit.caption;
    // Setting the text also forgets what could be undone, which must not reach another item.
    if (isOther || (needsText && text != m_ui->captionText->toPlainText())) {
        const QSignalBlocker blocker(m_ui->captionText);
        m_ui->captionText->setPlainText(text);
        m_ui->captionText->moveCursor(QTextCursor::End);
    }
    if (isOther)
        m_ui->numberSearch->clear();
    setEnabled(!draft.isEmpty());
    showReading();
    showNumbers();
}

QString CaptionEditor::typedCaption() const
{
    const QString text = m_ui->captionText->toPlainText().trimmed();
    return text == usualCaption(m_draft) ? QString() : text;
}

void CaptionEditor::takeText()
{
    if (!showReading() || typedCaption() == m_exhibit.caption)
        return;
    m_exhibit.caption = typedCaption();
    emit edited(m_exhibit.caption);
}

// Gives whether the caption can be saved.
bool CaptionEditor::showReading()
{
    Exhibit typed = m_exhibit;
    typed.caption = typedCaption();
    const bool isChanged = typed.caption != m_exhibit.caption;
    m_ui->resetCaption->setEnabled(m_ui->captionText->toPlainText() != usualCaption(m_draft));
    if (isChanged && isInUnclosedKey(*m_ui->captionText)) {
        setNotice(m_ui->captionNotice, tr("It is saved once the brace is closed."), Tone::Quiet);
        return false;
    }
    const Result<Report> report = withOwnCaption(typed, m_draft);
    setText(m_ui->captionReading, report ? report->caption.join(' ') : QString());
    // A caption with an unknown key is saved too, since the rest of its text would otherwise be lost.
    setNotice(m_ui->captionNotice, report ? QString() : report.error().message);
    return true;
}

void CaptionEditor::showNumbers()
{
    // A figure of many runs has thousands, which nobody reads through.
    constexpr qsizetype mostShown = 200;
    const QStringList words = m_ui->numberSearch->text().split(' ', Qt::SkipEmptyParts);
    QList<RowList::Entry> entries;
    int more = 0;
    for (const Quotable &number : captionNumbers(m_exhibit, m_draft)) {
        const QString known = number.key + ' ' + number.text;
        const auto isKnown = [&](const QString &word) { return known.contains(word, Qt::CaseInsensitive); };
        if (!std::ranges::all_of(words, isKnown))
            continue;
        if (entries.size() < mostShown)
            entries.append({number.key, {.title = number.key, .chip = number.text}, number.key});
        else
            ++more;
    }
    const QVariant first = entries.value(0).key;
    if (more > 0)
        entries.append(
            {.row = {.title = tr("%n more. Search to find them.", nullptr, more), .isSection = true}});
    if (entries.isEmpty())
        entries.append({.row = {.title = tr("No number matches."), .isSection = true}});
    m_ui->numbers->setEntries(entries);
    if (!m_ui->numbers->currentKey().isValid() || m_ui->numberSearch->hasFocus())
        m_ui->numbers->setCurrentKey(first);
}

void CaptionEditor::insertKey(const QString &key)
{
    if (key.isEmpty())
        return;
    m_ui->captionText->insertPlainText('{' + key + '}');
    m_ui->captionText->setFocus();
}

} // namespace dwb
