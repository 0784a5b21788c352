# One message for each variant of `Problem`. Each names the cause and says what to do.

problem-in-file = { $file }: { $problem }
problem-several = { $problems }

## Reading a file

problem-file-too-large = The file is { $megabytes } MB, and the limit is { $limit } MB. Remove columns or rows that you do not need, or split the file.
problem-file-unreadable = The browser could not open this. Check that it is a file and not a folder, close it in other programs, and try again.
problem-too-many-cells = The table has more than { $limit } cells, which is the limit. Remove columns or rows that you do not need.
problem-too-many-columns = The table has more than { $limit } columns, which is the limit. Put each record on a row of its own.
problem-not-a-table = This is not a table that Seawall can read. Open your data in a spreadsheet program and save it as an Excel workbook (.xlsx) or as “CSV UTF-8”.
problem-damaged-workbook = This is not a workbook that Seawall can open. It may be another kind of document, be damaged, or have a password. Save it again from Excel as .xlsx, without a password. ({ $detail })
problem-no-such-sheet = There is no sheet “{ $sheet }”. Choose one of { $sheets }.
problem-empty = The file is empty. Choose a file with a row of column names and at least one row of data.
problem-no-header = Row { $row } holds data where the column names should be. Add a row of names above it.
problem-no-rows = There are no rows of data under the column names. Fill in the table, or check the header row and the sheet.
problem-row-too-long = Row { $row } has { $cells } cells, but the header has { $expected }. A value probably holds the separator, such as a comma. Put that value in quotes, or save the file again from a spreadsheet program.
problem-open-quote = A quotation mark in row { $row } is never closed, so the rest of the file cannot be read. Remove or close it.
problem-repeated-column = Columns { $places } are all named “{ $column }”. Give each column a name of its own.
problem-ambiguous-number = In column “{ $column }”, is the mark in “{ $value }” (row { $row }) a decimal mark or a thousands mark? Nothing in the column settles it. Say which, or save the numbers without thousands marks.
problem-ambiguous-date = In column “{ $column }”, does “{ $value }” (row { $row }) give the day or the month first? Nothing in the column settles it. Say which, or write dates as 2024-12-31.
problem-no-such-column = There is no column “{ $column }”. Choose from the file’s columns: { $columns }.
problem-column-has-two-roles = Column “{ $column }” has been given two roles. Choose another column for one of them.

## Capability

problem-choose-unit = Choose the column that names each district. If the table has none, add one and load the file again.
problem-choose-grade = Choose the column that holds the official grades. If the table has none, add one, grade some of the districts, and load the file again.
problem-grade-count = The grade column needs 2 to 10 different grades, and { $count ->
    [0] this one has none, or far more
   *[other] there are { $count }
}. Choose another column, correct misspelt grades, or cut scores into a few bands.
problem-repeated-grade = The grade “{ $grade }” is listed twice. List each grade once, worst first.
problem-unknown-grade = Column “{ $column }” has the unknown grade “{ $value }” in { $rows_count ->
    [one] row
   *[other] rows
} { $rows }. Correct it to one of { $grades }, or leave the cell empty.
problem-empty-cells = Column “{ $column }” is empty in { $rows_count ->
    [one] row { $rows }. Fill it in, or delete the row.
   *[other] rows { $rows }. Fill it in, or delete those rows.
}
problem-unordered-period = Seawall cannot tell where “{ $value }” (column “{ $column }”, row { $row }) comes in time. Write every period in the same way, such as 2024, 2024 Q1 or 2024-03-31.
problem-repeated-unit = “{ $unit }” is in rows { $rows }. If these are different years, choose the column that holds the year. Otherwise keep one row, or use a column of codes to tell the districts apart.
problem-repeated-unit-period = “{ $unit }” has more than one row for { $period }: rows { $rows }. Keep one, or use a column of codes if these are different districts.
problem-too-few-grades = There are too few grades to learn from. Column “{ $column }” has { $rows } in { $units ->
    [one] 1 district
   *[other] { $units } districts
}. Add grades until there are at least { $least_rows } in at least { $least_units } districts. Results become trustworthy from about 30 graded districts.
problem-one-grade-only = Every grade in column “{ $column }” is “{ $grade }”, so there is nothing to tell apart. Add districts that have other grades.
problem-no-indicators = There is no indicator or factor to learn from. The table needs at least one column of numbers or categories that is mostly filled in and differs between rows.
problem-too-large-to-model = The table has { $rows } rows and { $inputs } columns for the model. The limits are { $most_rows } rows, { $most_inputs } columns and { $most_cells } cells. Leave out some columns or rows.
problem-training-diverged = Training ran out of control. Lower the learning rate under “Method and settings”, or reset the settings.

## Hazards

problem-choose-label = Choose the column that says where the event happened, and the value that means it did. The table needs places both with and without an event.
problem-no-events = No row has “{ $positive }” in column “{ $column }”. Choose the value that means an event from { $values }.
problem-only-events = Every row has “{ $positive }” in column “{ $column }”. Add places where nothing happened, and mark them, for example with 0.
problem-too-few-events = There are { $events } rows with an event and { $others } without. Add rows until there are at least { $least } of each. Results become trustworthy from about 30 events.
problem-too-many-classes = The label has { $count } different values, and resampling takes up to { $limit }. Choose another column, or merge some values.
problem-one-coordinate = Only one coordinate is chosen. Choose both, or neither.
problem-not-numbers = Column “{ $column }” must hold numbers. Correct its cells, or choose another column.
problem-scheme-unusable = That way of testing needs coordinates or groups, with events in at least two of the areas or groups. Choose those columns, or test in another way.
problem-lone-row = { $sampler } makes new rows between two of a class, and class “{ $class }” has only one row to train on. Add rows, or choose another sampler.
problem-would-delete-class = { $sampler } would remove every row of class “{ $class }”. Choose another sampler.
problem-too-large-for-method = The classifier “{ $method }” takes up to { $limit } rows of this table, which has { $rows }. Use fewer rows or factors, or choose another classifier, such as gradient boosting.

## Everything else

problem-bad-setting = “{ $setting }” cannot be “{ $value }”. It must be { $allowed }.
problem-bad-request = The request is not valid: { $detail }.
problem-export-failed = The file could not be written. Try the other format. ({ $detail })
problem-cancelled = The work was stopped. Nothing has been lost.
problem-worker-failed = The calculation stopped unexpectedly, perhaps for lack of memory. Nothing has been lost. Close other tabs and try again. ({ $detail })
problem-stored-by-newer-version = A newer version of Seawall saved this project, so this version leaves it untouched. Open the newer seawall.html. Work that you do here can be kept as a new project, or saved to a file.
problem-stored-unreadable = The saved project could not be read, so it has been left untouched. Work that you do here can be kept as a new project, or saved to a file.

## Plans

problem-in-sheet = Sheet “{ $sheet }”: { $problem }
problem-bad-cell = Row { $row }, column “{ $column }”, holds “{ $value }”. It should be { $expected }.
problem-too-many-rows = There are more than { $limit } rows, which is the limit. Leave out the oldest or the least useful.
problem-too-many-facts = The events would have more than { $limit } filled cells, which is the limit. Leave out columns that you do not need.
problem-too-many-plans = There are more than { $limit } plans, which is the limit. Check that the column holds the ids of plans.
problem-too-many-sections = The document has more than { $limit } headings, which is the limit. Split it into several plans.
problem-too-many-region-properties = More than { $limit } properties belong to the feature “region”, which is the limit.
problem-repeated-event = The event “{ $event }” is in rows { $rows }. Give each event one row and an id of its own.
problem-not-a-property = Column “{ $column }” does not hold numbers, and the fact that was chosen for it is a number. Correct the column, or keep it as a fact of its own.
problem-uses-before-events = This file says which plans were used for which events, and there are no events yet. Import the events first.
problem-too-few-records = A test needs at least { $least } events that used a plan, and there { $events ->
    [one] is 1
   *[other] are { $events }
}. A plan counts if it has no score, or a score of 6 or more.
problem-bad-trigger = “{ $trigger }” is not a trigger. Name a fact, alone or with a test, such as “people_trapped”, “rainfall_24h >= 100” or “warning_level = orange”.
problem-not-an-ontology = An ontology is an Excel workbook with seven sheets. Export the present one, edit that, and import it.
problem-ontology-lacks-basics = The properties “hazard” (a class whose terms are “hazard”) and “warning_level” (a class) are both needed. Put them back.
problem-not-a-document = This is not a Word file that Seawall can open. It may be an older .doc, be damaged, or have a password. Save it from Word as .docx, or paste its text.
problem-empty-document = There is no text to make a plan of. A scanned page holds only a picture of its text.
problem-damaged-archive = The file is damaged, or has a password. Save it again. ({ $detail })
problem-unpacks-too-large = The file unpacks to more than { $limit } MB, which is the limit.

## What a cell should hold

expected-number = a number
expected-number-above = a number above { $low }
expected-new-id = an id that no other row has
expected-parent = empty, or the id of another term of the same tree
expected-no-circle = a term above this one, and these terms are each other’s parents
expected-tree = the name of a tree in “classes” or “thesauri”, such as { $trees }
expected-tree-name = the name of a tree that no other sheet has
expected-property = the id of a property
expected-term = a name that the ontology knows
expected-trigger = a trigger, such as “people_trapped”, “rainfall_24h >= 100” or “warning_level = orange”
expected-cue = one of degree, negation, negation-after, break, ignore, creature, person
expected-scope = the id of a hazard, or “region”
expected-judged = a feature (or, for the region, a geographic property) other than the one beside it
expected-new-pair = a pair that is judged once only, and row { $row } has it too

## Maps

problem-not-a-layer = This is not a layer that Seawall can read. It takes GeoTIFF, ESRI ASCII grids, GeoJSON, zipped shapefiles, and tables with coordinates.
problem-only-companions = A file such as .prj or .dbf only adds to another. Choose it together with its .shp or its grid, or zip them.
problem-too-many-members = The archive holds more than { $limit } files of layers, which is the limit.
problem-damaged-layer = The file is damaged or incomplete. Download or export it again. ({ $detail })
problem-unsupported-grid = This TIFF is in a form that Seawall cannot read: { $detail }. Save it as a GeoTIFF of whole or floating-point numbers, with LZW, Deflate or no compression.
problem-grid-too-large = The grid has { $columns } × { $rows } cells, and the limit is { $limit }. Cut it to your area, or use larger cells.
problem-too-many-layers = { $layers } layers of { $cells } cells are more than { $limit } values, which is the limit. Leave out some layers, or use a smaller grid.
problem-rotated-grid = The grid is rotated, so its rows do not run from west to east. Warp it to an ordinary grid first.
problem-grid-without-place = This TIFF is only a picture: it does not say where it lies. Export it as a GeoTIFF.
problem-unreadable-projection = Its .prj file does not describe a coordinate system. Export the layer again, or leave the .prj out.
problem-projections-differ = One layer is in { $first } and another in { $second }, and Seawall cannot convert between those. Save the layers in one system. Any will do if they all share it.
problem-no-shapes = It holds no point, line or polygon with a position.
problem-no-coordinates = Seawall cannot tell which of { $columns } hold the position. Name them “x” and “y”, or “lon” and “lat”, and check that they hold decimal numbers.
problem-no-such-layer = There is no layer “{ $layer }”. Choose from { $layers }.
problem-no-grid = A map needs at least one grid, best of all the elevation.
problem-no-inventory = A map learns from past events. Add a table with the x and y of each, or their points or outlines as GeoJSON or a zipped shapefile.
problem-layer-off-grid = “{ $layer }” has nothing within the map’s area. Check that it covers the same ground, and its coordinate system.
problem-too-many-categories = “{ $layer }” cannot be categories, which need to be at most { $limit } whole numbers or names. Make it a quantity, or choose another attribute.
problem-events-swapped = No event lies on the grid, but they would if x and y were swapped. Check which column is the longitude or easting.
problem-events-off-grid = None of the { $count } events lies on the grid, whose coordinate system is { $system }. They may be in another projection, or have x and y swapped.
problem-events-all-on-no-data = Every event lies where some layer has no data. The events may be in another projection or have x and y swapped, or a layer may cover other ground.
problem-bad-breaks = Each class must begin above the one before it, and between 0 and 100%.
problem-rival-not-a-grid = A map to compare with must be a grid: GeoTIFF or ESRI ASCII.
bad-frame = its size or position is impossible
header-lacks = its header lacks “{ $name }”
not-a-grid-value = line { $row } holds “{ $value }”, which is not a number
wrong-value-count = it has { $count } values, and its header promises { $expected }
cut-short = a record is cut short
bits-a-value = { $bits } bits a value
sparse-blocks = blocks left out, as SPARSE_OK writes them
problem-choose-population = Choose a population column, or untick “Per 1,000 people”.
problem-directions-needed = Say below whether higher or lower is better, or leave out: { $columns }.
problem-bad-goalposts = “{ $column }” needs both goalposts, and the one that scores 10 must lie on its better side.
problem-indicators-missing = The model needs columns that this file lacks: { $columns }. Add them under the same names. Their cells may be empty.

## Projects

problem-not-a-project = This is not a Seawall project file, or it is damaged. Choose a file whose name ends in .seawall.
problem-project-by-newer-version = A newer version of Seawall saved this project. Nothing was changed. Open it with the newer seawall.html.
problem-project-too-large = The project is over { $limit } MB, which is the limit for a project file. Export the results on their own pages.
problem-wrong-passphrase = That is not this project’s passphrase.
problem-no-encryption = The browser offers no encryption at this address. Open Seawall from a file or over https.
problem-storage-unavailable = The browser’s storage is full or blocked, so nothing was changed.
problem-other-columns = Most of its columns are not in the table: { $columns }. Give them the table’s headings, and add the file again.
problem-no-results = This project has no results yet. Run a job first.

## The overview and lessons

problem-not-facts = This needs a column of district names or codes, and a column of numbers such as people or costs.
problem-negative-amount = “{ $column }” is below zero in row { $row }. Correct it, or choose another column.
problem-repeated-district = “{ $name }” is matched by more than one row. Keep one row for each district.
problem-bad-lesson-code = That is not a lesson’s code. A code looks like 2BAA7: a lesson’s number, some letters, and a number.
