# The example region is invented, and its names are put together from these parts.

example-districts-file = invented-districts.csv
example-name-starts = Alder Birch Bram Clay Cold Dun East Elm Fern Glen Hazel High Kings Lark Marsh North Oster Red Salt Stone Thorn West
example-name-ends = bourne cliff dale fen holt mere reach vale wick

## The indicator system

indicator-weather-stations = Weather station coverage (%)
indicator-hydrological-stations = Hydrological stations per 1,000 km²
indicator-radar = Weather radar coverage (%)
indicator-satellite-receivers = Satellite receiver coverage (%)
indicator-lightning-protection = Buildings with lightning protection (%)
indicator-flood-control = Flood control works
indicator-shelters = Shelters
indicator-drills = Rescue team drills
indicator-equipment = Rescue equipment up to standard (%)
indicator-doctors = Doctors per 1,000
indicator-ambulance-time = Ambulance response time (minutes)
indicator-vehicles = Emergency vehicles per 1,000
indicator-forces = Military and police available
indicator-clean-water = People with assured clean water (%)
indicator-generators = Backup generators
indicator-reserve = Contingency reserve rate (%)
indicator-risk-awareness = Awareness of risk
indicator-prevention-awareness = Awareness of prevention
indicator-information-awareness = Awareness of passing on information
indicator-investment-awareness = Awareness of investing in protection
indicator-action-awareness = Awareness of protective action
indicator-organisation = Organisation
indicator-command-staff = Command staff quality
indicator-information-release = Information release
indicator-government = Performance of government functions
indicator-regulations = Regulations
indicator-plans = Emergency plans

## The sites

example-sites-file = invented-sites.csv
example-site-columns = Site | X (km) | Y (km) | Landslide | Slope (°) | Elevation (m) | Rainfall (mm) | To river (m) | To road (m) | Rock | Land cover
example-rocks = granite limestone sandstone shale
example-covers = bare farmland forest

## Past events. A report has one line of each of its worst harms.

example-event-name = { $hazard }, { $place }, { $year }
example-hazard-typhoon = Typhoon
example-hazard-flood = Flood
example-hazard-rainstorm = Rainstorm
example-hazard-flash-flood = Flash flood
example-hazard-storm-surge = Storm surge
example-hazard-hail = Hail
example-hazard-gale = Gale
example-hazard-snowstorm = Snowstorm
example-hazard-cold-wave = Cold wave
example-hazard-heat-wave = Heat wave
example-hazard-drought = Drought
example-hazard-wildfire = Wildfire
example-coming-report = Many fishing boats damaged, widespread power cuts, no injuries so far.
example-report-displacement-light =
    A few families were evacuated.
    Some residents moved to shelters.
example-report-displacement-heavy =
    Thousands of residents were evacuated.
    Many people were left homeless.
example-report-inundation-light =
    A few homes were flooded.
    Some basements were flooded.
example-report-inundation-heavy =
    Hundreds of homes were flooded.
    A levee was breached and many houses were flooded.
example-report-collapse-light =
    Minor damage to roofs, no deaths.
    A few sheds collapsed.
example-report-collapse-heavy =
    Many houses collapsed and people were trapped.
    Dozens of homes were destroyed.
example-report-power-light =
    A few power lines came down.
    Scattered power cuts.
example-report-power-heavy =
    Widespread power cuts.
    Many power poles snapped and thousands were without power.
example-report-water-light =
    Some villages were short of water.
    A few water mains burst.
example-report-water-heavy =
    Thousands were without drinking water.
    Severe water shortage in the towns.
example-report-roads-light =
    A few roads were closed.
    Minor traffic delays.
example-report-roads-heavy =
    Many roads were closed and villages were cut off.
    Hundreds of vehicles were stranded.
example-report-farms-light =
    Slight damage to crops.
    Some orchards were damaged.
example-report-farms-heavy =
    Crops were destroyed and many cattle died.
    Severe damage to rice and greenhouses.
example-report-fishery-light =
    Some oysters were lost.
    A few fishing boats were damaged.
example-report-fishery-heavy =
    A large number of crabs died of anoxia.
    Many fishing boats sank.
example-report-health-light =
    A few minor injuries.
    Some older people fell ill.
example-report-health-heavy =
    Many people were injured.
    Dozens of older people were taken to hospital.
example-report-slopes-light =
    A small landslide.
    A few rockfalls.
example-report-slopes-heavy =
    Many landslides in the hills.
    A large debris flow.

## The ground. Seawall guesses each layer's kind from these names.

example-elevation-file = Elevation.tif
example-rain-file = Rain (mm a year).tif
example-rock-file = Rock.tif
example-cover-file = Land cover.tif
example-rivers-file = Rivers.geojson
example-boundaries-file = Districts.geojson
example-survey-file = Surveyed area.geojson
example-landslides-file = Invented landslides.csv
