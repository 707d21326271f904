#include "ui/shell/manual_window.h"

#include "base/files.h"
#include "formats/documents/markdown.h"
#include "ui/shell/manual_typesetting.h"
#include "ui_manual_window.h"

#include <QDesktopServices>
#include <QFile>
#include <QRegularExpression>

namespace dwb {
namespace {

QString manualTextOf(const QUrl &address)
{
    return resourceText(address.path().mid(1));
}

} // namespace

QList<ManualPage> manualPages()
{
    static const QRegularExpression entry(R"(^- \[(.+?)\]\((.+?)\))");
    const QUrl contents("qrc:/docs/README.md");
    QList<ManualPage> pages;
    QString section;
    for (const QString &line : manualTextOf(contents).split('\n')) {
        if (line.startsWith("## "))
            section = line.mid(3);
        else if (const QRegularExpressionMatch link = entry.match(line); link.hasMatch())
            pages.append({section, link.captured(1), contents.resolved(link.captured(2))});
    }
    return pages;
}

ManualWindow::ManualWindow(QWidget *parent) : QDialog(parent), m_ui(std::make_unique<Ui::ManualWindow>())
{
    m_ui->setupUi(this);
    connect(m_ui->manualSearch, &QLineEdit::textChanged, this, &ManualWindow::showContents);
    connect(m_ui->contents, &RowList::picked, this, [this](const QVariant &key) {
        showPage(key.toUrl());
        m_ui->manualText->find(m_ui->manualSearch->text());
    });
    connect(m_ui->manualText, &QTextBrowser::anchorClicked, this, &ManualWindow::follow);
    showContents();
    showPage(manualPages().first().address);
}

ManualWindow::~ManualWindow() = default;

void ManualWindow::showContents()
{
    QList<RowList::Entry> entries;
    QString section;
    for (const ManualPage &page : manualPages()) {
        if (!manualTextOf(page.address).contains(m_ui->manualSearch->text(), Qt::CaseInsensitive))
            continue;
        if (page.section != section)
            entries.append({.row = {.title = page.section, .isSection = true}});
        section = page.section;
        entries.append({page.address, {.title = page.title}});
    }
    if (entries.isEmpty())
        entries.append({.row = {.title = tr("No page has these words"), .isSection = true}});
    m_ui->contents->setEntries(entries);
}

void ManualWindow::showPage(const QUrl &address)
{
    m_address = address.adjusted(QUrl::RemoveFragment);
    m_ui->contents->setCurrentKey(m_address);
    QTextDocument *document = m_ui->manualText->document();
    m_ui->manualText->clear();
    document->setBaseUrl(m_address);
    typesetManualPage(*document, manualTextOf(m_address));
    m_ui->manualText->moveCursor(QTextCursor::Start);
    m_ui->manualText->scrollToAnchor(address.fragment());
}

void ManualWindow::follow(const QUrl &link)
{
    const QUrl address = m_address.resolved(link);
    if (isWebLink(address.toString()))
        QDesktopServices::openUrl(address);
    else if (QFile::exists(':' + address.path()))
        showPage(address);
}

void ManualWindow::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::PaletteChange && m_address.isValid())
        showPage(m_address);
    QDialog::changeEvent(event);
}

} // namespace dwb
