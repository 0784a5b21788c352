//! Grids and shapes as GDAL writes them, their terrain, and damaged files.

use engine::geo::{
    Band, Content, Crs, Frame, Grid, Sampling, ShapeKind, Shapes, Source, Terrain, distances,
    write_geotiff,
};
use engine::table::{File, ReadOptions};
use engine::{Result, archive};
use proptest::prelude::*;
use std::path::Path;

fn folder() -> std::path::PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/gdal")
}

pub fn fixture(name: &str) -> File {
    File::new(name.to_owned(), std::fs::read(folder().join(name)).unwrap())
}

pub fn named(name: &str, content: impl AsRef<[u8]>) -> File {
    File::new(name.to_owned(), content.as_ref().to_vec())
}

fn read(files: Vec<File>) -> Result<Vec<Content>> {
    let layers = Source::group(files)?[0].read(None, &ReadOptions::default(), &mut Vec::new())?;
    Ok(layers.into_iter().map(|layer| layer.content).collect())
}

pub fn grids(files: Vec<File>) -> Vec<Grid> {
    read(files)
        .unwrap()
        .into_iter()
        .map(|content| if let Content::Grid(grid) = content { grid } else { panic!() })
        .collect()
}

fn grid(name: &str) -> Grid {
    grids(vec![fixture(name)]).remove(0)
}

fn shapes(file: File) -> Shapes {
    if let Content::Shapes(shapes) = read(vec![file]).unwrap().remove(0) {
        shapes
    } else {
        panic!()
    }
}

/// The largest difference where both have data, and how many cells have data in only one.
fn differences(values: &[f32], others: &[f32]) -> (f32, usize) {
    let pairs = || values.iter().zip(others);
    (
        pairs().map(|(a, b)| (a - b).abs()).fold(0.0, f32::max),
        pairs().filter(|(a, b)| a.is_nan() != b.is_nan()).count(),
    )
}

#[test]
fn every_form_reads_back_the_same() {
    let hill = grids(vec![fixture("hill.asc"), fixture("hill.prj")]).remove(0);
    let place = |frame: &Frame| {
        // GDAL's warping leaves a rounding error in the cell size.
        let (width, height) = (frame.cell_width as f32, frame.cell_height as f32);
        (frame.left, frame.top, width, height, frame.columns, frame.rows)
    };
    assert_eq!(
        (place(&hill.frame), hill.values[0], hill.values[4 * 37 + 30].is_nan()),
        ((712_000.0, 9_557_630.0, 30.0, 30.0, 37, 21), 120.0, true)
    );
    let names = std::fs::read_dir(folder())
        .unwrap()
        .map(|entry| entry.unwrap().file_name().into_string().unwrap());
    let forms: Vec<String> = names.filter(|name| name.starts_with("form-")).collect();
    assert_eq!(forms.len(), 20);
    for name in forms {
        let bands = grids(vec![fixture(&name)]);
        assert_eq!(bands.len() > 1, name.contains("bands"), "{name}");
        for band in bands {
            assert_eq!(place(&band.frame), place(&hill.frame), "{name}");
            let (values, was_resampled) = band.onto(&hill.frame, Sampling::Nearest).unwrap();
            let (largest, gaps) = differences(&values, &hill.values);
            assert!(largest < 1e-4 && gaps == 0 && !was_resampled, "{name}: {largest} {gaps}");
        }
    }
}

#[test]
fn ascii_grids_as_other_programs_write_them() {
    let text = "\u{feff}NCOLS 2\r\nNROWS 2\r\nXLLCENTER 105,0\r\nYLLCENTER 205\r\nCELLSIZE 10\r\n\r\n1,5\t-9999 3\r\n4e0\r\n";
    let grid = grids(vec![named("a.txt", text)]).remove(0);
    assert_eq!(
        (grid.frame.left, grid.frame.top, format!("{:?}", grid.values)),
        (100.0, 220.0, "[1.5, NaN, 3.0, 4.0]".to_owned())
    );
}

#[test]
fn slope_and_aspect_agree_with_gdaldem() {
    let (hill, slopes, aspects) =
        (grid("hill.tif"), grid("slope.tif").values, grid("aspect.tif").values);
    let known: Vec<usize> = (0..slopes.len()).filter(|&cell| !aspects[cell].is_nan()).collect();
    assert!(known.len() > 600);
    for cell in known {
        let terrain = Terrain::at(&hill.values, &hill.frame, (cell % 37, cell / 37), (30.0, 30.0));
        let (aspect, (north, east)) = (aspects[cell].to_radians(), terrain.facing());
        assert!((terrain.slope_degrees() - slopes[cell]).abs() < 1e-3);
        assert!((north - aspect.cos()).hypot(east - aspect.sin()) < 1e-4);
    }
}

#[test]
fn a_grid_in_degrees_has_its_slope_in_metres_even_at_its_edges() {
    let text = "ncols 3\nnrows 3\nxllcorner 100\nyllcorner 60\ncellsize 0.000278\n0 0 0\n10 10 10\n20 20 20";
    let grid = grids(vec![named("a.asc", text)]).remove(0);
    let (width, height) = grid.frame.cell_metres(1);
    assert!((width / height - 0.5).abs() < 0.01);
    for cell in 0..9 {
        let terrain = Terrain::at(&grid.values, &grid.frame, (cell % 3, cell / 3), (width, height));
        assert_eq!(
            (terrain.slope_degrees().round(), terrain.facing().0, terrain.curvature),
            (18.0, 1.0, 0.0)
        );
    }
    let peak = [0.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 0.0];
    assert_eq!(Terrain::at(&peak, &grid.frame, (1, 1), (10.0, 10.0)).curvature, 4.0);
}

#[test]
fn other_projections_are_brought_onto_the_grid_or_both_are_named() {
    let hill = grid("hill.tif");
    let lambert = grids(vec![fixture("lambert.asc"), fixture("lambert.prj")]).remove(0);
    for (number, warped) in ["warped-degrees.tif", "warped-mercator.tif", "warped-lambert.tif"]
        .map(grid)
        .into_iter()
        .chain([lambert])
        .enumerate()
    {
        let values = warped.onto(&hill.frame, Sampling::Bilinear).unwrap().0;
        let errors: Vec<f32> = values
            .iter()
            .zip(&hill.values)
            .map(|(a, b)| (a - b).abs())
            .filter(|error| !error.is_nan())
            .collect();
        // A shift of one cell would give about 6.
        assert!(
            errors.len() > 700 && errors.iter().sum::<f32>() / (errors.len() as f32) < 1.2,
            "{number}: {errors:?}"
        );
    }
    let message =
        grid("warped-old.tif").onto(&hill.frame, Sampling::Bilinear).unwrap_err().to_string();
    assert!(message.contains("EPSG:24877") && message.contains("UTM zone 17S"), "{message}");
}

#[test]
fn categories_are_never_averaged() {
    let hill = grid("hill.tif");
    let classes = Grid {
        values: hill.values.iter().map(|height| (height / 60.0).floor() * 10.0).collect(),
        ..hill.clone()
    };
    let finer = Frame { left: 712_007.0, cell_width: 11.0, cell_height: 11.0, ..hill.frame };
    assert!(
        classes.onto(&finer, Sampling::Nearest).unwrap().0.iter().all(|value| value % 10.0 == 0.0)
    );
}

#[test]
fn shapes_in_both_formats_cover_the_same_cells() {
    let frame = grid("hill.tif").frame;
    for extension in ["geojson", "zip"] {
        let [points, lines, polygons] = ["points", "lines", "polygons"]
            .map(|name| shapes(fixture(&format!("{name}.{extension}"))));
        let cells =
            |shapes: &Shapes| {
                let mut is_marked = vec![false; frame.cells()];
                shapes.located(&frame).unwrap().iter().for_each(|shape| {
                    shape.trace(shapes.kind, &frame, |cell| is_marked[cell] = true)
                });
                is_marked
            };
        assert_eq!(
            [points.kind, lines.kind, polygons.kind],
            [ShapeKind::Points, ShapeKind::Lines, ShapeKind::Polygons]
        );
        assert_eq!(polygons.attributes["name"], ["东山乡"]);
        assert_eq!(
            polygons.located(&frame).unwrap()[0].spans(&frame).into_iter().flatten().count(),
            100 - 4
        );
        let (to_points, to_line) =
            (distances(&frame, &cells(&points)), distances(&frame, &cells(&lines)));
        for cell in 0..frame.cells() {
            let (column, row) = ((cell % 37) as f32, (cell / 37) as f32);
            let nearest = (column - 3.0).hypot(row - 2.0).min((column - 20.0).hypot(row - 10.0));
            assert!(
                (to_points[cell] - 30.0 * nearest).abs() < 1e-3
                    && to_line[cell] == 30.0 * (row - 5.0).abs(),
                "{extension} {cell}"
            );
        }
    }
}

#[test]
fn a_table_of_places_gives_only_its_events() {
    let table = shapes(named(
        "a.csv",
        "Year;Latitude (N);Longitude (E);Landslide\n2020;-4,0;-79,1;yes\n2021;-4,2;-79,3;no\n2022;;;yes",
    ));
    assert_eq!(table.points().collect::<Vec<_>>(), [(-79.1, -4.0)]);
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let hill = fixture("form-float-tiles-lzw.tif").bytes;
    let faults = [
        (fixture("zstd.tif"), "form that Seawall cannot read"),
        (fixture("four-bits.tif"), "4 bits"),
        (named("cut.tif", &hill[..hill.len() / 2]), "damaged or incomplete"),
        (fixture("sparse.tif"), "blocks left out"),
        (fixture("huge.tif"), "65,535 × 65,535 cells"),
        (
            named("huge.asc", "ncols 90000\nnrows 90000\nxllcorner 0\nyllcorner 0\ncellsize 1\n1"),
            "the limit is 25,000,000",
        ),
        (
            named("short.asc", "ncols 2\nnrows 2\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2 3"),
            "it has 3 values, and its header promises 4",
        ),
        (
            named("word.asc", "ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 x"),
            "line 6 holds “x”",
        ),
        (
            named("a.geojson", "{\"type\": \"FeatureCollection\", \"features\": []}"),
            "no point, line or polygon",
        ),
        (named("a.zip", archive::pack([("readme.txt", &b"hello"[..])]).unwrap()), "not a layer"),
        (named("a.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0"), "not a layer"),
        (named("a.csv", "a,b,c\n1,2,3\n4,5,7"), "Name them “x” and “y”"),
    ];
    for (file, cause) in faults {
        let (name, message) = (file.name.clone(), read(vec![file]).unwrap_err().to_string());
        assert!(message.starts_with(&name) && message.contains(cause), "{message}");
    }
}

proptest! {
    #![proptest_config(crate::support::seeded_cases(400))]

    #[test]
    fn a_written_grid_reads_back(columns in 1..9_usize, values in prop::collection::vec(prop_oneof![-9000..9000_i16, Just(0)], 72)) {
        let frame = Frame { left: -3.5, top: 50.25, cell_width: 0.5, cell_height: 0.25, columns, rows: 72 / columns, crs: Some(Crs::longitude_latitude()) };
        let values: Vec<f32> = values[..frame.cells()].iter().map(|&value| if value == 0 { f32::NAN } else { f32::from(value) / 7.0 }).collect();
        let read = grids(vec![named("a.tif", write_geotiff(&frame, Band::Numbers(values.clone())).unwrap())]).remove(0);
        prop_assert_eq!((read.frame, differences(&read.values, &values)), (frame, (0.0, 0)));
    }

    #[test]
    fn a_damaged_layer_never_panics(which in 0..7_usize, changes in prop::collection::vec((0..900_usize, any::<u8>()), 1..4)) {
        let names = ["form-float-bands-predictor.tif", "form-byte-palette.tif", "form-short-bands-apart-tiles.tif", "warped-lambert.tif", "hill.asc", "polygons.geojson"];
        let mut files = names.get(which).map(|name| vec![fixture(name)]).unwrap_or_else(|| {
            let zip = fixture("lines.zip").bytes;
            let part = |end: &str| named(&format!("a.{end}"), archive::Archive::open(&zip, 1).unwrap().read(&format!("layers/lines.{end}")).unwrap().unwrap());
            ["shp", "dbf", "prj"].map(part).into()
        });
        for (at, byte) in changes {
            let count = files.len();
            let file = &mut files[at % count];
            let mut bytes = file.bytes.to_vec();
            bytes[at % file.bytes.len()] = byte;
            file.bytes = bytes.into();
        }
        let is_sound = |content: &Content| !matches!(content, Content::Grid(grid) if grid.values.len() != grid.frame.cells());
        prop_assert!(read(files).map_or_else(|problem| !problem.to_string().contains("[["), |contents| contents.iter().all(is_sound)));
    }
}
