"""Has GDAL write one small invented hill in every form that Seawall reads, for the tests."""

import json
import math
import shutil
import subprocess
import zipfile
from pathlib import Path

FOLDER = Path(__file__).parent.parent / "crates/engine/tests/fixtures/gdal"
COLUMNS, ROWS, LEFT, BOTTOM, CELL = 37, 21, 712_000, 9_557_000, 30
TILES = "-co TILED=YES -co BLOCKXSIZE=16 -co BLOCKYSIZE=16"
THREE = "-b 1 -b 1 -b 1"
# Each holds the hill's own values, in every band.
FORMS = {
    "float-strips": "-ot Float32 -co BLOCKYSIZE=4",
    "float-tiles-lzw": f"-ot Float32 {TILES} -co COMPRESS=LZW",
    "float-deflate-predictor": "-ot Float32 -co COMPRESS=DEFLATE -co PREDICTOR=3",
    "float-lzw-differences": "-ot Float32 -co COMPRESS=LZW -co PREDICTOR=2",
    "double-tiles-predictor": f"-ot Float64 {TILES} -co COMPRESS=DEFLATE -co PREDICTOR=3",
    "short-lzw-predictor": "-ot Int16 -co COMPRESS=LZW -co PREDICTOR=2",
    "short-big-endian": f"-ot UInt16 -co ENDIANNESS=BIG {TILES} -co COMPRESS=DEFLATE -co PREDICTOR=2",
    "long-bigtiff": "-ot Int32 -co BIGTIFF=YES -co COMPRESS=PACKBITS",
    "byte-white-is-zero": "-ot Byte -co PHOTOMETRIC=MINISWHITE -co BIGTIFF=YES -co ENDIANNESS=BIG",
    "byte-palette": "-ot Byte -co PHOTOMETRIC=PALETTE -co COMPRESS=DEFLATE",
    "byte-three-bands": f"-ot Byte {THREE} -co COMPRESS=LZW -co PREDICTOR=2",
    "byte-four-bands": f"-ot Byte {THREE} -b 1 -co COMPRESS=DEFLATE",
    "float-bands-predictor": f"-ot Float32 {THREE} {TILES} -co COMPRESS=LZW -co PREDICTOR=3",
    "float-bands-apart": f"-ot Float32 {THREE} -co INTERLEAVE=BAND -co COMPRESS=DEFLATE -co BLOCKYSIZE=8",
    "short-bands-apart-tiles": f"-ot Int16 {THREE} {TILES} -co INTERLEAVE=BAND -co COMPRESS=LZW -co PREDICTOR=2",
    "by-point": "-ot Int16 -mo AREA_OR_POINT=Point",
    "scaled": "-ot Int16 -scale 0 250 -100 2400 -a_scale 0.1 -a_offset 10",
    "cloud-optimised": "-ot Float32 -of COG",
}
REFUSED = {"zstd": "-co COMPRESS=ZSTD", "four-bits": "-ot Byte -co NBITS=4 -scale 0 250 0 15"}
LAMBERT = "+proj=lcc +lat_0=-4 +lon_0=-79 +lat_1=-2 +lat_2=-6 +x_0=1000 +y_0=2000 +datum=WGS84"


def gdal(command: str, *more: str) -> None:
    subprocess.run([*command.split(), *more], cwd=FOLDER, check=True, stdout=subprocess.DEVNULL)


def height(column: int, row: int) -> int:
    """0 is no data."""
    is_hole = (column, row) == (30, 4)
    return 0 if is_hole else round(120 + 70 * math.sin(column / 5) * math.cos(row / 6) + column)


def write_grids() -> None:
    header = f"ncols {COLUMNS}\nnrows {ROWS}\nxllcorner {LEFT}\nyllcorner {BOTTOM}\ncellsize {CELL}"
    lines = [" ".join(str(height(column, row)) for column in range(COLUMNS)) for row in range(ROWS)]
    (FOLDER / "source.asc").write_text("\n".join([header, "NODATA_value 0", *lines]))
    gdal("gdal_translate -a_srs EPSG:32717 source.asc hill.tif")
    for name, options in FORMS.items():
        gdal(f"gdal_translate {options} hill.tif form-{name}.tif")
    for name, options in REFUSED.items():
        gdal(f"gdal_translate {options} hill.tif {name}.tif")
    empty = "gdal_create -a_ullr 0 9 9 0 -co SPARSE_OK=TRUE -co BLOCKYSIZE=65535 -outsize"
    gdal(f"{empty} 9 9 sparse.tif")
    gdal(f"{empty} 65535 65535 huge.tif")
    gdal("gdal_translate -of AAIGrid hill.tif hill.asc")
    gdal("gdalwarp -ot Float32 -dstnodata -3.4e38 hill.tif form-huge-no-data.tif")
    gdal("gdalwarp -ot Float32 -dstnodata nan hill.tif form-nan.tif")
    gdal("gdaldem slope hill.tif slope.tif")
    gdal("gdaldem aspect hill.tif aspect.tif")
    systems = {
        "degrees": "EPSG:4326",
        "mercator": "EPSG:3857",
        "lambert": LAMBERT,
        "old": "EPSG:24877",
    }
    for name, system in systems.items():
        gdal(f"gdalwarp -ot Float32 -r bilinear hill.tif warped-{name}.tif -t_srs", system)
    gdal("gdal_translate -of AAIGrid -ot Int16 warped-lambert.tif lambert.asc")
    (FOLDER / "source.asc").unlink()


def write_shapes() -> None:
    def at(column: float, row: float) -> list[float]:
        return [LEFT + CELL * column, BOTTOM + CELL * (ROWS - row)]

    def square(low: int, high: int) -> list[list[float]]:
        return [at(low, low), at(high, low), at(high, high), at(low, high), at(low, low)]

    geometries = {
        "points": {"type": "MultiPoint", "coordinates": [at(3.5, 2.5), at(20.5, 10.5)]},
        "lines": {"type": "LineString", "coordinates": [at(-50, 5.5), at(90, 5.5)]},
        "polygons": {"type": "Polygon", "coordinates": [square(2, 12), square(4, 6)]},
    }
    for name, geometry in geometries.items():
        feature = {"type": "Feature", "properties": {"name": "东山乡"}, "geometry": geometry}
        (FOLDER / "source.json").write_text(json.dumps(feature))
        gdal(
            f"ogr2ogr -s_srs EPSG:32717 -t_srs EPSG:4326 -lco RFC7946=YES {name}.geojson source.json"
        )
        system = LAMBERT if name == "lines" else "EPSG:32717"
        gdal(f"ogr2ogr -dim XYZ -lco ENCODING=GBK part.shp {name}.geojson -t_srs", system)
        with zipfile.ZipFile(FOLDER / f"{name}.zip", "w") as archive:
            for part in sorted(FOLDER.glob("part.*")):
                archive.write(part, f"layers/{name}{part.suffix}")
                part.unlink()
    (FOLDER / "source.json").unlink()


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FOLDER.mkdir()
    write_grids()
    write_shapes()
    for extra in FOLDER.glob("*.aux.xml"):
        extra.unlink()
