capability = Capability
capability-question = How ready is each district?
capability-pitch = Give Seawall a spreadsheet of districts by year. It learns from your official grades, or adds up an index if there are none, and tells you why and what to do next.

## Data

capability-example-about = An invented province of 120 districts. Its figures show how Seawall works, and say nothing about its accuracy.
capability-shape-text = One row for each district and year, any indicators that you keep, and official grades if there are some.
capability-shape-sample =
    District | Year | Grade | Shelters | Drills
    Eastmere | 2025 | BBB | 12 | 3
    Eastmere | 2026 | | 15 | 4
    Northvale | 2025 | AA | 40 |
capability-shape-hint = These rows are invented. Leave the grade empty where there is none. Gaps are fine, and so is a single year.
capability-template-file = seawall-template.xlsx
template-help =
    Fill in the first sheet, with one row for each district and year.
    Grade: the official grade, where there is one. Leave it empty elsewhere.
    The usual grades, worst first, are { $grades }. Any 2 to 10 grades of your own work too.
    A model needs about 30 graded districts. With fewer, Seawall adds up a weighted index.
    The other columns are suggested indicators. Rename, delete or add columns as you need.
    Leave a cell empty if you do not know its value. Do not type 0 for it.

## Columns

capability-ready = Ready to rate { $units } districts
capability-ready-text = { $indicators ->
    [one] 1 indicator
   *[other] { $indicators } indicators
} over { $periods ->
    [one] 1 period
   *[other] { $periods } periods
}, with { $gaps } of cells empty. { $graded } districts have an official grade to learn from.
capability-cannot-run = The districts cannot be rated yet
capability-run = Rate districts
role-unit = District
role-unit-hint = What is being rated.
role-unit-none = Choose a column
role-period = Year
role-period-hint = Or a quarter, or a date.
role-period-none = None: one row each
role-grade = Official grade
role-grade-hint = May be empty in most rows.
role-grade-none = None
role-name = Name to show
role-name-hint = If districts are given by code.
role-name-none = None
order-title = Check the grades
order-hint = The best grade belongs at the top.
order-empty = The grade column is empty.
order-reverse = Reverse
move-better = Move { $grade } up
move-worse = Move { $grade } down
capability-features = Indicators
capability-features-hint = The rating uses the columns that are ticked.

## Method and settings

recipe = Recipe
recipe-default = Default
recipe-default-about = The papers’ networks, made steadier, and blended with extra trees, an ordinal regression and each district’s earlier grades.
recipe-published = As published
recipe-published-about = An RNN autoencoder and a WAFL classifier, as the papers give them. Use it for comparison: it does poorly on real tables.
capability-run-with-settings = Rate with these settings
settings-prepare = Preparing the data
settings-autoencoder = Autoencoder, which sums up a history as a code
settings-classifier = Classifier network
settings-training = Training of both networks
setting-sparse_limit = Emptiest indicator (%)
setting-sparse_limit-help = An indicator with more gaps than this is left out.
setting-neighbors = Rows that fill a gap
setting-neighbors-help = A gap takes the mean or vote of this many similar rows.
setting-scaling = Scaling
setting-scaling-help = Ranks keep a few huge values from flattening the rest.
setting-code_size = Code size
setting-code_size-help = How many numbers sum up a history. The papers try 2 to 5.
setting-encoder_activation = Autoencoder activation
setting-encoder_activation-help = ReLU units can die and stop learning.
setting-encoder_epochs = Autoencoder epochs
setting-encoder_epochs-help = Passes over all the histories.
setting-encoder_rate = Autoencoder learning rate
setting-encoder_rate-help = The size of each step.
setting-encoder_error_limit = Autoencoder error limit
setting-encoder_error_limit-help = Stops below this squared error. 0 never stops early.
setting-layers = Hidden layers
setting-layers-help = The units in each layer, with commas between them.
setting-activation = Classifier activation
setting-activation-help = The function between layers.
setting-loss = Loss
setting-loss-help = The weighted adaptive focal loss (WAFL) favours rare grades and rows still being learnt.
setting-rho = Memory (ρ)
setting-rho-help = For adaptive losses: how much of a row’s weight carries over.
setting-gamma = Focus (γ)
setting-gamma-help = For the focal loss: how much easy rows are discounted.
setting-epochs = Classifier epochs
setting-epochs-help = Passes over the graded rows. The papers try 100 to 500.
setting-rate = Classifier learning rate
setting-rate-help = The papers try 0.001 to 0.05.
setting-error_limit = Classifier error limit
setting-error_limit-help = Stops below this cross-entropy. 0 never stops early.
setting-optimizer = Optimiser
setting-optimizer-help = How errors become changes to the weights.
setting-batch = Batch size
setting-batch-help = Rows in each step. The papers try 16, 32 and 64.

## The verdict

capability-working = Rating the districts
verdict-headline = { $low ->
    [0] None of the { $units } districts is
    [one] 1 of { $units } districts is
   *[other] { $low } of { $units } districts are
} below grade { $grade }{ $when ->
    [dated] {" "}in { $period }
    [latest] {" "}at their latest rating
   *[undated] {""}
}.
verdict-all-rated = None of these grades is official: all are the model’s.
verdict-all-official = All of these grades are official. The model’s rating stands beside each as a second opinion.
verdict-some-official = { $official } of these grades { $official ->
    [one] is
   *[other] are
} official, and { $rated } { $rated ->
    [one] is
   *[other] are
} the model’s.
verdict-too-few = Only { $units } districts are graded, which is too few to tell whether the model works. It takes about { $enough }. Treat its ratings as a rough guide.
verdict-unclear = { $scheme ->
    [year] For next year’s grades,
   *[unit] For districts with no grade,
} the model is not clearly better than the simple rule “{ $rule }”. Its lead could be luck.
verdict-no-better = { $scheme ->
    [year] For next year’s grades,
   *[unit] For districts with no grade,
} the model does no better than the simple rule “{ $rule }”.
verdict-tried = { $scheme ->
    [year] On { $rows } grades of { $years }, each year unseen,
   *[unit] On { $rows } grades of { $units } districts it had not seen,
}
verdict-exact = { $tried } the model got { $share } exactly right ({ $range })
verdict-with-low = { $exact } and found { $found } of those below { $grade } ({ $range }). “{ $rule }” gets { $rule_share } right and finds { $rule_found }.
verdict-without-low = { $exact }. “{ $rule }” gets { $rule_share } right.
rater-most-common = Most common grade
rater-same-as-last = Same as last time
capability-run-again = Rate again

## Results

tab-districts = Districts
tab-years = By year
tab-spread = By grade
tab-technical = Technical
search-units = Find a district
filter-all = All grades
filter-low = Below { $grade }
column-unit = District
column-year = Year
column-period = Period
column-grade = Grade
column-official = Official grade
column-rated = Model’s rating
column-confidence = Confidence
column-trend = Trend
column-probability = Chance of { $grade }
column-known = Indicators known
thin-data = Little data
thin-data-explained = Only { $share } of the indicators are known for this period. The rest were filled in from similar rows, so the rating is less sure than its confidence says.
no-grade = None
trend-up = Up
trend-steady = Same
trend-down = Down
ratings-explained = Confidence is the chance that an official assessment would give the model’s rating. Where a row has an official grade, the rating beside it comes from a model that saw no grade of that district. The trend is the change from the period before.
unit-history = The district’s history
every-period = Every period
chances = Chance of each grade in { $period }
chances-undated = Chance of each grade
confidence-of = { $share } confidence
made-with = Recipe: { $recipe }. Seed: { $seed }. File: { $file }.

## How reliable

by-unit = For a district with no grade
by-unit-method = The { $units } graded districts were split into groups, and each group’s grades were hidden in turn: { $rows } grades in all. With all its grades hidden, a district has no “last time” to repeat.
by-year = For next year’s grade
by-year-method = For { $years }, the model was built again from earlier years only, and then rated that year: { $rows } grades of { $units } districts.
by-year-missing = This could not be tested. It needs a graded year that has at least 10 grades in the years before it.
interval-explained = Under each figure is its 90% interval: the range to expect with other districts like these.
column-rater = Rated by
column-rows = Grades tested
measure-accuracy = Exactly right
measure-accuracy-meaning = The share that match the official grade
measure-low-recall = Low grades found
measure-low-recall-meaning = Of grades below { $grade }, the share rated below { $grade }
measure-low-precision = Low ratings confirmed
measure-low-precision-meaning = Of ratings below { $grade }, the share graded below { $grade }
measure-kappa = Agreement (kappa)
measure-kappa-meaning = 1 is perfect and 0 is chance; far misses cost more
measure-macro-f1 = Balance (macro-F1)
measure-macro-f1-meaning = 1 is perfect; a rare grade counts like a common one
measure-auc = Ranking (AUC)
measure-auc-meaning = 1 is perfect and 0.5 is chance

## Charts

chart-grades = The share below { $grade } went from { $first_share } in { $first } to { $last_share } in { $last }
chart-grades-once = { $share } of districts are below { $grade }
chart-grades-note = The solid part of a bar is official grades. The pale part is the model’s ratings.
chart-grades-point = { $official } official, { $rated } by the model
chart-history = From { $from } in { $start } to { $to } in { $end }
chart-history-same = { $to } in { $end }, as in { $start }
chart-confusion = { $share } of ratings are within one grade of the official one
chart-confusion-note = The confusion matrix. Ratings on the rising diagonal are exactly right.
chart-roc = The model tells each grade from the rest with a mean AUC of { $auc }
chart-roc-note = ROC curves for districts it had not seen. The nearer the top left corner, the better.
chart-roc-series = { $grade } ({ $auc })
chart-codes = Districts with like histories lie close together
chart-codes-note = The autoencoder’s codes for { $shown } of { $rows } rows, flattened to two directions and coloured by grade.
chart-loss = { $epochs ->
    [0] The { $network } has not started yet
   *[other] The { $network }’s error went from { $first } to { $last }
}
chart-loss-series = Training error
chart-loss-baseline = Guessing the mean
network-autoencoder = autoencoder
network-autoencoder-note = How far each rebuilt history is from the real one, as mean squared error.
network-classifier = classifier
network-classifier-note = Cross-entropy on the graded rows, without the loss’s weights.
axis-units = Districts
axis-epoch = Epoch
axis-error = Error
axis-found = Share of the grade found
axis-false-alarms = Share of other grades mistaken for it

## Files

ratings-file = { $source }-ratings.{ $extension }
sheet-districts = Districts
sheet-latest = Latest ratings
sheet-all = All ratings
