#pragma once

#include "core/exhibit.h"
#include "store/workspace.h"
#include "ui/kit/widgets.h"

#include <QObject>

namespace dwb {

// Takes one figure or table to a file or to the clipboard, as the workspace is at that moment.
class ExhibitExporter : public QObject
{
    Q_OBJECT

public:
    explicit ExhibitExporter(QWidget *page) : m_page(page) {}

    void attach(const std::shared_ptr<Workspace> &workspace) { m_workspace = workspace; }
    void chooseFile(Exhibit exhibit);
    // A figure as a picture, and a table as Markdown.
    void copy(const Exhibit &exhibit);

signals:
    void done(const QStringList &news, dwb::Tone tone);

private:
    void tell(const QString &success, const Result<QStringList> &warnings);

    QWidget *m_page;
    std::shared_ptr<Workspace> m_workspace;
};

} // namespace dwb
