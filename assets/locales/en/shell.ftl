# Words that no one job owns.

## Lists and values

quoted = “{ $text }”
list-separator = {", "}
clause-separator = {"; "}
list-end = { $first } and { $last }
list-more = { $count } more
range = { $low } to { $high }
name-value = { $name }: { $value }
undefined = undefined
row-count = { $count ->
    [one] 1 row
   *[other] { $count } rows
}

## The frame

skip-to-content = Skip to the content
main-navigation = Main
overview = Overview
project = Project
project-own = My data
project-example = Example region
invented-data = Invented data
language = Language
language-name = English
date-locale = en-GB
manual = Manual
manual-pages = Pages of the manual
theme = Colours
theme-system = As the system
theme-light = Light
theme-dark = Dark
offline = Works offline. Your data stays on this computer.
steps = Steps

## The first screen

home-title = Know how ready you are before the storm
home-lead = Seawall is a disaster-preparedness workbench in a single file. There is nothing to install, and it needs no network.
home-your-work = Your work on { $file }
home-not-run = The file is loaded, and has no result yet.
home-continue = Continue
try-example = Try the example
use-my-file = Use my file
promise-private = Private
promise-private-text = Your browser forbids this page to use the network, so your data cannot leave it.
promise-honest = Tested on your data
promise-honest-text = Every result says how often the model was right on data it had not seen.
promise-kept = Saved as you work
promise-kept-text = Keep your work in the browser, under a passphrase if you like, or carry it as one file.

## Saving

saving = Saving…
saved = Saved { $time }
not-saved = Not saved
storage-warning = Your work is not being saved
storage-failed = The browser’s storage is full or blocked. You can go on working. Save the project to a file before you close this page.
storage-conflict = Another tab has changed or deleted this project, and Seawall will not overwrite it. Keep this tab’s work as a new project or in a file, or reload to see the other tab’s.

## Work in progress

working = Working
cancel = Cancel
cancelled = Cancelled
dismiss = Dismiss
there-is-a-problem = There is a problem
stage-reading = Reading the file
stage-filling = Filling gaps from similar rows
stage-encoding = Summarising each district’s history
stage-resampling = Preparing and resampling the rows
stage-training = Training, and testing on rows held back
stage-checking = Measuring how reliable the result is
stage-fitting = Training the final model
stage-explaining = Working out the reasons
stage-scoring = Scoring the places
seconds-left = { $count ->
    [one] About 1 second left
   *[other] About { $count } seconds left
}
minutes-left = About { $count } minutes left

## Files

choose-file = Choose a file
download-file = Download
download-template = Excel template
export-excel = Export to Excel
export-csv = Export to CSV
preview = The first rows
row = Row
sheet = Sheet
as-panel = Make one row for each district and year
header-row = Header row
last-row = Last row
not-a-row-number = Type a row number, or leave this empty for Seawall to find the row.
kind-number = Number
kind-category = Category
kind-text = Text
kind-date = Date
a-question = One thing to settle
answer-first = Answer the question above, and the work can go on.
answer-decimal-point = The decimal mark is a point (1,234.5)
answer-decimal-comma = The decimal mark is a comma (1.234,5)
answer-day-first = The day comes first (31/12)
answer-month-first = The month comes first (12/31)
no-notes = Nothing was dropped, filled or changed.

## Tables and charts

previous = Previous
next = Next
rows-shown = { $first } to { $last } of { $rows }
no-rows = Nothing matches.
show-table = Show as a table
show-chart = Show as a chart
save-png = Save PNG
save-svg = Save SVG
chart-file = seawall-chart.{ $extension }
chart-series = Series
chart-detail = Detail

## Editing

undo = Undo
edit = Edit
delete = Delete
remove = Remove
import = Import
print = Print
remove-item = Remove { $name }
saved-item = Saved “{ $name }”
deleted-item = Deleted “{ $name }”
imported = Imported { $file }
not-a-number = Type a number.
count-of = { $count } of { $total }
label-with-unit = { $label } ({ $unit })

## Pairwise judgements

judgements-title = Pairwise judgements
judgement-of = { $item } against { $other }
judgements-consistent = The consistency ratio is { $ratio }. Up to 0.10, the judgements agree with each other well enough.
judgements-inconsistent = The judgements contradict each other: the consistency ratio is { $ratio }, above 0.10
judgements-worst = The one that fits worst is “{ $item }” against “{ $other }”, at { $times }. Your other judgements imply about { $implied }.
column-weight = Weight

## Settings

allowed-whole = a whole number from { $low } to { $high }
allowed-decimal = a number from { $low } to { $high }
allowed-list = up to { $most } whole numbers from 1 to { $largest }, with commas between them
allowed-choice = one of { $names }
unknown-setting = there is no setting “{ $key }”; the settings are { $keys }
reset-settings = Reset the settings
choice-rank = By rank
choice-min-max = Min-max
choice-relu = ReLU
choice-tanh = tanh
choice-sigmoid = Sigmoid
choice-adam = Adam
choice-sgd = SGD
choice-adagrad = AdaGrad
choice-rmsprop = RMSProp
choice-wafl = WAFL
choice-cross-entropy = Cross-entropy
choice-weighted = Weighted cross-entropy
choice-focal = Focal
choice-adaptive-focal = Adaptive focal
choice-auto = Automatic
choice-yes = Yes
choice-no = No

## The steps that every question shares

unknown = unknown
row-number = Row { $row }
step-data = Data
step-columns = Columns
step-results = Results
drop-title = Drop your spreadsheet here
drop-hint = Excel or CSV. It is read on this computer and sent nowhere.
present-file-about = This is the file in use. If you load another, your results stay until you run again.
shape-title = What the table needs
left-out = Left out: { $columns }.
roles-title = Check the main columns
roles-hint = Seawall has guessed these. Change any that is wrong.
preview-title = { $file }: { $rows } rows and { $columns } columns
column-use = Column
column-kind = Kind
column-values = Values
column-gaps = Gaps
column-remark = Remark
no-gaps = None
gaps = { $count } ({ $share })
caution-unusable = Dates, names and free text cannot be used
caution-looks-like-id = Looks like a code or a position
caution-gives-away-answer = Gives the answer away
method-title = Method and settings
setting-seed = Seed
setting-seed-help = The same data, settings and seed give the same result.
verdict = Verdict
rater-model = Model
stale-title = These results are out of date
stale-text = They come from { $file }, and the file, columns or settings have changed since.
undo-changes = Undo the changes
tab-reliability = How reliable
tab-notes = Data notes ({ $count })
notes-title = What was dropped, filled or changed
filter-grade = Show
column-name = Name
column-measure = Measure
column-test = Test
column-value = Value
column-low = 90% interval, from
column-high = 90% interval, to
chart-chance = Chance
axis-code = Direction { $number }
sheet-help = How to fill this in
sheet-reliability = Reliability
sheet-notes = Notes
