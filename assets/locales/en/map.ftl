# The Maps page.

maps = Maps
map = Map
map-question = Where on the map is a hazard likely?
map-pitch = Or make a map from terrain grids.
map-work = a map
step-files = Files
step-layers = Layers

## Files

map-drop-title = Drop your grids and your list of events here
map-drop-more = Add more layers
map-drop-hint = GeoTIFF, ESRI ASCII, GeoJSON, zipped shapefiles, Excel or CSV. Several at once is fine.
map-needs = What a map needs
map-need-elevation = An elevation grid.
map-need-elevation-text = Seawall derives slope, aspect and curvature from it.
map-need-inventory = Past events.
map-need-inventory-text = A table with x and y or longitude and latitude, or points or outlines. About 30 are enough to begin.
map-need-more = If you have them:
map-need-more-text = grids of rain, rock or land cover, lines of rivers or roads, and district boundaries.
map-free-elevation = A free elevation grid for anywhere on land is the Copernicus DEM (GLO-30), with cells of 30 m. Download the GeoTIFF for your area, for instance from OpenTopography, and drop it here as it is.

## Layers

own-projection = a projection of its own
numbered-layer = { $name } { $number }
layer-shapes = { $kind ->
    [0] Points
    [1] Lines
   *[2] Polygons
}: { $count }.
layer-grid = { $columns } × { $rows } cells of { $metres } m, from { $low } to { $high }.
layer-empty = A grid with no data at all.
layer-kind = What { $name } is
layer-attribute = Names in { $name }
layer-x = X or longitude
layer-y = Y or latitude
layers-title = Check what each layer is
layers-hint = Seawall has guessed. All grids are brought onto the cells of the elevation.
choice-elevation = Elevation
choice-quantity = A quantity, such as rain
choice-category = Categories, such as rock
choice-direction = A direction, in degrees
choice-distance = Distance to these is a factor
choice-inventory = Past events
choice-districts = District boundaries
choice-surveyed = The surveyed area
choice-unused = Not used
survey-title = Where were events looked for?
survey-hint = Ground that nobody surveyed is not safe ground, so the model does not learn from it.
choice-outline = Within the outline of the events
choice-everywhere = On the whole grid
choice-boundary = Within a boundary file among the layers
outside-polygons = outside
factor-slope = Slope (°)
factor-curvature = Curvature
factor-aspect = Aspect
factor-north = { $name } north
factor-east = { $name } east
factor-distance = Metres to { $name }
map-checking = Aligning the layers
map-ready = Ready to map { $cells } cells
map-ready-text = { $events } of them hold an event, and each has { $factors } factors.
map-run = Make the map
map-needs-grid = To make a map, add an elevation grid
map-needs-events = To make a map, add past events
preview-events = { $count ->
    [0] The ground
    [one] 1 event
   *[other] { $count } events
}
events-by-district = Events by district

## The map

map-working = Making the map
map-stale = The layers or settings have changed since this map was made.
map-run-again = Make the map again
map-headline = The two highest classes cover { $area } of the surveyed ground and hold { $events } of the events.
map-basis = Each of { $events } cells with an event was scored by a model that had not seen it. The map has { $cells } cells, of which { $surveyed } were surveyed.
map-evidence = The AUC is { $auc } (90% interval { $range }), where 0.5 is chance. { $method }
map-tab-map = Map
map-tab-classes = Classes
map-tab-districts = Districts
map-tab-factors = What matters
map-tab-compare = Compare
map-tab-notes = Data notes ({ $count })
map-title = Susceptibility map
map-foot = It shows where events are likelier, not when. Made with Seawall.
map-label = { $label }. Arrow keys move it, plus and minus zoom, and Enter chooses the cell in the middle.
zoom-in = Zoom in
zoom-out = Zoom out
zoom-whole = Show the whole map
scale-metres = { $length } m
scale-kilometres = { $length } km
north = N
legend = Legend
legend-hatched = Not surveyed: extrapolated
legend-event = Past event
legend-class = { $name } ({ $share } of surveyed area)
show-events = Show events
show-borders = Show boundaries and lines
cell-choose = Click a cell to see why
cell-choose-text = Drag to move the map. Once you have clicked it, the wheel zooms.
cell-no-data = No data here
cell-no-data-text = Some layer has no value at this place, so it has no class. That does not make it safe.
cell-place = At { $x }, { $y }.
cell-probability = The probability that this cell holds an event is { $probability }, or { $times } times the average.
cell-extrapolated = It was not surveyed, so this is extrapolated.
cell-factors = All its factors
map-exports = Save
export-probabilities = Probabilities (GeoTIFF)
export-classes = Classes (GeoTIFF)
export-picture = This view (PNG)
export-tables = Tables (Excel)
map-probabilities-file = seawall-probabilities.tif
map-classes-file = seawall-classes.tif
map-picture-file = seawall-map.png
map-tables-file = seawall-map.xlsx

## Classes and districts

zones-title = Ground and events in each class
zones-hint = A useful map holds many events on little ground. Each event is placed by a model that had not seen it. Shares are of the surveyed ground.
column-from = From probability
column-area = Area (km²)
column-area-share = Share of ground
column-event-share = Share of events
column-density = Against average
column-surveyed = Surveyed
column-expected = Expected events
column-high-share = High or very high
times = { $times }×
breaks-title = Where the classes begin
breaks-rule = Set the breaks
breaks-area = By share of the ground
breaks-area-help = From very low up, the classes hold 70, 16, 8, 4 and 2% of the surveyed ground.
breaks-events = By share of the events
breaks-events-help = From very low up, the classes hold 3, 7, 15, 25 and 50% of the events.
breaks-paper = At the paper’s scores
breaks-paper-help = At 0.15, 0.4, 0.6 and 0.8, as they would be if events were as common as other cells.
breaks-own = My own
breaks-own-help = The probability for one cell, in per cent, at which each class begins.
break-from = { $name } from (%)
success-title = Success rate: the area under the curve is { $area }
success-note = Taking the ground from the riskiest cell down, how many of the held-out events are caught.
success-area = Share of the surveyed ground
map-districts-title = The map by district
map-districts-hint = Expected events are what the model would expect from the same kind of survey. Where little was surveyed, they are the better guide.
no-districts-title = There are no districts on this map
no-districts-text = Add their boundaries as GeoJSON or a zipped shapefile, and make the map again.

## Comparing

this-map = This map
rival-model-title = Compare with a second model
rival-model-hint = It learns from the same layers, and its classes get the same shares of the ground.
rival-model-run = Make the second map
rival-drop-title = Or compare with another map
rival-drop-hint = A grid of scores, or of up to five classes, such as an official map.
rival-reversed = In that map, a lower number is a higher risk
agreement-title = The maps give { $same } of the ground the same class, and { $near } at most one class apart
agreement-hint = Their weighted kappa is { $kappa }, where 0 is chance and 1 is full agreement. The two views move together.
agreement-imported = The other map may have been drawn with these events in view, which would flatter its share of them.
agreement-table = Class by class against { $name }
