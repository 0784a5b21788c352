//! The script `map`.

use super::hazard::ValidationReply;
use super::{Text, apply_settings, sentences};
use crate::geo::Source;
use crate::hazard::RiskClasses;
use crate::job::Context;
use crate::map::{BreakRule, LayerInfo, MapFile, MapSetup, Role, Survey, make_map};
use crate::settings::{Choice, SettingValue};
use crate::table::{Answer, File};
use crate::{Problem, Result};
use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;
use std::collections::BTreeMap;

#[derive(Deserialize)]
pub struct MapRequest {
    layers: Vec<File>,
    inventory: File,
    x: Option<String>,
    y: Option<String>,
    kinds: Option<BTreeMap<String, String>>,
    surveyed: Option<String>,
    sampler: Option<Text>,
    classifier: Option<Text>,
    seed: Option<Text>,
    settings: Option<BTreeMap<String, Text>>,
    sheet: Option<Text>,
    answers: Option<BTreeMap<String, Answer>>,
}

#[derive(Serialize)]
pub struct MapReply {
    geotiff: ByteBuf,
    zones: Vec<ZoneReply>,
    validation: Option<ValidationReply>,
    kinds: BTreeMap<String, String>,
    notes: Vec<String>,
}

#[derive(Serialize)]
struct ZoneReply {
    name: String,
    from: f64,
    area_share: f64,
    event_share: f64,
}

fn choose<T: Choice>(setting: &str, name: &str, is_possible: impl Fn(&T) -> bool) -> Result<T> {
    T::parse(name).filter(&is_possible).ok_or_else(|| {
        let names = T::ALL
            .iter()
            .filter(|(_, choice)| is_possible(choice))
            .map(|&(name, _)| name)
            .collect();
        Problem::BadSetting {
            setting: setting.to_owned(),
            value: name.to_owned(),
            allowed: crate::settings::Allowed::Choice(names).in_words(),
        }
    })
}

pub async fn map(request: MapRequest, context: &Context<'_>) -> Result<MapReply> {
    let (mut setup, mut notes) = (MapSetup::default(), Vec::new());
    apply_settings(
        &mut setup.settings,
        request.settings,
        [("sampler", request.sampler), ("classifier", request.classifier), ("seed", request.seed)],
    )?;
    (setup.options.sheet, setup.options.answers) =
        (request.sheet.map(String::from), request.answers.unwrap_or_default());
    if request.x.is_some() != request.y.is_some() {
        return Err(Problem::OneCoordinate);
    }
    let inventory = Source { file: request.inventory, companions: Vec::new() };
    let mut layers = inventory.read(request.x.zip(request.y), &setup.options, &mut notes)?;
    let of_inventory = layers.len();
    for source in Source::group(request.layers).map_err(|_| Problem::NoGrid)? {
        layers.extend(source.read(None, &Default::default(), &mut notes)?);
    }
    setup.add(vec![(0, layers.iter().map(LayerInfo::of).collect::<Result<_>>()?)]);
    for at in 0..setup.layers.len() {
        let layer = &setup.layers[at];
        match (at < of_inventory, layer.info.shapes, layer.role) {
            (true, None, _) => return Err(Problem::NoInventory.in_file(&inventory.file.name)),
            (true, ..) => setup.assign(at, Role::Inventory),
            (false, _, Role::Inventory) => setup.assign(at, Role::Distance),
            _ => (),
        }
    }
    for (name, kind) in request.kinds.unwrap_or_default() {
        let names = || setup.layers.iter().map(|layer| layer.info.name.clone());
        let at = names().position(|other| other == name).ok_or_else(|| Problem::NoSuchLayer {
            layer: name.clone(),
            layers: names().collect(),
        })?;
        let possible = Role::possible(setup.layers[at].info.shapes);
        setup.assign(at, choose(&name, &kind, |role| possible.contains(role))?);
    }
    if let Some(name) = request.surveyed {
        let has_boundary = setup.survey == Survey::Boundary;
        setup.survey =
            choose("surveyed", &name, |&survey| has_boundary || survey != Survey::Boundary)?;
    }
    let contents = layers.into_iter().map(|layer| layer.content);
    let loaded = setup
        .layers
        .iter()
        .cloned()
        .zip(contents)
        .filter(|(layer, _)| layer.role != Role::Ignored)
        .collect();
    let (results, _) = make_map(context, &setup, loaded, notes, false).await?;
    let breaks = results.breaks(BreakRule::Area);
    let zones = results.zones(breaks).into_iter().enumerate().map(|(class, zone)| ZoneReply {
        name: RiskClasses::name(class),
        from: breaks.start_of(class),
        area_share: zone.area_share,
        event_share: zone.event_share,
    });
    Ok(MapReply {
        geotiff: results.export(MapFile::Probabilities, BreakRule::Area)?.into(),
        zones: zones.collect(),
        validation: results.model.validations.first().map(ValidationReply::of),
        kinds: setup
            .layers
            .iter()
            .map(|layer| (layer.info.name.clone(), layer.role.show()))
            .collect(),
        notes: sentences(&results.model.notes),
    })
}
