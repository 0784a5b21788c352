## The index: setting it up

approach-title = How to rate
approach-model = Learn from the official grades
approach-model-about = A model, tested on grades that it has not seen. It needs about { $enough } graded districts.
approach-index = Add up a weighted index
approach-index-about = A score from 0 to 10 that anyone can check by hand. It needs no grades.
index-ready = Ready to score { $units } districts
index-not-ready = One more step
index-ready-text = { $indicators ->
    [one] 1 indicator
   *[other] { $indicators } indicators
} over { $periods ->
    [one] 1 period
   *[other] { $periods } periods
}, with { $gaps } of cells empty. Check each direction below, then go on.
directions-title = Which way is better?
directions-hint = One wrong direction can turn the ranking upside down. Give indicators the same dimension to weigh them as a group. The buttons set all that are shown, apart from totals and administrative columns.
changeable-title = What can be changed
changeable-hint = “What next” suggests only indicators that have a direction and are ticked. Neither changes a rating.
index-preview = Does this look right? Best: { $best }. Worst: { $worst }.
search-indicators = Find an indicator
all-higher = All: higher is better
all-lower = All: lower is better
all-changeable = All changeable
leave-out = Leave out
leave-out-rest = Leave out the rest
direction-none = Choose
choice-higher-is-better = Higher is better
choice-lower-is-better = Lower is better
column-indicator = Indicator
column-direction = Direction
column-changeable = Changeable
column-dimension = Dimension
column-per-head = Per 1,000 people
column-scores-0 = Scores 0 at
column-scores-10 = Scores 10 at
per-head-name = { $name } per 1,000 people
hint-total = Looks like a total of other columns, which would count twice.
hint-administrative = Looks administrative, and not a measure of readiness.
hint-raw-count = Looks like a raw count, which favours large districts. Choose a population column to use it per head.
weights-and-scale = Weights and scale
weighting = Weights
choice-equal-weights = Equal
choice-ahp = Pairwise judgements (AHP)
choice-entropy = Entropy
choice-critic = CRITIC
about-equal-weights = Every dimension counts the same, and so does every indicator within one.
about-ahp = You say how much more each dimension matters than each other.
about-entropy = Indicators on which a few districts stand out count for more.
about-critic = Indicators that vary much, and unlike the others, count for more.
too-many-to-judge = { $count } dimensions are too many to judge in pairs, so they weigh the same. Group the indicators into at most { $most }.
population = Population column
population-hint = Lets you use counts per 1,000 people.
goalposts-confirm = I have checked the goalposts: give grades from CCC to AAA
goalposts-hint = Goalposts are the values that score 0 and 10. Without them, the table’s own worst and best are used, so there are ranks but no grades. The template’s goalposts are illustrative and model-written, and no standard.
dimension-recognition = Recognition
dimension-engineering = Engineering defence
dimension-relief = Relief
dimension-resources = Resources
dimension-behaviour = Public behaviour
dimension-control = Social control
dimension-other = Other
form-title = No table? Score one district
form-hint = Fill in what you know, and leave the rest empty. The goalposts are illustrative and model-written: change them to your own standards.
form-empty = The score appears with the first value.
form-score = Score: { $score } of 10
form-known = From { $known } of { $all } indicators.
ahp-needs-page = AHP weights need judgements, which are made in the page

## The index: results

index-headline = { $names } { $count ->
    [one] scores
   *[other] score
} lowest of { $units } districts.
index-headline-tied = { $count } of { $units } districts share the lowest score.
index-few = With only { $units } districts, each one shifts the scale of the others. Treat the order as a rough guide.
index-basis-relative = An index of { $indicators } indicators. Weights: { $weights }. It compares these districts with each other, and does not say whether any is ready enough.
index-basis-goalposts = An index of { $indicators } indicators against your goalposts, at each district’s latest period. Weights: { $weights }. These are not official grades.
index-unsteady = The order depends heavily on the weights. Read the ranges, and not single ranks.
index-disagrees = The index often disagrees with the official grades. Check the directions.
index-thin = { $count ->
    [one] 1 district has
   *[other] { $count } districts have
} less than half of the indicators, by weight.
index-steadiness = Under other weights
index-steadiness-text = { $places ->
    [1] A typical district keeps its rank.
   *[other] A typical district’s rank ranges over { $places } of the { $units } places.
}
index-check = Against the official grades
index-check-text = Of two rows with different grades, the index puts the better one first { $share } of the time, where 50% is chance.{ $few ->
    [1] {" "}With only { $units } graded districts, that is a rough check.
   *[0] {""}
}
index-explained = Rank 1 is the best in its period. Under it are the best and worst ranks with equal, entropy and CRITIC weights, and with your weights each halved to doubled at random.
index-known = { $share } of the indicators are known, by weight.
index-recipe = How the score is made
index-recipe-hint = Each indicator is scored from 0 to 10 on a straight line between these two values, the same in every year. The score is their weighted mean. Where one is missing, the others share its weight.
tab-index-weights = Weights
column-rank = Rank
column-best-rank = Best rank under other weights
column-worst-rank = Worst rank under other weights
column-index-grade = Index grade
sheet-scores-index = Scores
chart-profile = Weakest: { $name }
axis-score = Score from 0 to 10

## Why

tab-why = Why
link-why = Why?
link-next = What next?
why-unit = Why one district is rated as it is
why-hint = SHAP values of the final model at the latest period. Each bar is an indicator’s whole history, shown with its latest value. This model has seen the official grades, so it can differ from the second opinion in the table.
why-all = Reasons across all districts
why-all-hint = The table is large, so this takes a while.
explain-all = Explain all districts
explaining-all = Explaining all districts
export-reasons = Export the reasons
reasons-file = { $source }-reasons.xlsx
last-grade = Last official grade
grade-scale = The expected grade runs from 0 for { $worst } to { $top } for { $best }.
chart-waterfall = From a typical { $base } to an expected grade of { $value }
raises-grade = Raises the grade
lowers-grade = Lowers it
column-expected-grade = Expected grade
column-typical = Typical grade
chart-ranking = “{ $name }” moves the ratings most
chart-ranking-note = The mean size of each SHAP value, over all districts.
axis-grades-moved = Grades moved
chart-beeswarm = How high and low values move each district
chart-beeswarm-note = A dot is a district. To the right of 0, the indicator raises its grade.
value-low = Low value
value-middle = Middle or unknown
value-high = High value
chart-code = What each dimension of the code is made of
chart-code-note = The mean size of each SHAP value, over a sample of districts.
chart-memory = How long each dimension remembers
chart-memory-note = The weight of each dimension (columns) on each one a period later (rows). Near 1 on the diagonal is a long memory.
axis-code-dimension = Dimension of the code
code-dimension = Dimension { $number }
sheet-code = Code
sheet-memory = Memory

## What next

tab-next = What next
associations = These are associations in your data, and no proof of cause. Moving an indicator moves the rating, but may not make a district safer.
goal-grade = grade { $grade }
goal-score = a score of { $score }
ways-title = Smallest steps to { $goal }
ways-top = There is no higher step for this district
ways-hint = Each way is enough alone, and asks for nothing that one of the 30 most similar districts has not reached.
ways-none = No mix of up to 8 changes gets there within what similar districts have reached.
ways-unmarked = First say which indicators your office can change, and which way is better.
ways-mark = Mark indicators
way = Way { $number }
way-try = Try way { $number }
way-change = { $name }: from { $from } to { $to }
what-if-title = What if
what-if-hint = Each slider changes the latest period only.
what-if-reset = Put all back
what-if-grade = The final model’s rating:
what-if-score = Score { $score }, rank { $rank }
value-was = { $value } (was { $was })

## Doubtful grades

tab-doubts = Doubts
sheet-doubts = Doubtful grades
doubts-title = { $count ->
    [0] None of the { $graded } official grades stands out as doubtful
    [one] 1 of { $graded } official grades deserves a second look
   *[other] { $count } of { $graded } official grades deserve a second look
}
doubts-hint = A grade is listed if the network could not learn it, and a model that never saw it is off by about a grade or more. It may be a slip, or the assessors knew something that the table lacks.
column-miss = The official grade looks
doubt-low = { $grades } grades too low
doubt-high = { $grades } grades too high
column-row-kind = Kind
row-kind-anomalous = Anomalous
row-kind-difficult = Difficult
row-kinds-hint = An anomalous row’s error had settled by the end of training. A difficult row’s was still moving.

## A new year

tab-new-year = New year
new-year-title = Rate a new file without training again
new-year-hint = It needs the same column names. Each district keeps its earlier years.
new-year-moved = { $down } down, { $up } up, { $same } the same
new-year-about = From { $file }. “Before” is the official grade, or else the model’s. { $outside ->
    [0] No value lies outside what the model has seen.
    [one] 1 district has values outside what the model has seen, so its rating is less sure.
   *[other] { $outside } districts have values outside what the model has seen, so their ratings are less sure.
}
column-before = Before
column-moved = Change
column-outside = Outside the range seen
moved-new = New district
moved-up = Up { $steps }
moved-down = Down { $steps }
export-new-year = Export this list
new-year-file = seawall-new-year.xlsx

## The papers' comparisons

papers-title = The papers’ comparisons, on your table
papers-hint = Each method learns from some districts and is tested on the rest. Figures are means over { $seeds } splits, with their standard deviation. A lead smaller than that may be luck.
split = Learn : test
papers-start = Run the comparisons
search-start = Search the settings
papers-losses = Losses
papers-losses-hint = The network alone, without the rest of the blend.
papers-pairs = Features and classifiers
papers-pairs-hint = Each classifier on each way of summing up a history.
papers-neighbors = Neighbour test
papers-neighbors-hint = The share of a district’s nearest districts that have its grade, by dynamic time warping of their histories.
papers-search = Settings search
papers-search-hint = The present network, and 20 drawn from the published ranges, on 3 splits. The winner was picked on these splits, so its figures flatter it.
column-contender = Method
column-features = Features
nearest-units = Nearest { $count }
features-code = RNN code
features-latest = Latest period
features-components = 3 principal components
features-common = 3 common principal components
contender-network = Network
contender-tree = CART tree, depth 2
search-name = Layers { $layers }, { $activation }, code { $code }
search-detail = { $optimizer } at { $rate }, { $epochs } epochs, batch { $batch }, ρ { $rho }
use-method = Use { $method }
figure-accuracy = Accuracy
figure-precision = Precision
figure-recall = Recall
figure-f1 = F1
figure-auc = AUC
figure-low = Low found
