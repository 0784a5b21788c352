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
