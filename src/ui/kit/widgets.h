#pragma once

#include "ui/kit/tokens.h"

#include <QList>

class QBoxLayout;
class QComboBox;
class QDialog;
class QDialogButtonBox;
class QLabel;
class QPlainTextEdit;
class QWidget;

namespace dwb {

// For the kit's own widgets, which have no forms. Its text is plain.
QLabel *addLabel(QBoxLayout *layout, const char *name, TextStyle style, Tone tone = Tone::Plain);
void setTextOrHide(QLabel *label, const QString &text);
void setText(QLabel *label, const QString &text, Tone tone);
// A label on a tinted strip, hidden while it has nothing to say.
void setNotice(QLabel *label, const QString &text, Tone tone = Tone::Bad);
// The first few in brief, and all in the tooltip.
void setNotices(QLabel *label, const QStringList &notices, Tone tone);
// Keeps the reader's place and selection if the text is the same.
void setText(QPlainTextEdit *view, const QString &text);
// Qt 6.4 shows a new placeholder only once the text has changed.
void setPlaceholder(QPlainTextEdit *view, const QString &text);
// Emits nothing, keeps the current choice if it is still there, and leaves an unchanged list alone.
void setChoices(QComboBox *box, const QList<std::pair<QString, QVariant>> &choices);
// The same for a narrow box, whose list must not be narrow.
void offer(QComboBox *box, const QList<std::pair<QString, QVariant>> &choices);

// Tooltips guess whether their text is HTML. This makes sure that it is shown as it is.
QString plainToolTip(const QString &text);
// Opens it without blocking, and deletes it once it is closed.
void openOnce(QDialog *dialog);
// Runs a dialog that has the usual two buttons.
bool isAccepted(QDialog &dialog, const QDialogButtonBox *buttons);
bool confirm(QWidget *parent, const QString &title, const QString &question, const QString &agreement);
void inform(QWidget *parent, const QString &title, const QString &text);
// The same without blocking the caller or the window.
void announce(QWidget *parent, const QString &title, const QString &text);

} // namespace dwb
