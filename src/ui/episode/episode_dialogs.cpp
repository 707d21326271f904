#include "ui/episode/episode_dialogs.h"

#include "base/result.h"
#include "ui/kit/widgets.h"
#include "ui_episode_export_dialog.h"
#include "ui_note_dialog.h"

#include <QFileDialog>
#include <QPushButton>
#include <QShortcut>

namespace dwb {

std::optional<Note> askForNote(QWidget *parent, Note note)
{
    QDialog dialog(parent);
    Ui::NoteDialog form{};
    form.setupUi(&dialog);
    dialog.setWindowTitle(note.turn > 0 ? Tr::tr("Note on turn %1").arg(note.turn)
                                        : Tr::tr("Note on the episode"));
    form.header->setTitle(dialog.windowTitle());
    form.text->setPlainText(note.text);
    form.tags->setText(note.tags.join(", "));
    QObject::connect(new QShortcut(Qt::CTRL | Qt::Key_Return, &dialog), &QShortcut::activated, &dialog,
                     &QDialog::accept);
    if (!note.key.isEmpty()) {
        QObject::connect(
            form.buttons->addButton(Tr::tr("&Delete"), QDialogButtonBox::ResetRole), &QPushButton::clicked,
            &dialog, [&] {
                if (!confirm(&dialog, dialog.windowTitle(), Tr::tr("Delete this note?"), Tr::tr("Delete")))
                    return;
                form.text->clear();
                form.tags->clear();
                dialog.accept();
            });
    }
    while (!isAccepted(dialog, form.buttons)) {
        if (form.text->toPlainText() == note.text
            || confirm(parent, dialog.windowTitle(), Tr::tr("Discard what you have written?"),
                       Tr::tr("Discard")))
            return std::nullopt;
    }
    note.text = form.text->toPlainText();
    note.tags = form.tags->text().replace(u'，', ',').split(',');
    return note;
}

std::optional<EpisodeExport> askHowToExport(QWidget *parent, const EpisodeDetail &detail)
{
    QDialog dialog(parent);
    Ui::EpisodeExportDialog form{};
    form.setupUi(&dialog);
    form.buttons->button(QDialogButtonBox::Ok)->setText(Tr::tr("&Export…"));
    form.notes->setHidden(detail.notes.isEmpty());
    QObject::connect(form.turns, &QLineEdit::textChanged, &dialog,
                     [&, advice = form.advice->text()](const QString &turns) {
                         const Result<void> valid = checkTurns(detail, turns);
                         setText(form.advice, valid ? advice : valid.error().message,
                                 valid ? Tone::Quiet : Tone::Bad);
                         form.buttons->button(QDialogButtonBox::Ok)->setEnabled(valid.has_value());
                     });
    if (!isAccepted(dialog, form.buttons))
        return std::nullopt;
    const QString ending = QStringList{"html", "md", "tex"}.value(form.format->currentIndex());
    QFileDialog chooser(parent, dialog.windowTitle(), {}, "*." + ending);
    chooser.setAcceptMode(QFileDialog::AcceptSave);
    chooser.setDefaultSuffix(ending);
    chooser.selectFile(QString(detail.episode.taskId).replace('/', '_') + '.' + ending);
    if (chooser.exec() != QDialog::Accepted)
        return std::nullopt;
    return EpisodeExport{chooser.selectedFiles().value(0), form.turns->text(), form.notes->isChecked()};
}

} // namespace dwb
