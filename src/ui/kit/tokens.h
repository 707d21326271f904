#pragma once

#include "base/names.h"

#include <QColor>
#include <QFont>

// The colours, fonts and distances of the window. Nothing outside the kit names one of its own. Colours
// change with the appearance, so ask for them when painting, or again on QEvent::PaletteChange.
namespace dwb {

// What a text or a mark means. Forms give it to a label in the property "tone", in lower case.
enum class Tone { Plain, Quiet, Good, Bad, Warning, Active, Question };

template <>
struct Names<Tone>
{
    static constexpr std::array all{"plain", "quiet", "good", "bad", "warning", "active", "question"};
};

enum class Surface {
    Page,
    Card,
    Line,    // Between rows, and around cards.
    Outline, // Around what can be pressed or typed into.
    Hover,
    Track, // The empty part of a bar.
    Scrim, // Over a window that something else has the attention of.
    Found  // Behind what a search has found.
};

// Forms give it to any widget in the property "textStyle", in lower case.
enum class TextStyle {
    Small,   // 12 px
    Section, // Small capitals, above a group of rows.
    Body,    // 13 px
    Medium,  // 13 px, for buttons.
    Strong,  // 13 px
    Heading, // 15 px, for a card.
    Title,   // 20 px, for a page.
    Figure,  // 26 px
    Code
};

template <>
struct Names<TextStyle>
{
    static constexpr std::array all{"small",   "section", "body",   "medium", "strong",
                                    "heading", "title",   "figure", "code"};
};

namespace space {
inline constexpr int tiny = 4;
inline constexpr int small = 8;
inline constexpr int medium = 12;
inline constexpr int large = 16;
inline constexpr int page = 24;
} // namespace space

namespace corner {
inline constexpr int control = 6;
inline constexpr int card = 8;
} // namespace corner

// Only for useAppearance(), which also tells the widgets.
void useDarkTokens(bool isDark);
bool isDarkPalette();
QColor surfaceColour(Surface surface);
// Text in this colour is readable on a page, on a card and on the tone's own background.
QColor toneColour(Tone tone);
QColor toneBackground(Tone tone);
// The card's colour with this share of the tone's, for shading by a value.
QColor toneBackground(Tone tone, float strength);

// For text and marks on a primary button or a ticked box.
QColor colourOnAccent();
QColor disabledColour();

QFont fontOf(TextStyle style);
QFont codeFont();
// A length that is right for 13 px text, grown with the system's font.
int scaled(int pixels);

} // namespace dwb
