#include "ui/kit/passage_view.h"

#include "ui/kit/tokens.h"

namespace dwb {
namespace {

void writeParagraphs(QTextCursor &cursor, const QString &text, TextStyle style, int spaceAbove)
{
    QTextBlockFormat paragraph;
    paragraph.setTopMargin(spaceAbove);
    QTextCharFormat letters;
    letters.setFont(fontOf(style));
    if (cursor.atStart())
        cursor.setBlockFormat(paragraph);
    else
        cursor.insertBlock(paragraph);
    cursor.insertText(text, letters);
}

} // namespace

PassageView::PassageView(QWidget *parent) : QTextEdit(parent)
{
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFrameShape(NoFrame);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(space::large);
}

void PassageView::display(const QList<Passage> &passages)
{
    if (passages == m_passages)
        return;
    m_passages = passages;
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const Passage &passage : passages) {
        if (passage.text.isEmpty())
            continue;
        if (!passage.title.isEmpty())
            writeParagraphs(cursor, passage.title, TextStyle::Strong, space::large);
        if (passage.isCode)
            writeParagraphs(cursor, passage.text, TextStyle::Code, space::tiny);
        else
            writeParagraphs(cursor, passage.text, TextStyle::Body, space::small);
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace dwb
