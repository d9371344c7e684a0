"""The picture of delay against load."""

from collections.abc import Mapping
from pathlib import Path

from matplotlib.figure import Figure

from benchmarks.load.size import Size


def plot_delays(delays: Mapping[str, Mapping[float, tuple[float, float]]], size: Size, path: Path) -> None:
    figure = Figure(figsize=(7.5, 4), layout="constrained")
    axes = figure.subplots()
    for (name, points), colour in zip(delays.items(), ("#d9480f", "#1c7ed6"), strict=True):
        p50, p99 = zip(*points.values(), strict=True)
        axes.plot(list(points), p99, "o-", color=colour, label=f"{name}, p99")
        axes.plot(list(points), p50, ".--", color=colour, label=f"{name}, p50")
    axes.set(xlabel=f"Moves a second, at {size.tables:,} tables", ylabel="Delay to the last player, ms")
    axes.set(yscale="log", xlim=(0, None))
    axes.yaxis.set_major_formatter("{x:,g}")
    axes.grid(alpha=0.3)
    axes.legend()
    figure.savefig(path, dpi=110, metadata={"Software": None})
