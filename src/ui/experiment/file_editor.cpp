#include "ui/experiment/file_editor.h"

#include "base/files.h"
#include "formats/experiment/experiment_file.h"
#include "formats/experiment/prompt_folder.h"
#include "ui_experiment_file_editor.h"

#include <QDir>

namespace dwb {

ExperimentFileEditor::ExperimentFileEditor(QWidget *parent)
    : Card(parent), m_ui(std::make_unique<Ui::ExperimentFileEditor>())
{
    m_ui->setupUi(this);
    setFlush(true);
    setFocusProxy(m_ui->toml);
    connect(m_ui->toml, &QPlainTextEdit::textChanged, this, [this] {
        m_displayed.reset();
        emit edited();
    });
    connect(m_ui->open, &QPushButton::clicked, this, &ExperimentFileEditor::openWanted);
    connect(m_ui->save, &QPushButton::clicked, this, &ExperimentFileEditor::saveWanted);
}

ExperimentFileEditor::~ExperimentFileEditor() = default;

void ExperimentFileEditor::setText(const QString &text)
{
    const QSignalBlocker blocker(this);
    m_ui->toml->setPlainText(text);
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
}

QString ExperimentFileEditor::text() const
{
    // toPlainText() would turn a no-break space within a name or a path into a plain one.
    QString typed = m_ui->toml->document()->toRawText();
    return typed.replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

Result<Experiment> ExperimentFileEditor::parsed() const
{
    Experiment experiment = DWB_TRY(parseExperiment(text()));
    const QDir folder = m_path.isEmpty() ? QDir() : QFileInfo(m_path).absoluteDir();
    for (QString &agent : experiment.agents) {
        if (isPromptFile(agent))
            agent = QDir::cleanPath(folder.absoluteFilePath(agent));
    }
    return experiment;
}

Result<Experiment> ExperimentFileEditor::experiment() const
{
    return m_displayed ? *m_displayed : parsed();
}

Result<void> ExperimentFileEditor::save(const QString &path) const
{
    const Experiment experiment = DWB_TRY(parsed());
    // Prompt files are named from the file's folder, so their paths must be written anew.
    if (std::ranges::any_of(experiment.agents, isPromptFile))
        return writeExperimentFile(path, experiment);
    return writeFile(path, text().toUtf8());
}

} // namespace dwb
