# One message for each variant of `Notice`: what was dropped, filled, guessed or changed.

## Reading a file

notice-encoding = The text was read as { $encoding }. If letters look wrong, save the file as “CSV UTF-8”.
notice-damaged-text = Some letters could not be read, and show as “�”. Save the file as “CSV UTF-8” to keep them.
notice-sheet-chosen = The sheet “{ $sheet }” was read. The workbook also has { $others }.
notice-merged-cells = { $count ->
    [one] 1 merged cell was
   *[other] { $count } merged cells were
} copied across the range.
notice-formulas-without-result = { $count ->
    [one] The formula in { $cell } has no stored result, and was read as empty.
   *[other] { $count } formulas, the first in { $cell }, have no stored result, and were read as empty.
} Open and save the workbook in Excel to calculate.
notice-rows-above-header = { $count ->
    [one] 1 row
   *[other] { $count } rows
} above the header in row { $header } { $count ->
    [one] was
   *[other] were
} left out.
notice-two-row-header = Rows { $rows } were both read as the header.
notice-rows-left-out = { $rows_count ->
    [one] Row { $rows } was left out as a total, a note or
   *[other] { $rows_count } rows ({ $rows }) were left out as totals, notes or
} otherwise not part of the table.
notice-blank-rows = { $count ->
    [one] 1 blank row was
   *[other] { $count } blank rows were
} skipped.
notice-short-rows = { $rows_count ->
    [one] Row { $rows } has
   *[other] { $rows_count } rows ({ $rows }) have
} fewer cells than the header. The cells at the end were read as empty.
notice-unnamed-column = A column with no name is called “{ $column }” here.
notice-missing-markers = { $count ->
    [one] 1 cell such as “NA” or “-” was read as a gap
   *[other] { $count } cells such as “NA” or “-” were read as gaps
}, in { $columns }.
notice-unreadable-cells = In column “{ $column }”, { $count ->
    [one] “{ $value }” in row { $row } could not be read, and counts as a gap.
   *[other] { $count } cells could not be read, and count as gaps. The first is “{ $value }” in row { $row }.
}
notice-decimal-commas = The comma was read as the decimal mark in { $columns }.
notice-mixed-decimal-marks = Column “{ $column }” mixes decimal points and commas. Check “{ $value }” in row { $row }.
notice-unit-removed = The “{ $unit }” after each number in column “{ $column }” was dropped.

## Capability

notice-totals-left-out = { $rows_count ->
    [one] Row { $rows } is a total and not a district, and was
   *[other] { $rows_count } rows ({ $rows }) are totals and not districts, and were
} left out.
notice-spellings-merged = In column “{ $column }”, { $count ->
    [one] 1 name differs
   *[other] { $count } names differ
} from another only in capitals or spaces. For example, “{ $second }” was read as “{ $first }”.
notice-not-indicators = Dates, names and free text cannot go into the model, so { $columns } { $columns_count ->
    [one] was
   *[other] were
} left out.
notice-looks-like-id = Column “{ $column }” looks like a code or a position, and not a measurement. Unless it is one, leave it out.
notice-gives-away-answer = The answer can be read off column “{ $column }” alone. If it is only known afterwards, as the score behind a grade is, leave it out: it makes the model look better than it is.
notice-sparse-indicators = { $columns_count ->
    [one] 1 column is more than { $percent }% empty, and was
   *[other] { $columns_count } columns are more than { $percent }% empty, and were
} left out: { $columns }.
notice-constant-indicators = { $columns_count ->
    [one] 1 column never varies, and was
   *[other] { $columns_count } columns never vary, and were
} left out: { $columns }.
notice-gaps-filled = { $cells ->
    [one] 1 gap was
   *[other] { $cells } gaps in { $rows } { $rows ->
        [one] row
       *[other] rows
    } were
} filled from the { $neighbors ->
    [one] most similar row
   *[other] { $neighbors } most similar rows
}.
notice-rows-without-values = { $count ->
    [one] 1 row has no value at all, so its result rests
   *[other] { $count } rows have no value at all, so their results rest
} mostly on averages.
notice-donors-sampled = The table is large, so similar rows were sought in a random sample of { $count }.
notice-unused-grades = No row has the grade { $grades }, so the model never gives { $grades_count ->
    [one] it
   *[other] them
}.
notice-fewer-folds = So few districts are graded that the model was tested in { $folds } parts instead of 5.
notice-dead-code-units = { $dead } of the { $size } numbers in the autoencoder’s code are the same for every row, and carry nothing. The tanh activation avoids this.
notice-code-learned-nothing = The autoencoder rebuilds the histories hardly better than each indicator’s mean does, so its code says little.
notice-one-answer-for-all = The model gives every row the grade “{ $grade }”. It has not learnt to tell the grades apart.
notice-repeats-last-grade = Only { $pairs } grades follow an earlier grade of the same district, which is too few to learn how grades change. A district keeps its last official grade unless its indicators now clearly rule that grade out.

## Hazards

notice-unlabelled-rows = { $count ->
    [one] 1 row has nothing in column “{ $column }”, and was
   *[other] { $count } rows have nothing in column “{ $column }”, and were
} left out. An empty cell is not “no event”.
notice-other-labels = “{ $positive }” is the event. { $values } all count as no event.
notice-unplaced-rows = { $count ->
    [one] 1 row has no position, and is
   *[other] { $count } rows have no position, and are
} not on the map.
notice-random-folds = There are no coordinates or groups, so the model was tested on random rows. If rows lie close together or share a storm, it will do worse in new places than its figures say.
notice-events-too-clustered = The events all lie in one group or area, so the model was tested on random rows. It may do much worse elsewhere.
notice-fewer-event-folds = So few rows or groups have an event that the model was tested in { $folds } parts instead of 5.
notice-fewer-neighbors = Class “{ $class }” has so few rows that new ones were made from { $neighbors ->
    [one] 1 neighbour
   *[other] { $neighbors } neighbours
} instead of 5.
notice-no-border = No row of class “{ $class }” lies on a border with another class, so new rows were made from all of them alike.
notice-not-selected = Feature selection left out { $columns }.
notice-new-category = Column “{ $column }” has values that the model has not seen, such as “{ $value }”, in { $rows_count ->
    [one] row { $rows }
   *[other] { $rows_count } rows ({ $rows })
}. They were treated as gaps.
notice-scored-gaps = { $cells ->
    [one] 1 gap in the scored rows was
   *[other] { $cells } gaps in the scored rows were
} filled from similar training rows.

## Plans

notice-own-properties = The ontology does not know { $columns }, so { $columns_count ->
    [one] it is a fact of its own
   *[other] they are facts of their own
}: numbers are compared by rank, and codes by equality.
notice-not-that-property = Column “{ $column }” is named like “{ $property }”, but its values are of another kind or unit, so it is kept apart.
notice-unknown-classes = In column “{ $column }”, the ontology does not know { $values }. Such a value matches only itself.
notice-shares-as-percent = Column “{ $column }” was read as shares, so 0.35 became 35%.
notice-stray-uses = { $count ->
    [one] 1 record of use was left out, because its event is
   *[other] { $count } records of use were left out, because their events are
} not among the past events: { $events }.
notice-repeated-uses = { $count ->
    [one] 1 record of use
   *[other] { $count } records of use
} repeated an earlier one for the same event, plan and role, and took its place.
notice-events-updated = { $count ->
    [one] 1 event is
   *[other] { $count } events are
} already here. The file’s values replace theirs, and whatever it leaves empty is kept.
notice-plans-column-ignored = Column “{ $column }” was left out, because the plans that were used come from their own file.
notice-not-in-past-events = No past event has a value in { $columns }, so { $columns_count ->
    [one] it was
   *[other] they were
} not compared.
notice-ranked-by-tags = No past event has a record of plans, so the ranking rests on the tags of the model-written templates: hazard, warning level and triggers.
notice-no-close-neighbor = { $count ->
    [one] 1 event has
   *[other] { $count } events have
} no close neighbour, and the ranking there rests on the wider record and on any tags.

## Maps

notice-taken-for-degrees = “{ $layer }” names no coordinate system. Its numbers were taken for longitude and latitude.
notice-system-assumed = Of “{ $layer }” and the map’s grid, only one names its coordinate system. They were taken to share it.
notice-resampled = “{ $layer }” was resampled to the map’s cells.
notice-cells-without-data = “{ $layer }” has no data in { $cells } of the map’s cells, and the map has none there either.
notice-terrain-derived = Slope, curvature and aspect come from “{ $layer }”, taken as the elevation in metres.
notice-only-event-rows = Column “{ $column }” tells events from other places, so only its { $count } rows with a yes or 1 were taken as events.
notice-events-without-place = Events left out because they have no position: { $count }.
notice-events-outside = Events left out because they lie outside the grid: { $count }.
notice-events-on-no-data = Events left out because they lie on cells with no data: { $count }.
notice-events-not-surveyed = Events left out because they lie outside the surveyed area: { $count }.
notice-events-share-cells = Events that share a cell with another, and count once with it: { $count }.
notice-survey-outline = The surveyed area was taken to be the outline of the events. Beyond it the map is extrapolated.
notice-cells-sampled = The model learned from all { $events } cells with an event and { $others } of the { $of } other surveyed cells. Its probabilities are corrected for that. Precision and the other validation figures are of the sample.
notice-not-in-index = These columns have no order or never vary, so they are not in the index: { $columns }.
notice-index-gaps = { $cells ->
    [one] 1 cell is
   *[other] { $cells } cells are
} empty. A row is scored on the indicators that it has.
notice-sheets-joined = These sheets were joined, each as the year in its name: { $sheets }. Row numbers count within a sheet.
notice-years-unfolded = Columns that are named for a year became a row for each year. Other columns are repeated in every year, but an undated grade counts for the last year only.

## Changes made in the page

notice-in-file = { $file }: { $notice }
notice-cells-corrected = { $count ->
    [one] 1 correction was made in Seawall, in row { $rows }.
   *[other] { $count } corrections were made in Seawall, in rows { $rows }.
} The file itself is unchanged.
notice-corrections-unused = The corrections to rows { $rows } are not in use, because the table as it is read now lacks those cells.
notice-rows-added = { $count ->
    [one] 1 row
   *[other] { $count } rows
} from { $file } were added, from row { $row } on.
notice-columns-not-added = These columns of { $file } are not in the table, and were left out: { $columns }.
notice-columns-lacking = { $file } lacks these columns, so its rows have gaps there: { $columns }.
notice-several-zones = The coordinates lie in { $zones_count } UTM zones ({ $zones }, in “{ $column }”). Each easting was given its zone’s number as a prefix, so that places in different zones are never taken for neighbours.
