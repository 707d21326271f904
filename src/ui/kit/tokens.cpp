#include "ui/kit/tokens.h"

#include <QFontDatabase>
#include <QFontInfo>
#include <QGuiApplication>
#include <QScreen>

namespace dwb {
namespace {

bool usesDarkTokens = false;

QColor lightOrDark(QRgb light, QRgb dark)
{
    return usesDarkTokens ? dark : light;
}

QColor mix(const QColor &base, const QColor &tint, float share)
{
    const auto channel = [&](float from, float to) { return from + (to - from) * share; };
    return QColor::fromRgbF(channel(base.redF(), tint.redF()), channel(base.greenF(), tint.greenF()),
                            channel(base.blueF(), tint.blueF()));
}

double textScale()
{
    constexpr double usualPixels = 13;
    static const int systemPixels =
        QFontInfo(QFontDatabase::systemFont(QFontDatabase::GeneralFont)).pixelSize();
    return std::max(1.0, systemPixels / usualPixels);
}

// The size is given in points, since rich text derives the sizes of its headings from those.
QFont sizedFont(const QString &family, int pixels, QFont::Weight weight = QFont::Normal)
{
    constexpr double pointsPerInch = 72;
    QFont font(family);
    font.setPointSizeF(scaled(pixels) * pointsPerInch
                       / QGuiApplication::primaryScreen()->logicalDotsPerInchY());
    font.setWeight(weight);
    font.setHintingPreference(QFont::PreferVerticalHinting);
    font.setStyleStrategy(QFont::NoSubpixelAntialias);
    return font;
}

} // namespace

void useDarkTokens(bool isDark)
{
    usesDarkTokens = isDark;
}

bool isDarkPalette()
{
    return usesDarkTokens;
}

QColor surfaceColour(Surface surface)
{
    switch (surface) {
    case Surface::Page:
        break;
    case Surface::Card:
        return lightOrDark(0xffffff, 0x1c2027);
    case Surface::Line:
        return lightOrDark(0xe3e6eb, 0x2c323c);
    case Surface::Outline:
        return lightOrDark(0xd5d9e0, 0x3a414d);
    case Surface::Hover:
        return lightOrDark(0xeef0f4, 0x242932);
    case Surface::Track:
        return lightOrDark(0xe8ebf0, 0x2c323c);
    case Surface::Scrim:
        return {10, 12, 16, usesDarkTokens ? 150 : 90};
    case Surface::Found:
        return lightOrDark(0xffe88a, 0x5c4c16);
    }
    return lightOrDark(0xf6f7f9, 0x14171c);
}

QColor toneColour(Tone tone)
{
    switch (tone) {
    case Tone::Plain:
        break;
    case Tone::Quiet:
        return lightOrDark(0x5d6675, 0x9aa3b2);
    case Tone::Good:
        return lightOrDark(0x107a57, 0x4cc79b);
    case Tone::Bad:
        return lightOrDark(0xc2410c, 0xf59563);
    case Tone::Warning:
        return lightOrDark(0x976500, 0xe5b94e);
    case Tone::Active:
        return lightOrDark(0x2461e8, 0x6ea0ff);
    case Tone::Question:
        return lightOrDark(0x7c3aed, 0xb69bff);
    }
    return lightOrDark(0x1b1f27, 0xe7eaef);
}

QColor toneBackground(Tone tone)
{
    switch (tone) {
    case Tone::Plain:
    case Tone::Quiet:
        break;
    case Tone::Good:
        return lightOrDark(0xe3f5ee, 0x16302a);
    case Tone::Bad:
        return lightOrDark(0xfdeee4, 0x38241b);
    case Tone::Warning:
        return lightOrDark(0xfff6dc, 0x332b14);
    case Tone::Active:
        return lightOrDark(0xe8effe, 0x1f2c47);
    case Tone::Question:
        return lightOrDark(0xf1ebfe, 0x2a2342);
    }
    return surfaceColour(Surface::Track);
}

QColor toneBackground(Tone tone, float strength)
{
    return mix(surfaceColour(Surface::Card), toneColour(tone), strength);
}

QColor colourOnAccent()
{
    return lightOrDark(0xffffff, 0x14171c);
}

QColor disabledColour()
{
    return toneBackground(Tone::Quiet, 0.6F);
}

QFont fontOf(TextStyle style)
{
    // The build makes this family of Inter: see packaging/tabular_font.py.
    const QString family = "Inter Tabular";
    switch (style) {
    case TextStyle::Small:
        return sizedFont(family, 12);
    case TextStyle::Section: {
        QFont font = sizedFont(family, 11, QFont::DemiBold);
        font.setCapitalization(QFont::AllUppercase);
        return font;
    }
    case TextStyle::Body:
        break;
    case TextStyle::Medium:
        return sizedFont(family, 13, QFont::Medium);
    case TextStyle::Strong:
        return sizedFont(family, 13, QFont::DemiBold);
    case TextStyle::Heading:
        return sizedFont(family, 15, QFont::DemiBold);
    case TextStyle::Title:
        return sizedFont(family, 20, QFont::DemiBold);
    case TextStyle::Figure:
        return sizedFont(family, 26, QFont::DemiBold);
    case TextStyle::Code:
        return codeFont();
    }
    return sizedFont(family, 13);
}

QFont codeFont()
{
    QFont font = sizedFont("JetBrains Mono", 12);
    // Its ligatures would show "!=" and "->" as signs that are not in the file.
    font.setStyleStrategy(static_cast<QFont::StyleStrategy>(font.styleStrategy() | QFont::PreferNoShaping));
    return font;
}

int scaled(int pixels)
{
    return qRound(pixels * textScale());
}

} // namespace dwb
