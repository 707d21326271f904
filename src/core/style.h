#pragma once

#include <QList>

namespace dwb {

// How a run is drawn. Its shape and its hatch tell it apart in greyscale.
struct Style
{
    static constexpr int colourCount = 7;
    static constexpr int shapeCount = 13;
    static constexpr int hatchCount = 5;

    quint32 colour = 0; // 0xRRGGBB
    int shape = 0;
    int hatch = 0;
    bool isHollow = false; // What is there only for reference is.
    bool isPale = false;

    Style paled() const { return {colour, shape, hatch, isHollow, true}; }
    bool operator==(const Style &) const = default;
};

// The hues follow Okabe and Ito's, which colour-blind readers can tell apart. The first four also differ in
// lightness, so that they can be told apart in greyscale.
namespace colours {
inline constexpr quint32 blue = 0x0072b2, orange = 0xf08a24, green = 0x14a37c, purple = 0x4f2585,
                         pink = 0xcc79a7, sky = 0x56b4e9, grey = 0x808080;
inline constexpr quint32 darkGrey = 0x555555;
// The conditions go from pale to dark as the agent is told more. Zero stands for the colour of the text.
inline constexpr quint32 firstMessage = 0xa3a9b5, dialogue = blue, fullIssue = 0;
inline constexpr quint32 resolved = 0x12805c;
} // namespace colours

// For runs that are shown together, by their places in the workspace. So a run looks the same everywhere,
// unless an earlier one here has its colour, shape or hatch while another is free.
QList<Style> stylesFor(const QList<int> &places);
QList<Style> firstStyles(qsizetype count);
// For levels that go from less to more. They go from pale to dark, which also shows in greyscale.
QList<Style> orderedStyles(qsizetype count);

} // namespace dwb
