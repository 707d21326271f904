#include "ui/patch_view.h"

#include "core/text.h"
#include "ui/widgets.h"

#include <QSyntaxHighlighter>

namespace dwb {
namespace {

// Laying out more would stall the window.
constexpr qsizetype mostCharacters = 400000;

class DiffHighlighter : public QSyntaxHighlighter
{
public:
    using QSyntaxHighlighter::QSyntaxHighlighter;

protected:
    void highlightBlock(const QString &line) override
    {
        // Inside a hunk, "--- x" is a removed line and no file header.
        constexpr int inHunk = 1;
        const bool startsFile = line.startsWith("diff ");
        const bool isHunk = line.startsWith("@@") || (previousBlockState() == inHunk && !startsFile);
        setCurrentBlockState(isHunk ? inHunk : 0);

        QTextCharFormat format;
        if (!isHunk) {
            format.setForeground(toneColour(startsFile ? Tone::Plain : Tone::Quiet));
            format.setFontWeight(startsFile ? QFont::Bold : QFont::Normal);
        } else if (line.startsWith("@@")) {
            format.setForeground(toneColour(Tone::Active));
        } else if (line.startsWith('+') || line.startsWith('-')) {
            const Tone tone = line.startsWith('+') ? Tone::Good : Tone::Bad;
            format.setForeground(toneColour(tone));
            format.setBackground(toneBackground(tone));
        }
        setFormat(0, static_cast<int>(line.size()), format);
    }
};

} // namespace

PatchView::PatchView(QWidget *parent) : QPlainTextEdit(parent)
{
    setReadOnly(true);
    setLineWrapMode(NoWrap);
    setFont(codeFont());
    new DiffHighlighter(document());
}

void PatchView::setPatch(const QString &patch)
{
    setText(this, cutMiddle(patch, mostCharacters));
}

} // namespace dwb
