"""Writes a copy of a font whose digits all have one width, as the family "Inter Tabular".

Qt can ask a font for its tabular figures only from version 6.7 on.

Usage: tabular_font.py SOURCE TARGET
"""

import sys

from fontTools.ttLib import TTFont

FAMILY_NAME_IDS = (1, 3, 4, 6, 16)
POSTSCRIPT_NAME_ID = 6


def tabular_glyphs(font: TTFont) -> dict[str, str]:
    """What the font's own feature for tabular figures puts in place of each glyph."""
    table = font["GSUB"].table
    glyphs: dict[str, str] = {}
    for record in table.FeatureList.FeatureRecord:
        if record.FeatureTag != "tnum":
            continue
        for index in record.Feature.LookupListIndex:
            for part in table.LookupList.Lookup[index].SubTable:
                glyphs.update(getattr(part, "ExtSubTable", part).mapping)
    return glyphs


def main(source: str, target: str) -> None:
    font = TTFont(source, recalcBBoxes=False, recalcTimestamp=False)
    glyphs = tabular_glyphs(font)
    usual = font.getBestCmap()
    digits = {ord(digit): glyphs[usual[ord(digit)]] for digit in "0123456789"}
    for table in font["cmap"].tables:
        table.cmap.update(digits)
    for record in font["name"].names:
        if record.nameID in FAMILY_NAME_IDS:
            family = "InterTabular" if record.nameID == POSTSCRIPT_NAME_ID else "Inter Tabular"
            record.string = str(record).replace("Inter", family, 1)
    font.save(target)


if __name__ == "__main__":
    main(*sys.argv[1:])
