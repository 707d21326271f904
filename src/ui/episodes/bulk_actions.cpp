#include "ui/episodes/bulk_actions.h"

#include "store/filtered_episodes.h"
#include "store/notes.h"
#include "ui/kit/progress_dialog.h"
#include "ui/kit/widgets.h"
#include "ui_tag_dialog.h"

#include <QCompleter>
#include <QFileDialog>
#include <QPushButton>

namespace dwb {
namespace {

Result<Export> exportEpisodes(const Workspace &workspace, ExportRequest request,
                              const QList<qint64> &episodeIds, const QList<Run> &runs, const Watcher &watcher)
{
    const auto database = DWB_TRY(workspace.reader());
    const EpisodeFilter filter{.scope = {testOfIds(EpisodeTest::Subject::Id, episodeIds)}};
    QSet<qint64> runIds;
    for (const ScopedEpisode &episode : DWB_TRY(listScopedEpisodes(*database, filter)))
        runIds << episode.runId;
    for (const Run &run : runs) {
        if (runIds.contains(run.id))
            request.runs << run.name;
    }
    request.episodeIds = QSet(episodeIds.begin(), episodeIds.end());
    return exportRuns(workspace, request, watcher);
}

} // namespace

BulkActions::BulkActions(Session &session, QWidget *page) : QObject(page), m_session(session), m_page(page) {}

void BulkActions::askToTag(const QList<qint64> &episodeIds, const QStringList &knownTags)
{
    QDialog dialog(m_page);
    Ui::TagDialog ui;
    ui.setupUi(&dialog);
    ui.header->setTitle(tr("Tag %Ln episode(s)", nullptr, static_cast<int>(episodeIds.size())));
    ui.tag->setCompleter(new QCompleter(knownTags, &dialog));
    QPushButton *add = ui.buttons->button(QDialogButtonBox::Ok);
    add->setText(tr("Add tag"));
    ui.removeTag->setVisible(!knownTags.isEmpty());
    const auto allow = [&] {
        const QString tag = ui.tag->text().simplified().toLower();
        add->setEnabled(!tag.isEmpty());
        ui.removeTag->setEnabled(knownTags.contains(tag));
    };
    allow();
    bool adds = true;
    connect(ui.tag, &QLineEdit::textChanged, &dialog, allow);
    connect(ui.removeTag, &QPushButton::clicked, &dialog, [&] {
        adds = false;
        dialog.accept();
    });
    if (isAccepted(dialog, ui.buttons))
        changeTag(episodeIds, ui.tag->text().simplified().toLower(), adds);
}

void BulkActions::changeTag(const QList<qint64> &episodeIds, const QString &tag, bool adds)
{
    const auto change = [episodeIds, tag, adds](Database &database) {
        return adds ? tagEpisodes(database, episodeIds, tag) : untagEpisodes(database, episodeIds, tag);
    };
    const auto report = [this, wanted = static_cast<int>(episodeIds.size()), tag,
                         adds](const Result<int> &count) {
        if (!count) {
            emit reported({count.error().message}, Tone::Bad);
            return;
        }
        QStringList lines{adds ? tr("Tagged %Ln episode(s) \"%1\".", nullptr, *count).arg(tag)
                               : tr("Took the tag \"%1\" off %Ln episode(s).", nullptr, *count).arg(tag)};
        if (adds && *count < wanted)
            lines << tr("%Ln episode(s) cannot be tagged before starting.", nullptr, wanted - *count);
        emit reported(lines, lines.size() > 1 ? Tone::Warning : Tone::Good);
    };
    m_session.perform<int>(
        this, [change](Workspace &workspace) { return workspace.writeFor<int>(change); }, report);
}

void BulkActions::askToExport(const QList<qint64> &episodeIds, const QList<Run> &runs)
{
    const QString withDialogues = tr("Episodes with their dialogues (*.jsonl)");
    const QString asTable = tr("A row for each episode (*.csv)");
    QString chosen;
    const QString path = QFileDialog::getSaveFileName(
        m_page, tr("Export %Ln episode(s)", nullptr, static_cast<int>(episodeIds.size())), "episodes.jsonl",
        withDialogues + ";;" + asTable, &chosen);
    const bool isCsv = path.endsWith(".csv") || (chosen == asTable && !path.endsWith(".jsonl"));
    if (!path.isEmpty())
        exportTo(path, isCsv ? ExportFormat::Csv : ExportFormat::Episodes, episodeIds, runs);
}

void BulkActions::exportTo(const QString &path, ExportFormat format, const QList<qint64> &episodeIds,
                           const QList<Run> &runs)
{
    ProgressDialog::run<Export>(
        m_page, tr("Exporting"),
        [workspace = m_session.workspace(), path, format, episodeIds, runs](const Watcher &watcher,
                                                                            const Cancellation &) {
            return exportEpisodes(*workspace, {.format = format, .path = path}, episodeIds, runs, watcher);
        },
        [this, path](const Result<Export> &done) {
            if (!done)
                emit reported({done.error().message}, Tone::Bad);
            else
                emit reported(QStringList{describe(*done, path)} + done->warnings,
                              done->warnings.isEmpty() ? Tone::Good : Tone::Warning);
        });
}

} // namespace dwb
