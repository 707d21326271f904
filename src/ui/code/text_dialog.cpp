#include "ui/code/code_view.h"

#include "ui/kit/widgets.h"
#include "ui_text_dialog.h"

#include <QClipboard>
#include <QDialog>
#include <QPushButton>

namespace dwb {

void showText(QWidget *parent, const QString &title, const QString &remark, const QString &text,
              const QString &language, const QString &original)
{
    auto *dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    Ui::TextDialog form{};
    form.setupUi(dialog);
    dialog->setWindowTitle(title);
    form.header->setTitle(title);
    form.header->setSubtitle(remark);
    form.text->setText(text, language);
    QObject::connect(form.sought, &QLineEdit::textChanged, form.text, &CodeView::seek);
    QObject::connect(form.sought, &QLineEdit::returnPressed, form.text,
                     [form] { form.text->seek(form.sought->text()); });
    QObject::connect(
        form.copy, &QPushButton::clicked, dialog,
        [copied = original.isEmpty() ? text : original] { QApplication::clipboard()->setText(copied); });
    QObject::connect(form.close, &QPushButton::clicked, dialog, &QDialog::reject);
    dialog->show();
}

} // namespace dwb
