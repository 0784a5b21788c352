"""The rows of the speed table for maps. GDAL packs the generated grids as GeoTIFF."""

import subprocess
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from scipy.ndimage import zoom

from speed_case import Case, in_two_sizes, upload

CELL = 30
EVENTS = 600


def write_grid(path: Path, values: Any) -> str:
    rows, columns = values.shape
    values.astype("<f4").tofile(path.with_suffix(".flt"))
    place = f"xllcorner 500000\nyllcorner 3000000\ncellsize {CELL}\nbyteorder LSBFIRST"
    path.with_suffix(".hdr").write_text(f"ncols {columns}\nnrows {rows}\n{place}\n")
    options = ["-q", "-a_srs", "EPSG:32648", "-co", "COMPRESS=DEFLATE", "-co", "PREDICTOR=3"]
    subprocess.run(["gdal_translate", *options, path.with_suffix(".flt"), path], check=True)
    return str(path)


def write_region(folder: Path, side: int, seed: int) -> tuple[list[str], str]:
    """Elevation, rain and six kinds of rock, with landslides that follow slope, rain and rock."""
    random = np.random.default_rng(seed)

    def hills(wavelength: int) -> Any:
        knots = side // wavelength + 2
        return zoom(random.normal(size=(knots, knots)), side / knots, order=1)

    elevation = 1500 + 300 * hills(150) + 90 * hills(25) + 12 * hills(5)
    rain, rock = (1200 + 250 * hills(300)).round(), np.digitize(hills(80), np.linspace(-1, 1, 5))
    slope = np.degrees(np.arctan(np.hypot(*np.gradient(elevation, CELL))))
    odds = np.exp(0.18 * slope + rain / 300 + random.normal(0, 0.7, 6)[rock]).ravel()
    rows, columns = np.divmod(random.choice(odds.size, EVENTS, p=odds / odds.sum()), side)
    inventory = folder / f"landslides-{side}.csv"
    places = {"x": 500_000 + CELL * (columns + 0.5), "y": 3_000_000 + CELL * (side - rows - 0.5)}
    pd.DataFrame(places).to_csv(inventory, index=False)
    grids = {"elevation": elevation, "rain": rain, "rock": rock}
    layers = [write_grid(folder / f"{name}-{side}.tif", grid) for name, grid in grids.items()]
    return layers, str(inventory)


def cases(folder: Path, seed: int) -> Iterator[Case]:
    def mapped(cells: int) -> Case:
        layers, inventory = write_region(folder, round(cells**0.5), seed)
        steps = [*upload("maps/data", *layers, inventory), {"click": "Make the map"}]
        name = f"Map of {cells:,} cells and 7 factors, drop to verdict"
        return Case(name, {"steps": [*steps, {"find": ".verdict"}]})

    large = in_two_sizes(mapped, 4_000_000)
    yield large
    pan = [
        {"see": "Saved"},
        {"click": "Zoom in"},
        {"frame": True},
        {"slowest": ["ArrowRight"] * 20},
    ]
    yield Case("Panning that map, the slowest frame", {"steps": large.request["steps"] + pan})
    example = [{"go": "#/maps/data"}, {"click": "Try the example"}, {"find": ".verdict"}]
    yield Case("The map example", {"steps": example})
