"""Draws a figure again from its CSV file, which lies beside this script. It needs pandas and matplotlib 3.6."""

from pathlib import Path
from textwrap import fill
from typing import Any

import matplotlib.pyplot as plt
import pandas as pd
from matplotlib.lines import Line2D
from matplotlib.ticker import LogLocator, NullFormatter

FIGURE: dict[str, Any] = {}

plt.rcParams.update({"font.size": FIGURE["font_size"], "font.family": FIGURE["font"], "text.parse_math": False})
plt.rcParams.update({"pdf.fonttype": 42, "axes.spines.top": False, "axes.spines.right": False})
plt.rcParams.update({"axes.titlesize": "medium", "font.sans-serif": ["Liberation Sans", "Arial", "DejaVu Sans"]})
here = Path(__file__)
data = pd.read_csv(here.with_suffix(".csv")).dropna(subset="place")
figure, grid = plt.subplots(*FIGURE["grid"], figsize=FIGURE["inches"], sharey=True, squeeze=False, layout="constrained")
sideways = FIGURE["values_along_x"]


def as_shown(marks: pd.DataFrame) -> pd.DataFrame:
    """Shares become percent. Dialogue quality is drawn on the scale of the rates."""
    marks = marks.fillna({"ci_low": marks["value"], "ci_high": marks["value"]})
    values, places = ["value", "ci_low", "ci_high"], ["place", "place_low", "place_high"]
    marks[values] *= FIGURE["value_unit"]
    marks[places] *= FIGURE["place_unit"]
    if "right" in FIGURE:
        (low, high), quality = FIGURE["right"], marks["group"] == "quality"
        marks.loc[quality, values] = (marks.loc[quality, values] / 100 - low) / (high - low) * FIGURE["top"]
    return marks


def draw(axes: Any, mark: Any) -> None:
    look = FIGURE["series"][int(mark.series)]
    style = {"color": look["colour"], "alpha": 0.4 if getattr(mark, "pale", None) is True else 1}
    width = mark.place_high - mark.place_low
    point = (mark.value, mark.place) if sideways else (mark.place, mark.value)
    along, across = (axes.hlines, axes.vlines) if sideways else (axes.vlines, axes.hlines)
    if look["form"] == "box":
        length = 1 if FIGURE["unit_boxes"] else mark.value
        axes.barh(mark.place, length, width, left=mark.start * FIGURE["value_unit"], **style)
    elif look["form"] == "bar":
        (axes.barh if sideways else axes.bar)(mark.place, mark.value, width, hatch=look["hatch"], **style)
        along(mark.place, mark.ci_low, mark.ci_high, color="0.45", linewidth=0.7)
    else:
        along(mark.place, mark.ci_low, mark.ci_high, linewidth=0.7, **style)
        across(mark.value, mark.place_low, mark.place_high, linewidth=0.7, **style)
        axes.plot(*point, marker=look["marker"], markersize=4, clip_on=False, markerfacecolor=look["fill"], **style)
    if getattr(mark, "lower_bound", None) is True:
        axes.annotate("≥", point, xytext=(2, 2), textcoords="offset points")


def label(axes: Any, panel: dict[str, Any]) -> None:
    axes.set(**panel["axes"])
    axes.set_title(fill(axes.get_title(), 16 if len(FIGURE["panels"]) > 2 else 40))
    for name, axis in (("x", axes.xaxis), ("y", axes.yaxis)):
        if names := panel.get(name + "_names"):
            slant = {"rotation": 35, "ha": "right"} if name == "x" and FIGURE["slants_names"] else {}
            axis.set_ticks(range(len(names)), names, **slant)
        if axis.get_scale() == "log":
            axis.set_major_locator(LogLocator(subs=(1, 3)))
            axis.set_major_formatter("{x:g}")
            axis.set_minor_formatter(NullFormatter())
    if "right" in FIGURE:
        axes.twinx().set(ylim=FIGURE["right"], ylabel=FIGURE["right_title"])


for index, (axes, panel) in enumerate(zip(grid.flat, FIGURE["panels"], strict=False)):
    marks = as_shown(data[data["axes"] == index])
    for mark in marks.itertuples():
        draw(axes, mark)
    for _, line in marks.groupby("line") if "line" in marks else []:
        line = line.sort_values(["series", "place"])
        points = (line["value"], line["place"]) if sideways else (line["place"], line["value"])
        axes.plot(*points, color=FIGURE["series"][int(line["series"].iloc[0])]["colour"], linewidth=0.7)
    for guide in panel["guides"]:
        axes.plot(*guide, "--", color="0.5", linewidth=0.7)
    label(axes, panel)
for axes in grid.flat[len(FIGURE["panels"]) :]:
    axes.remove()
if len(FIGURE["panels"]) > 1 and len(titles := {axes.get_xlabel() for axes in figure.axes}) == 1:
    plt.setp(figure.axes, xlabel="")
    figure.supxlabel(titles.pop(), fontsize="medium")

keys = [look for look in FIGURE["series"] if look["label"]]
handles = [Line2D([], [], color=key["colour"], marker=key["marker"], mfc=key["fill"], ls="") for key in keys]
if keys:
    # matplotlib leaves out a label that starts with an underscore.
    labels = [" " + key["label"] for key in keys]
    figure.legend(
        handles, labels, loc="lower center", bbox_to_anchor=(0.5, 1), ncols=FIGURE["key_columns"], frameon=False
    )
figure.savefig(here.with_suffix(".redrawn.pdf"), bbox_inches="tight", metadata={"CreationDate": None})
