hazard = Hazards
hazard-question = Where is a hazard likely?
hazard-pitch = Give Seawall a table of places, a few of which had a landslide, flood or fire. It finds what sets those apart, tests itself where it has not looked, and scores new places.

## Data

hazard-example-about = 2,400 invented sites. They show how Seawall works, and say nothing about its accuracy.
hazard-shape-text = One row for each place, a column that says whether the event happened, and the factors that you know.
hazard-shape-sample =
    Site | Landslide | Rock | Slope | Rain
    S01 | No | granite | 8 | 1100
    S02 | Yes | shale | 34 | 1650
    S03 | No | shale | 12 |
hazard-shape-hint = These rows are invented. Include places where nothing happened. Coordinates add a map and a stricter test.
hazard-template-file = seawall-places-template.xlsx
hazard-template-help =
    Fill in the first sheet, with one row for each place.
    Landslide: Yes where the event happened, and No where it did not. Rename it for another hazard.
    Include plenty of places where nothing happened, in about their true share.
    X and Y may be in any units, or longitude and latitude. Delete both if you have none.
    The other columns are suggested factors. Rename, delete or add columns as you need.
    Results become trustworthy from about 30 events.

## Columns

hazard-ready = Ready to model { $sites } places
hazard-ready-text = { $events } of them ({ $rate }) had an event. There { $factors ->
    [one] is 1 factor
   *[other] are { $factors } factors
} to learn from.
hazard-slow = { $text } The chosen method compares every row with every other, and may take about { $minutes } minutes.
hazard-cannot-run = The model cannot be built yet
hazard-run = Build the model
hazard-run-again = Build it again
hazard-run-with-settings = Build with these settings
hazard-working = Building the model
hazard-features = Factors
hazard-features-hint = The model learns from the columns that are ticked. Untick any that is only known after an event.
role-label = Event column
role-label-hint = Says whether it happened.
role-label-none = Choose a column
role-group = Group
role-group-hint = Such as the fire or storm.
role-group-none = None
role-x = X or longitude
role-x-hint = For the map and the test.
role-x-none = None
role-y = Y or latitude
role-y-hint = In the same units as X.
role-y-none = None
role-place = Name of the place
role-place-hint = Only for showing.
role-place-none = None
positive-title = Check which value is the event
positive-hint = Every other value counts as no event.
positive-empty = Choose the event column first. It should have only a few different values.
no-event = no event
an-event = Event

## Method and settings

hazard-method-intro = The automatic model blends unlike classifiers and needs no sampler. Use the Compare tab to see whether another choice does better on your data.
settings-model = Model
settings-resampling = Resampling, done inside each fold
settings-testing = Testing and alarms
setting-classifier = Classifier
setting-classifier-help = What learns the pattern.
setting-select_features = Feature selection
setting-select_features-help = Keeps the factors that two of three simple models vote for.
setting-sampler = Sampler
setting-sampler-help = Evens out the classes in the training rows.
setting-ratio = Balance
setting-ratio-help = Rare rows for each common one. 1 makes them equal.
setting-enn_by_majority = ENN by majority
setting-enn_by_majority-help = Drops a row only if most of its neighbours disagree, not any.
setting-scheme = Way of testing
setting-scheme-help = Automatic tries groups and areas, and reports the harder first.
setting-calibrate = Calibrate
setting-calibrate-help = Without this, scores rank places but are not probabilities.
setting-miss_cost = Cost of a miss
setting-miss_cost-help = In false alarms. 0 sets the threshold for the best F1.
choice-spatial = Spatial blocks
choice-grouped = By group
choice-stratified = Stratified folds
choice-hold-out = Five 30% hold-outs
choice-none = No resampling
choice-class-weights = Class weights
choice-random-under = Random undersampling
choice-random-over = Random oversampling
choice-cluster-centroids = Cluster centroids
choice-near-miss-1 = NearMiss-1
choice-near-miss-2 = NearMiss-2
choice-near-miss-3 = NearMiss-3
choice-tomek = Tomek links
choice-one-sided = One-sided selection
choice-enn = ENN
choice-neighbourhood-cleaning = Neighbourhood cleaning
choice-instance-hardness = Instance hardness
choice-smote = SMOTE
choice-borderline-smote = Borderline-SMOTE
choice-adasyn = ADASYN
choice-smote-tomek = SMOTE + Tomek
choice-smote-enn = SMOTE + ENN
choice-tree = Decision tree
choice-random-forest = Random forest
choice-extra-trees = Extra trees
choice-adaboost = AdaBoost
choice-gradient-boosting = Gradient boosting
choice-logistic = Logistic
choice-lasso-logistic = Lasso logistic
choice-spline-logistic = Spline logistic
choice-svm = SVM (RBF)
choice-linear-svm = Linear SVM
choice-knn = Nearest neighbours
choice-naive-bayes = Naive Bayes
choice-mlp = Neural network (MLP)
choice-cnn = 1-D CNN
choice-gru = GRU
choice-balanced-forest = Balanced forest
choice-rusboost = RUSBoost
choice-easy-ensemble = EasyEnsemble
choice-under-bagging = Under-bagging
choice-smooth-extra-trees = Smooth extra trees
choice-gentle-boosting = Gentle boosting
choice-deep-boosting = Deep boosting

## The verdict

hazard-headline = The riskiest tenth of places held { $tenths ->
    [0] almost none of the
    [10] nearly all the
   *[other] { $tenths } in 10
} events.
hazard-basis = { $events } of { $sites } places ({ $rate }) had an event. Each was scored by a model that had not seen it{ $tests ->
    [one] .
   *[other] , and the harder of two tests is given first.
}
hazard-too-few = There are only { $events } events, which is too few to tell how well the model works. It takes about { $enough }. Treat its scores as a rough guide.
hazard-near-chance = The model is little better than chance. These factors say little about where the event happens, so do not plan on its scores.
hazard-evidence = The riskiest tenth held { $top } of the events ({ $top_range }), where chance gives 10%. The AUC was { $auc } ({ $auc_range }), where chance gives 0.50.
scheme-spatial = Tested in unseen areas
scheme-spatial-method = The map was cut into { $blocks } blocks, which were held back in { $folds } turns.
scheme-grouped = Tested by “{ $group }”
scheme-grouped-method = The rows were validated by “{ $group }”: its { $blocks } groups were held back whole, in { $folds } turns.
scheme-stratified = Tested on random rows
scheme-stratified-method = The rows were dealt into { $folds } folds with equal shares of events, and each was held back in turn.
scheme-hold-out = Tested on random hold-outs
scheme-hold-out-method = A random 30% of the rows were held back, { $folds } times over.

## Places

tab-places = Places
tab-alarms = Alarms
tab-factors = What matters
tab-new-places = New places
tab-compare = Compare
tab-resampling = Resampling
search-places = Find a place
places-all = All places
places-events = Events
places-alarms = Alarms
places-missed = Missed events
column-place = Place
column-risk = Probability
column-risk-class = Class
column-alarm = Alarm
column-event = Event
risk-class = { $class ->
    [0] Very low
    [1] Low
    [2] Moderate
    [3] High
   *[4] Very high
}
risks-explained = A training place’s probability comes from a model that had not seen it. It holds where events are as common as in this table. The classes, from very low up, hold 70, 16, 8, 4 and 2% of the training places.
why-title = Why a place scored as it did
why-place = Why { $place }?
raises-risk = Raises the risk
lowers-risk = Lowers it
other-factors = { $count } other factors
curves-title = How the risk changes along each factor
curves-hint = Each curve sets one factor and leaves the others as they are. It shows what goes with events, which need not be what causes them.

## Alarms

threshold = Raise an alarm above
alarms-summary = This threshold catches { $caught } of { $events } events, with { $false_alarms ->
    [one] 1 false alarm
   *[other] { $false_alarms } false alarms
}.
alarms-hint = Counted on places that the model had not seen. Your threshold is used in the tables and exports.
alarms-caught = events caught
alarms-missed = events missed
alarms-false = false alarms
alarms-quiet = rightly left alone
fewer-misses = Fewer misses
fewer-false-alarms = Fewer false alarms
threshold-reset = Use Seawall’s threshold
threshold-by-f1 = { $threshold } best balances misses and false alarms (F1).
threshold-by-cost = { $threshold } follows from a miss costing { $cost } false alarms.
threshold-raw = The scores are not calibrated, so it is 50%.
threshold-used = An alarm is raised above a probability of { $threshold }.

## How reliable

hazard-reliability = The model beside chance
hazard-intervals = Each figure is the mean over the turns, with its 90% interval beneath. A turn’s own rows had no part in its model, calibration or threshold.
the-model = The model
the-model-members = It is made of: { $members }.
the-model-steps = Sampler: { $sampler }. Seed: { $seed }. File: { $file }.
metric-top-tenth = Events in the riskiest tenth
metric-auc = Ranking (AUC)
metric-average-precision = Average precision
metric-recall = Events caught (recall)
metric-precision = Alarms that were right (precision)
metric-f1 = F1
metric-g-mean = G-mean
metric-kappa = Agreement (kappa)
metric-brier = Brier score
short-top-tenth = Top tenth
short-auc = AUC
short-average-precision = AP
short-recall = Recall
short-precision = Precision
short-f1 = F1
short-g-mean = G-mean
short-kappa = Kappa
short-brier = Brier
meaning-top-tenth = The share of events in the tenth of places that scored highest
meaning-auc = How often a place with an event outscores one without
meaning-average-precision = How often alarms are right, averaged over all thresholds
meaning-recall = The share of events that raised an alarm
meaning-precision = The share of alarms that had an event
meaning-f1 = Balances the two above; 1 is perfect
meaning-g-mean = Balances events caught and quiet places left alone
meaning-kappa = How far alarms match events, beyond chance
meaning-brier = The squared error of the probabilities; lower is better

## New places

score-title = Drop a table of places to score
score-hint = It needs the columns { $columns }, in any order.
scored-title = { $alarms } of { $rows } places in { $file } { $alarms ->
    [one] raises
   *[other] raise
} an alarm
scores-excel = Scores to Excel
scores-csv = Scores to CSV

## Compare

compare-title = Choose what to compare
compare-hint = Every sampler is tried with every classifier on the same folds. Resampling sees only the training rows of each fold.
samplers = Samplers
classifiers = Classifiers
choose-all = All
choose-none = None
choose-all-of = All { $list }
choose-none-of = None of the { $list }
compare-start = Compare { $count ->
    [one] 1 combination
   *[other] { $count } combinations
}
comparing = Comparing
leaderboard = Leaderboard
leaderboard-hint = Each figure is the mean over the folds, with its standard deviation beneath. AP is average precision. The best of many tries owes something to luck, so expect a little less of it on new data.
rank-by = Rank by
column-method = Classifier and sampler
use-this = Use
in-use = In use
trial-failed = { $classifier } with { $sampler } failed. { $reason }
ranks-classifiers = Which classifier ranks best?
ranks-samplers = Which sampler ranks best?
ranks-too-few = Ranking needs at least two of them that ran under the same conditions.
friedman-no-difference = The Friedman test finds no clear difference over { $blocks } rounds (p { $p }).
friedman-no-pair = The Friedman test finds that they differ over { $blocks } rounds (p { $p }), but { $best }, the best, is not clearly ahead of any one.
friedman-difference = The Friedman test finds that they differ over { $blocks } rounds (p { $p }). { $best } ranks best, clearly ahead of { $behind }.

## Resampling

resampling-title = What a sampler removes and makes
resampling-hint = This resamples the whole table, to look at. A model must never be tested on rows resampled this way, so Seawall resamples inside each fold.
resampling-show = Show
resampled-excel = Resampled table to Excel
resampled-csv = Resampled table to CSV
count-class = Class
count-before = Before
count-added = Added
count-removed = Removed
count-after = After
change-kept = kept
change-removed = removed
change-made = made

## Charts

chart-map = The high and very high classes, 6% of the places, hold { $share } of the events
chart-map-note = Each place’s class, with a ring where an event happened. Up to { $most } places of each class are drawn.
chart-importance = { $factor } matters most
chart-importance-note = How far each factor moves the probability, as the mean size of its SHAP value over a sample of places with and without events.
chart-factor = { $factor }: the risk is highest at { $value }
chart-reasons = Its factors take it from a typical { $base } to { $value }
chart-reasons-note = SHAP values of the final model. That model has seen this place, so its figure differs from the table’s.
chart-hazard-roc = Events outscore quiet places with an AUC of { $auc }
chart-hazard-roc-note = The ROC curve. The nearer the top left corner, the better.
chart-precision = Average precision is { $figure }, where chance gives { $rate }
chart-precision-note = The precision-recall curve. Catching more events makes more alarms false.
chart-calibration = The model expected events at { $said } of places, and { $seen } had one
chart-calibration-note = The calibration curve. On the dashed line, probabilities are exactly right.
chart-perfect = Exactly right
chart-heat = { $classifier } with { $sampler } does best
chart-heat-note = { $metric }. A stronger colour is better. A dash marks a combination that failed.
chart-ranks-note = { $result } Each bar is one critical difference ({ $difference }) long, so methods whose bars do not overlap differ. The rounds share data, so read this as exploratory.
chart-before = Before: { $rows } rows, of which { $removed } are removed
chart-after = After: { $rows } rows, of which { $made } are new
chart-resampling-note = A sample of each kind of row, flattened to two directions.
axis-quiet-flagged = Share of quiet places with an alarm
axis-events-caught = Share of events caught
axis-alarms-right = Share of alarms that were right
axis-had-event = Share that had an event
axis-influence = Influence (percentage points)
axis-points = Percentage points
axis-mean-risk = Mean probability
axis-rank = Mean rank (1 is best)

## Files

risks-file = { $source }-risks.{ $extension }
resampled-file = { $source }-{ $sampler }.{ $extension }
sheet-places = Places
sheet-resampled = Resampled
column-origin = Origin
column-source-row = From row
origin-original = original
origin-made = made
