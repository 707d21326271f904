#pragma once

#include "core/exhibit.h"
#include "core/report.h"

#include <QWidget>

namespace dwb {

namespace Ui {
class CaptionEditor;
}

// The caption of a saved figure or table: as it is written, as it reads, and the numbers that it may quote.
class CaptionEditor : public QWidget
{
    Q_OBJECT

public:
    explicit CaptionEditor(QWidget *parent = nullptr);
    ~CaptionEditor() override;

    // The draft has the generated caption. What the user is typing stays.
    void display(const Exhibit &exhibit, const Report &draft);

signals:
    // Not while a key is being typed. An empty one means the generated caption.
    void edited(const QString &caption);

private:
    QString typedCaption() const;
    void takeText();
    bool showReading();
    void showNumbers();
    void insertKey(const QString &key);

    std::unique_ptr<Ui::CaptionEditor> m_ui;
    Exhibit m_exhibit;
    Report m_draft;
};

} // namespace dwb
