# Saved reports, and the workbook of all results.

save-report = Save a report
report-file = seawall-{ $job }-report.html
report-byline = { $source } · Made with Seawall on { $date }
report-invented = Invented data: the example region
report-more-rows = These are the first { $shown } of { $rows }. The Excel export has them all.
report-notes = Data notes
report-method = Method
report-settings = Settings
report-limits = Limits

## Capability

report-worst-first = The districts, weakest first
report-rank-range = Rank under other weights
report-lowest = The { $count } lowest scores
report-capability-method =
    Gaps are filled from similar rows, and the indicators are scaled. A recurrent autoencoder sums up each district’s history, and classifiers learn the official grades from it and from the indicators. The network among them is trained with the loss named below; WAFL, the weighted adaptive focal loss, gives more weight to rare grades and less to rows that look wrongly graded.
    Every reliability figure comes from grades that were held back, by district or by year, and stands beside simple rules tested on the same grades.
report-capability-limits =
    The model learns how grades were given in this table, and repeats any bias in them.
    A rating is an estimate, and does not replace an official grade.
    With fewer than about 30 graded districts, luck alone moves the figures a long way.
    The model finds associations. It cannot show that changing an indicator would change a district’s readiness.
report-index-method =
    Each indicator is scored from 0 to 10 between the two values in the table of weights. A district’s score is the weighted mean of the indicators that it has.
    The weights are then varied at random, to show how far each rank depends on them.
report-index-limits =
    The index reflects the indicators, directions and weights that were chosen. Nothing is learned from outcomes.
    Without goalposts, a score only compares a district with the others in this table.
    A district with many gaps is scored on the few indicators that it has.

## Hazards and maps

report-riskiest = The riskiest places
report-had-event = Had an event
report-alarms = With an alarm above { $threshold }, the tests caught { $caught } of { $events } events, at the cost of { $wrong } false alarms.
report-hazard-method =
    The places are split into folds before anything else is done. Within each training fold, gaps are filled, factors are scaled, the rows are resampled if a sampler is chosen, and the classifiers are fitted.
    Every figure comes from places that the model had not seen. Where there are groups or coordinates, whole groups or areas are held back.
report-hazard-limits =
    A probability describes places and periods like those in the table. It is no forecast of when an event will come.
    Events that were never recorded count as none, which lowers the risk where few people look.
    With fewer than about 30 events, luck alone moves the figures a long way.
    The factors that matter to the model need not be causes.
report-map-key = Dots are recorded events. Hatched ground was not surveyed, so its class is extrapolated.
report-map-method =
    The layers are brought onto one grid. A model learns from the cells with events and a sample of the other surveyed cells, and then scores every cell.
    It is tested on whole areas that it had not seen, and the table of classes counts each event by that test.
report-map-limits =
    The map shows where events have been likely, and not when or how large the next will be.
    It is no finer than its grids, and does not replace a survey of a site.
    Events that the inventory missed count as none. Cells with no data are blank, which does not mean safe.

## Plans

report-event = The event
report-fact = Fact
report-place = Place
report-damage = Damage report
report-ranking = Ranked plans
report-best-plans = The plans that fit best
report-plan = Plan
report-section = Section
report-evidence = Evidence
report-why = Why
report-plans-source = { $events } past events and { $plans } own plans
report-not-evaluated = The ranking has not been tested on these past events.
report-plans-method =
    The event is compared with each past event, fact by fact, through an ontology of hazards, weather, damage and regions. Plans score by how well they served in the most similar events.
    Where past events are few, a plan’s hazards, warning level and triggers count for more.
report-plans-limits =
    The ranking advises a decision, and does not make it.
    The bundled ontology and plan templates are model-written, and need local review before use.
    A plan that no similar event used can score only by its tags.
