#pragma once

#include "core/scan.h"

#include <QWidget>

#include <memory>

class QCheckBox;

namespace dwb {

namespace Ui {
class ScanEditor;
}

// The form in which a scan is written.
class ScanEditor : public QWidget
{
    Q_OBJECT

public:
    explicit ScanEditor(QWidget *parent = nullptr);
    ~ScanEditor() override;

    void display(const Scan &scan);
    // As it is typed, so it may be unfinished. A scan without a name gets one from its words.
    Scan scan() const;
    bool isPattern() const;

signals:
    void edited();

private:
    QList<QCheckBox *> partBoxes() const;
    void showFields();

    std::unique_ptr<Ui::ScanEditor> m_ui;
};

// Empty lines are passed over.
QList<ScanCategory> categoriesInLines(const QString &text);
QString categoriesAsLines(const QList<ScanCategory> &categories);

} // namespace dwb
