#include "ui/experiment/file_editor.h"

#include "base/files.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "ui/kit/tokens.h"
#include "ui_experiment_file_editor.h"

#include <QDir>
#include <QRegularExpression>
#include <QSyntaxHighlighter>

namespace dwb {
namespace {

// Sets off the headings of tables, the keys and whole lines of comment.
class TomlOutline : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &line) override
    {
        const auto length = static_cast<int>(line.size());
        if (line.trimmed().startsWith('#'))
            setFormat(0, length, toneColour(Tone::Quiet));
        else if (line.startsWith('['))
            setFormat(0, length, toneColour(Tone::Question));
        else if (line.contains('='))
            setFormat(0, static_cast<int>(line.indexOf('=')), toneColour(Tone::Active));
    }
};

} // namespace

ExperimentFileEditor::ExperimentFileEditor(QWidget *parent)
    : Card(parent), m_ui(std::make_unique<Ui::ExperimentFileEditor>())
{
    m_ui->setupUi(this);
    setFlush(true);
    setFocusProxy(m_ui->toml);
    m_highlighter = new TomlOutline(m_ui->toml->document());
    connect(m_ui->toml, &QPlainTextEdit::textChanged, this, &ExperimentFileEditor::takeEdit);
    connect(m_ui->open, &QPushButton::clicked, this, &ExperimentFileEditor::openWanted);
    connect(m_ui->save, &QPushButton::clicked, this, &ExperimentFileEditor::saveWanted);
}

ExperimentFileEditor::~ExperimentFileEditor() = default;

void ExperimentFileEditor::changeEvent(QEvent *event)
{
    Card::changeEvent(event);
    if (event->type() == QEvent::PaletteChange && m_highlighter != nullptr) {
        m_highlighter->rehighlight();
        markFaultyLine();
    }
}

void ExperimentFileEditor::takeEdit()
{
    if (text() == m_knownText)
        return;
    m_knownText = text();
    m_displayed.reset();
    markFaultyLine();
    emit edited();
}

void ExperimentFileEditor::markFaultyLine()
{
    static const QRegularExpression place(R"(^\D{0,12}(\d+)\D{0,3}[:：])");
    const Result<Experiment> read = experiment();
    const int line = read ? 0 : place.match(read.error().message).captured(1).toInt();
    QList<QTextEdit::ExtraSelection> marks;
    if (const QTextBlock block = m_ui->toml->document()->findBlockByNumber(line - 1); block.isValid()) {
        QTextEdit::ExtraSelection &mark = marks.emplaceBack();
        mark.cursor = QTextCursor(block);
        mark.format.setBackground(toneBackground(Tone::Bad));
        mark.format.setProperty(QTextFormat::FullWidthSelection, true);
    }
    m_ui->toml->setExtraSelections(marks);
}

void ExperimentFileEditor::setText(const QString &text)
{
    const QSignalBlocker blocker(this);
    m_ui->toml->setPlainText(text);
    m_displayed.reset();
    markFaultyLine();
    m_ui->fileHeader->setTitle(m_path.isEmpty() ? tr("The experiment’s file") : QFileInfo(m_path).fileName());
}

void ExperimentFileEditor::clear()
{
    m_path.clear();
    setText({});
}

Result<void> ExperimentFileEditor::open(const QString &path)
{
    const QByteArray text = DWB_TRY(readTextFile(path));
    m_path = path;
    setText(QString::fromUtf8(text));
    return {};
}

void ExperimentFileEditor::display(const Experiment &experiment)
{
    const Result<Experiment> shown = parsed();
    if (!shown || *shown != experiment)
        setText(experimentToToml(experiment));
    m_displayed = experiment;
    markFaultyLine();
}

QString ExperimentFileEditor::text() const
{
    // toPlainText() would turn a no-break space within a name or a path into a plain one.
    QString typed = m_ui->toml->document()->toRawText();
    return typed.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

Result<Experiment> ExperimentFileEditor::parsed() const
{
    const QString folder = m_path.isEmpty() ? QDir::currentPath() : QFileInfo(m_path).absolutePath();
    return parseExperimentIn(folder, text());
}

Result<Experiment> ExperimentFileEditor::experiment() const
{
    return m_displayed ? *m_displayed : parsed();
}

Result<void> ExperimentFileEditor::save(const QString &path) const
{
    const Experiment experiment = DWB_TRY(parsed());
    // Relative paths count from the file's folder, so in another folder they must be written anew.
    const bool meansTheSameThere = parseExperimentIn(QFileInfo(path).absolutePath(), text()) == experiment;
    if (!meansTheSameThere || std::ranges::any_of(experiment.agents, isPromptFile))
        return writeExperimentFile(path, experiment);
    return writeFile(path, text().toUtf8());
}

} // namespace dwb
