#pragma once

#include <QDialog>
#include <QUrl>

namespace dwb {

namespace Ui {
class ManualWindow;
}

struct ManualPage
{
    QString section;
    QString title;
    QUrl address;
};

// In the order of the manual's table of contents.
QList<ManualPage> manualPages();

// The pages of docs/, which are built into the program, beside their table of contents.
class ManualWindow : public QDialog
{
    Q_OBJECT

public:
    explicit ManualWindow(QWidget *parent);
    ~ManualWindow() override;

    void showPage(const QUrl &address);

protected:
    void changeEvent(QEvent *event) override;

private:
    void showContents();
    void follow(const QUrl &link);

    std::unique_ptr<Ui::ManualWindow> m_ui;
    QUrl m_address;
};

} // namespace dwb
