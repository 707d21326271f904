#pragma once

#include "base/result.h"
#include "core/experiment.h"
#include "ui/kit/card.h"

class QSyntaxHighlighter;

namespace dwb {

namespace Ui {
class ExperimentFileEditor;
}

// A draft as the text of its file. Comments and layout last for as long as the text says what the draft does.
class ExperimentFileEditor : public Card
{
    Q_OBJECT

public:
    explicit ExperimentFileEditor(QWidget *parent = nullptr);
    ~ExperimentFileEditor() override;

    void clear();
    // Takes the file's text, whether or not that is a valid experiment.
    Result<void> open(const QString &path);
    void display(const Experiment &experiment);
    // While the text is as display() wrote it, this is that experiment, even if it is unfinished.
    Result<Experiment> experiment() const;
    Result<void> save(const QString &path) const;
    // Of the file that was opened, if any.
    QString path() const { return m_path; }

signals:
    void edited();
    void openWanted();
    void saveWanted();

protected:
    void changeEvent(QEvent *event) override;

private:
    void takeEdit();
    void markFaultyLine();
    void setText(const QString &text);
    QString text() const;
    Result<Experiment> parsed() const;

    std::unique_ptr<Ui::ExperimentFileEditor> m_ui;
    QSyntaxHighlighter *m_highlighter = nullptr;
    QString m_path;
    QString m_knownText; // The view also reports a change when only its colours have changed.
    std::optional<Experiment> m_displayed;
};

} // namespace dwb
