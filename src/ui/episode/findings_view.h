#pragma once

#include "reading/transcript.h"
#include "ui/code/markdown_view.h"

namespace dwb {

// What a judge found, as headings with their reasons and marks.
class FindingsView : public MarkdownView
{
    Q_OBJECT

public:
    using MarkdownView::MarkdownView;

    // Keeps the reader's place if they are the same.
    void setEntries(const QList<TranscriptEntry> &entries);
    bool hasEntries() const { return !m_entries.isEmpty(); }

protected:
    void recolour() override { writeEntries(); }

private:
    void writeEntries();

    QList<TranscriptEntry> m_entries;
};

} // namespace dwb
