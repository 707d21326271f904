#include "ui/kit/widgets.h"

#include "base/text.h"
#include "base/tr.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QLabel>
#include <QMessageBox>
#include <QPlainTextEdit>
#include <QPushButton>

namespace dwb {

void setText(QLabel *label, const QString &text, Tone tone)
{
    label->setProperty("tone", nameOf(tone));
    label->setText(text);
}

void setNotice(QLabel *label, const QString &text, Tone tone)
{
    label->setProperty("role", "notice");
    setText(label, text, tone);
    label->setVisible(!text.isEmpty());
}

void setNotices(QLabel *label, const QStringList &notices, Tone tone)
{
    constexpr qsizetype mostShown = 4;
    QStringList shown;
    for (const QString &notice : notices.mid(0, notices.size() > mostShown ? mostShown - 1 : mostShown))
        shown << cutMiddle(notice, 600);
    const auto more = static_cast<int>(notices.size() - shown.size());
    if (more > 0)
        shown << Tr::tr("And %n more. Point here to read them.", nullptr, more);
    setNotice(label, shown.join('\n'), tone);
    label->setToolTip(more > 0 ? plainToolTip(cutMiddle(notices.join('\n'), 6000)) : QString());
}

void setText(QPlainTextEdit *view, const QString &text)
{
    // toPlainText() normalizes line ends, so it cannot tell.
    constexpr auto shown = "shownText";
    if (view->property(shown).toString() != text) {
        view->setProperty(shown, text);
        view->setPlainText(text);
    }
}

void setPlaceholder(QPlainTextEdit *view, const QString &text)
{
    if (view->placeholderText() == text)
        return;
    view->setPlaceholderText(text);
    if (view->document()->isEmpty())
        view->clear();
}

void setChoices(QComboBox *box, const QList<std::pair<QString, QVariant>> &choices)
{
    QList<std::pair<QString, QVariant>> present;
    for (int index = 0; index < box->count(); ++index)
        present.emplaceBack(box->itemText(index), box->itemData(index));
    if (present == choices)
        return;
    const QSignalBlocker blocker(box);
    const QVariant current = box->currentData();
    box->clear();
    for (const auto &[text, data] : choices)
        box->addItem(text, data);
    box->setCurrentIndex(std::max(0, box->findData(current)));
}

void offer(QComboBox *box, const QList<std::pair<QString, QVariant>> &choices)
{
    setChoices(box, choices);
    box->view()->setMinimumWidth(box->view()->sizeHintForColumn(0) + 40);
}

QLabel *addLabel(QBoxLayout *layout, const char *name, TextStyle style, Tone tone)
{
    auto *label = new QLabel;
    label->setObjectName(name);
    label->setTextFormat(Qt::PlainText);
    label->setProperty("textStyle", nameOf(style));
    label->setProperty("tone", nameOf(tone));
    layout->addWidget(label);
    return label;
}

void setTextOrHide(QLabel *label, const QString &text)
{
    label->setText(text);
    label->setHidden(text.isEmpty());
}

QString plainToolTip(const QString &text)
{
    return text.isEmpty() ? QString() : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

void openOnce(QDialog *dialog)
{
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
}

bool isAccepted(QDialog &dialog, const QDialogButtonBox *buttons)
{
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    return dialog.exec() == QDialog::Accepted;
}

namespace {

std::unique_ptr<QMessageBox> informationBox(QWidget *parent, const QString &title, const QString &text)
{
    auto box = std::make_unique<QMessageBox>(QMessageBox::Information, title, text, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    return box;
}

} // namespace

bool confirm(QWidget *parent, const QString &title, const QString &question, const QString &agreement)
{
    QMessageBox box(QMessageBox::Question, title, question, QMessageBox::Cancel, parent);
    box.setTextFormat(Qt::PlainText);
    const QPushButton *agree = box.addButton(agreement, QMessageBox::AcceptRole);
    box.setDefaultButton(QMessageBox::Cancel);
    box.exec();
    return box.clickedButton() == agree;
}

void inform(QWidget *parent, const QString &title, const QString &text)
{
    informationBox(parent, title, text)->exec();
}

void announce(QWidget *parent, const QString &title, const QString &text)
{
    QMessageBox *box = informationBox(parent, title, text).release();
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->setModal(false);
    box->show();
}

} // namespace dwb
