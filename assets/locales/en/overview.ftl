# The overview and a district's briefing.

overview-question = Where is the hazard high and the capability low?
overview-example = See the whole example
overview-example-text = Run all three on an invented region, and see which districts come first.
overview-headline = { $count ->
    [0] No district stands out yet.
    [1] { $names } comes first of { $units } districts.
   *[other] { $names } come first of { $units } districts.
}
overview-unranked = Left unranked for want of a figure or a match ({ $count }): { $names }.
overview-no-hazard = The hazard is not counted yet. Make a map with district boundaries, or a hazard model whose table has a column of districts.
overview-no-rating = Capability is not counted yet. Rate the districts to add it.
overview-stale = A result that this rests on is out of date. Run it again on its own page.
overview-limits = The list is only as sound as the rating and the hazard model beneath it, and their own reports say how far to trust them. It takes people to be spread evenly over a district. It shows where to look first, and is no estimate of losses.
overview-map = The districts by priority
overview-map-note = Priority, from 0 to 100. Choose a district for its briefing.
overview-chart = Districts at the upper right face most and are least ready
overview-chart-note = The number of people is not shown here.
overview-first-tenth = The first tenth of the list
overview-others = Other districts
axis-hazard = Hazard, as a share of the highest
example-towns-file = invented-people-and-costs.csv
priority-list = Priority list
column-priority = Priority
column-cost = Cost
shortlist = Shortlist
shortlist-text = { $count ->
    [0] No district’s cost fits within { $budget }.
   *[other] { $spent } of { $budget } pays for { $count } of them: { $names }.
} It goes down the list, and takes each district that still fits.
grade-official = { $grade } (official)
grade-predicted = { $grade } (model’s rating)
grade-of-index = { $grade } (index)

## The rule

rule-title = The rule
rule-in-words = The priority combines: { $factors }.
rule-explained = Each factor is taken as a share of the highest district’s, and the priority is 100 times their weighted geometric mean. So a district must be high on all of them to come first. The hazard is the expected number of events for each km², or for each place. The people exposed are its people, times the share of its ground or places in the two highest classes. The capability gap is how far its grade or score lies below the top of the scale.
factor-hazard = Hazard
factor-exposed = People exposed
factor-people = People
factor-gap = Capability gap
factor-weighted = { $name } (weight { $weight })
weight-of = Weight: { $name }
weight-range = Type a number from 0 to 10.
hazard-source = Take the hazard from
hazard-source-map = The map
hazard-source-table = The table of places
modelled-hazard = The hazard that was modelled
modelled-hazard-hint = Chooses the plans in a briefing.
facts-title = People and costs
facts-hint = Optional: a row for each district, with its name or code, its people, and the cost of its works.
facts-drop = Drop a table of people and costs
people-column = Column of people
cost-column = Column of costs
budget = Budget
budget-hint = In the same unit as the costs.
budget-range = Type a number above zero, or leave this empty.
no-column = None

## Matching

side-hazard = The hazard’s districts
side-facts = The table of people and costs
matched-by-code = { $source }: matched by the code in “{ $column }”.
unmatched-title = Names that did not match ({ $count })
unmatched-hint = These are left out until you say which district each one is. A name that several districts share is never guessed.
unmatched-more = { $count } more are not shown. Correct the names in the files, or give both a column of codes.
column-why = Why
doubt-unknown = No district has this name.
doubt-shared = The name is not unique, or the codes differ.
match-for = The district for { $name }

## A briefing

briefing-title = Briefing: { $name }
briefing-headline = Number { $rank } of { $units } on the priority list, with a priority of { $score } out of 100.{ $is_shortlisted ->
    [1] {" "}It is on the shortlist.
   *[other] {""}
}
briefing-unranked = It has no place on the priority list, because a figure is missing.
briefing-grade = Grade and trend
briefing-weakest = Weakest areas
briefing-steps = Next steps
briefing-exposure = Exposure
briefing-plans = Plans for its main hazards
briefing-no-rating = It has not been rated.
briefing-none-found = None were found.
briefing-no-hazard = No hazard result covers it.
briefing-no-plans = No past event names this district. Say which hazard was modelled, under the overview’s rule, to see plans.
briefing-score = { $name } scores { $score } out of 10.
briefing-lowers = { $name }. This lowers its rating by { $grades } of a grade.
briefing-way = To reach { $goal }: { $changes }.
briefing-hazard = { $hazard }{ $count ->
    [0] {""}
    [1] {" "}(1 past event here)
   *[other] {" "}({ $count } past events here)
}: { $plans }.
briefing-foot = Ratings, steps and hazards are estimates from associations in the data. The bundled plan templates are model-written, and need local review.
exposure-ground = { $share } of its { $area } km² is in the two highest classes of hazard. Recorded events: { $events }.
exposure-places = { $share } of its { $places } places are in the two highest classes of hazard. Recorded events: { $events }.
exposure-people = About { $exposed } of its { $people } people live there, if they are spread evenly.
save-briefing = Save this briefing
save-briefings = Save { $count } briefings
briefing-file = seawall-briefing-{ $name }.html
briefings-file = seawall-briefings.html
