"""A simulation as one self-contained HTML page, with charts."""

import io
from base64 import b64encode
from collections.abc import Iterator
from html import escape

from matplotlib.axes import Axes
from matplotlib.figure import Figure

from baccarat.simulation.results import Simulation, SystemFigures
from baccarat.views.simulation_tables import count_rows, heading, tables

_INK = "#17653f"
_STYLE = """
body { max-width: 62rem; margin: 2rem auto; padding: 0 1rem; font: 16px/1.5 system-ui, sans-serif }
table { margin: 1rem 0; border-collapse: collapse; font-variant-numeric: tabular-nums }
th, td { padding: .2rem .9rem; border-bottom: 1px solid #ddd; text-align: right }
tr > :first-child { padding-left: 0; text-align: left }
img { max-width: 100% }
p { overflow-wrap: anywhere }
"""


def html_report(found: Simulation, terms: str) -> str:
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8"><title>Simulation</title>\n'
        f'<meta name="viewport" content="width=device-width"><style>{_STYLE}</style>\n'
        f"<main><h1>Baccarat simulation</h1><p>{escape(heading(found))} {escape(terms)}</p>\n"
        + "\n".join(_sections(found))
        + "\n</main></html>\n"
    )


def _sections(found: Simulation) -> Iterator[str]:
    for title, (headings, *rows) in tables(found):
        head = "".join(f"<th>{escape(cell or 'Figure')}</th>" for cell in headings)
        body = ("".join(f"<td>{escape(cell)}</td>" for cell in row) for row in rows)
        yield f"<p>{escape(title)}</p>"
        yield f"<table><tr>{'</tr><tr>'.join([head, *body])}</tr></table>"
    for name, system in found.systems.items():
        figure = Figure((10, 3.4), layout="constrained")
        _bands(figure.add_subplot(1, 2, 1), system)
        _spread(figure.add_subplot(1, 2, 2), system)
        yield f"<h2>{escape(name)}</h2><p>{escape(system.description)} {escape(system.verdict)}</p>"
        yield _image(figure, "Bankroll bands over time, and the spread of final results")
    if not found.systems:
        figure = Figure((8, 3.4), layout="constrained")
        _edges(figure.add_subplot(), found)
        yield _image(figure, "The house edges in the tables above")


def _bands(axes: Axes, system: SystemFigures) -> None:
    band = {percentile: list(map(float, balances)) for percentile, balances in system.bands.items()}
    for low, high, alpha, label in ((5, 95, 0.15, "9 in 10"), (25, 75, 0.3, "half")):
        axes.fill_between(
            system.band_coups, band[low], band[high], color=_INK, alpha=alpha, lw=0, label=label
        )
    axes.plot(system.band_coups, band[50], color=_INK, label="median")
    axes.axhline(band[50][0], color="#777", linestyle=":")
    axes.set(title="Bankroll", xlabel="Coups")
    axes.legend(frameon=False)


def _spread(axes: Axes, system: SystemFigures) -> None:
    for low, high, count in system.spread:
        color = "#b3373c" if low < 0 else _INK
        axes.bar(
            float(low), 100 * count / system.sessions, float(high - low), align="edge", color=color
        )
    axes.set(title="Final results", xlabel="Won or lost", ylabel="% of sessions")


def _edges(axes: Axes, found: Simulation) -> None:
    counted = any(count_rows(bet)[1] for bet in found.bets.values())
    for place, (name, bet) in enumerate(found.bets.items()):
        kind, by_count = count_rows(bet)
        if rows := [
            (at, 100 * edge) for at, coups, edge in by_count[1:-1] if 1000 * coups >= found.coups
        ]:
            axes.plot(*zip(*rows, strict=True), "o-", label=name)
            axes.set(xlabel=kind, ylabel="House edge, %")
            axes.axhline(0, color="#777", linestyle=":")
        elif not counted and bet.house_edge is not None and bet.exact_edge is not None:
            gap, margin = 100 * (bet.house_edge - bet.exact_edge), 196 * (bet.standard_error or 0)
            axes.errorbar(gap, -place, xerr=margin, fmt="o", capsize=4, label=name)
            axes.set(
                xlabel="Simulated less exact house edge, in points, with 95% intervals", yticks=[]
            )
            axes.axvline(0, color="#777", linestyle=":")
    if axes.get_legend_handles_labels()[0]:
        axes.legend(frameon=False)


def _image(figure: Figure, description: str) -> str:
    picture = io.BytesIO()
    figure.savefig(picture, format="svg", metadata={"Date": None})
    data = b64encode(picture.getvalue()).decode()
    return f'<img alt="{description}" src="data:image/svg+xml;base64,{data}">'
