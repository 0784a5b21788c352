# The Plans page.

plans = Plans
plans-question = Which plan fits this event?
plans-pitch = Describe what is coming, and get the plans that served events like it. It works before you have recorded a single event.
describe-my-event = Describe my event
plans-work = plans
plans-work-text = { $events ->
    [one] 1 past event
   *[other] { $events } past events
} and { $plans ->
    [one] 1 plan
   *[other] { $plans } plans
} of your own.
plans-tab-recommend = Recommend
plans-tab-draft = Draft
plans-tab-events = Past events
plans-tab-library = Plan library
plans-tab-evaluation = How reliable
plans-tab-method = Method and settings

## The ontology's fixed parts

feature-background = Background
feature-weather = Weather
feature-people = People
feature-housing = Housing
feature-transport = Transport
feature-infrastructure = Infrastructure
feature-services = Basic services
feature-economy = Economy
feature-secondary = Secondary disasters
feature-environment = Natural environment
feature-other = Other
feature-region = Place
unit-money = your currency
own-property = { $name } (own)
trigger-at-least = { $name } ≥ { $value }
trigger-at-most = { $name } ≤ { $value }
trigger-unknown = “{ $trigger }” (not in the ontology, so never met)

## The event

event-title = The event
event-place = Place
event-date = Date
event-report = Damage report
unnamed-event = Unnamed event
key-facts = Key facts
key-facts-hint = Leave empty what you do not know.
not-known = Not known
add-fact = Add another fact
add-fact-hint = Search, such as “schools”
keywords-hint = A line or two, in English or Chinese.
keywords-none = No keyword recognised yet. Name what was hit, such as homes, roads or crops.
keywords-found = Keywords recognised
keyword-negated = { $label }: none
keyword-slight = { $label }: slight
keyword-heavy = { $label }: heavy
keyword-extreme = { $label }: extreme
clear-event = Clear
event-cleared = Cleared the event
event-copied = Copied “{ $name }” into the form
record-outcome = Record what was used

## The advice

plans-learning = Reading the past events
invitation-title = Choose a hazard to begin
invitation-text = { $events ->
    [0] There are no past events yet, so plans will be ranked by their tags: hazard, warning level and triggers. A forecast is enough. Each event that you record makes the next ranking better.
    [one] Plans are ranked as you type, from 1 past event and from the plans’ tags. A forecast is enough.
   *[other] Plans are ranked as you type, from { $events } past events and from the plans’ tags. A forecast is enough.
}
invitation-events = Add past events
invitation-plans = Add your own plans
plans-headline = Start with “{ $plan }”.
plans-headline-none = No plan clearly fits what is known so far.
basis-no-events = No past event has a record of plans, so this ranking rests on the plans’ tags alone: hazard, warning level and triggers.
basis-no-neighbours = { $events ->
    [one] The 1 recorded event is not
   *[other] None of the { $events } recorded events is
} close to this one. The ranking rests on the plans’ tags (hazard, warning level and triggers), and on the wider record for a plan that has none.
basis-published = This rests on the mean scores in { $similar } similar of { $events } recorded events, as the published method has it.
basis-records = This rests on what was used in { $events } recorded events, above all in the { $similar } most similar.
basis-blend = This rests { $share } on what was used in { $events } recorded events, above all in the { $similar } most similar, and otherwise on the plans’ tags.
caution-few-neighbours = { $count ->
    [0] No past event is close to this one.
    [one] Only 1 past event is close to this one.
   *[other] Only { $count } past events are close to this one.
}
above-usual-title = Needed more than usual
above-usual-text = More than usual: { $expected } of such events, against { $usual } of all.
most-used-title = Most used overall
best-question = The fact that would sharpen this most:
advice-views = Views of the result
advice-plans = Plans
advice-sections = Sections
advice-neighbors = Similar events
advice-weights = Weights
reason-used = Used in { $uses } of { $events } similar events.
reason-used-scored = Used in { $uses } of { $events } similar events, with a mean score of { $score }.
reason-referenced = Referenced in { $count }.
reason-hazard = Written for this hazard.
reason-warning = Its warning level is reached.
reason-warning-unmet = It usually starts at a higher warning: { $level }.
reason-triggers = Triggered by: { $triggers }.
reason-usual = No similar event used it. Of all events, { $share } did.
reason-general = It serves any hazard, and nothing known so far calls for it.
strength-none = No past evidence
strength-weak = Weak evidence
strength-moderate = Moderate evidence
strength-strong = Strong evidence
score-of-ten = { $score } / 10
supporter = { $similarity } alike. { $outcome }.
role-used = Used
role-referenced = Referenced
role-scored = { $role }, scored { $score }
template-tag = Model-written template
template-notice = This is a model-written template. Review it against local law, roles and resources before use.
show-more-plans = Show { $count } more
show-fewer = Show fewer
sections-title = The sections that this event calls for
sections-hint = For each topic, from the best plan that has a section on it.
sections-none = None yet. Add a fact or two, or give your plans sections in the library.
section-source = From “{ $plan }”.
section-always = Always needed.
neighbors-none = { $events ->
    [0] There are no past events yet.
   *[other] No past event is at least { $least } like this one. You can lower that under “Method and settings”.
}
comparison = Side by side
comparison-title = Side by side with “{ $event }”
comparison-plans = Its plans: { $plans }.
comparison-no-plans = No plans were recorded for it.
not-recorded = Not recorded
weights-title = The weights in use
weights-hint = A feature counts by its judged weight for this hazard and by how much of it you have filled in.
weights-learned = Your records set { $share } of the weights. A forest grown on them chooses { $forest } of the evidence, and the nearest events the rest.
column-past = Event
column-events = Events
column-similarity = Similarity
column-fact = Fact
column-facts = Facts
column-this-event = This event
column-past-event = Past event
column-alike = Alike
column-feature = Feature
column-judged = Judged
column-filled = Filled in
column-in-use = In use

## The draft

draft-whole-plan = In the draft
draft-all-sections = Draft with all of these
open-draft = Open the draft
draft-name = Response plan: { $event }
draft-notice = This draft holds text from model-written templates. Review it against local law, roles and resources before use.
draft-empty-title = The draft is empty
draft-empty-text = Tick plans or sections in a recommendation. They come together here as one plan, which you can edit, print and save as a Word file.
draft-choose = Choose plans and sections
draft-to-library = Copy to the library
draft-cleared = Cleared the draft
clear-draft = Clear the draft
save-word = Save as Word
document-file = { $name }.docx

## Past events

events-drop-title = Drop a table of past events here
events-shape-title = What the table needs
events-shape-text = A row for each event, with any facts that you have. List the plans in a column “plans_used”, or in a second table with “event_id” and “plan_id”. Scores are optional.
events-help =
    Give each past event a row. Leave empty whatever you do not know: an empty cell is not a zero.
    event_id is any code that no other event has. Importing the same id again updates that event.
    report is a line or two on the damage, in English or Chinese.
    plans_used and plans_referenced list plans by id or name, with semicolons between them.
    A plan may have a score from 0 to 10 for how well it served: river-flood = 8; mass-evacuation = 6
    Add any columns that you like. Seawall matches those that it knows, and compares the others as they are.
events-file = seawall-events.{ $extension }
events-template-file = seawall-events-template.xlsx
sheet-events = Events
sheet-plans = Plans
events-title = { $count ->
    [one] 1 past event
   *[other] { $count } past events
}
add-event = Add an event
search-events = Search the events
find-similar = Find similar
delete-all = Delete all
deleted-all-events = Deleted all the events
new-event-title = A new past event
edit-title = Edit “{ $name }”
uses-title = The plans, and how they served
uses-hint = Score a plan from 0 to 10 if you can. A low score is useful too.
add-use = Add a plan
choose-plan = Choose a plan
role-of = Role of { $plan }
score-of = Score of { $plan }
no-score = None
save-event = Save the event
column-hazard = Hazard
column-actions = Actions
column-plan = Plan
column-role = Role
column-score = Score

## Importing a table

import-title = { $file }: { $rows ->
    [one] 1 row
   *[other] { $rows } rows
} of { $content }
import-hint = Nothing changes until you import it.
content-events = past events
content-uses = plans that events used
content-plans = plans
mapping-title = What each column becomes
mapping-hint = Seawall has guessed from the headers. Check the units, and leave out any column that was not known at the time or that gives the plans away.
column-destination = Becomes
destination-of = What { $column } becomes
destination-event-id = The event’s id
destination-name = The event’s name
destination-date = The date
destination-place = The place
destination-report = The damage report
destination-plans-used = The plans that were used
destination-plans-referenced = The plans that were referenced
destination-own = A fact of its own
destination-ignored = Nothing: leave it out

## The library

plans-drop-title = Drop your own plans here
plans-drop-hint = Word files (.docx), several at once, or a table exported from this library.
paste-plan = Or paste the text of a plan
read-pasted = Read the pasted text
write-plan = Write a new plan
pasted-plan = Pasted plan
new-plan = New plan
search-plans = Search the plans
library-file = seawall-plans.{ $extension }
restore-templates = Restore deleted templates ({ $count })
templates-restored = Restored the templates
column-source = Source
source-template = Template
source-own = Your own
adapt-template = Adapt as our own
tags-any-hazard = For any hazard.
tags-hazards = For: { $hazards }.
tags-warning = From warning level: { $level }.
confirm-tags-title = Check the suggested tags
confirm-tags-text = Headings became sections. The hazards, warning level and topics are suggestions from the text, and they decide when this plan is recommended.{ $waiting ->
    [0] {""}
    [one] {" "}1 more plan is waiting.
   *[other] {" "}{ $waiting } more plans are waiting.
}
confirm-plan = Confirm and add
skip-plan = Skip this plan
save-plan = Save the plan
plan-summary = Summary
plan-hazards = Hazards
plan-hazards-hint = With none ticked, it serves them all.
plan-warning = Starts at warning level
any-level = Any
plan-triggers = Triggers
plan-triggers-hint = Such as “people_trapped; rainfall_24h >= 100”. The facts’ ids are under “Method and settings”.
section-title = Heading
section-topic = Topic
section-text = Text
section-triggers-hint = Leave empty to use those of the topic.
no-topic = None
new-section = New section
add-section = Add a section
remove-section = Remove this section
move-up = Move up
move-down = Move down

## How reliable

evaluation-title = How well each method ranks plans
evaluation-intro = Seawall leaves some past events out, recommends plans for them from the others, and checks the ranking against what was really used.
evaluation-working = Testing on events that are left out
evaluation-run = Test again
evaluation-stale = The events, plans or settings have changed since this test.
evaluation-headline = Of the default’s first five plans, { $ours } were right on average. “Most used plans” gets { $simple }.
evaluation-basis = Tested on { $events } events in { $folds } parts, each left out in turn with all its facts known. A plan is right if it was used and, where scored, got 6 or more. The default’s lead in NDCG over “most used plans” is { $lead } (90% interval { $low } to { $high }).
evaluation-few = With only { $events } events, there is too little to tell the methods apart.
evaluation-no-better = On these events, the default is not clearly better than listing the most used plans.
evaluation-measures = NDCG at 5 is 1 when the right plans fill the top places, and falls as they slip down. Its 90% interval is beneath it. Precision at 3 is the share of the first three plans that were right.
measure-ndcg = NDCG at 5
measure-precision = Precision at { $count }
column-ranker = Method
ranker-default = Default
ranker-published = As published
ranker-published-equal = Equal weights
ranker-most-used = Most used plans
ranker-about-default = Similar events, learned weights and tags
ranker-about-published = The mean score among similar events
ranker-about-published-equal = As published, with every feature alike
ranker-about-most-used = The same list for every event
breakdown-title = By size and by hazard
breakdown-hint = The best figure of each row is bold. A row with few events tells little.
column-size = Size of event
all-events = All events
size-small = Smallest third
size-medium = Middle third
size-large = Largest third
not-stated = Not stated

## Method and settings

settings-recommending = Neighbours and scores
setting-scoring = Recipe
setting-scoring-help = The published one takes a plain mean of the neighbours’ scores. The default also counts how many used a plan.
setting-scenario_share = Share of the event (α)
setting-scenario_share-help = How much of the similarity comes from the event. The rest comes from the place.
setting-least_similarity = Least similarity (S₁)
setting-least_similarity-help = A past event below this is not a neighbour.
setting-least_published = The same, as published
setting-least_published-help = The published recipe counts every neighbour, so it needs a higher bar.
setting-reference_weight = Weight of a reference (λ)
setting-reference_weight-help = How much a plan that was only consulted counts, beside one that was used.
choice-default = Default
choice-published = As published
judgements-hint = How many times as important is the row as the column? 1 is equal, 3 somewhat more, 5 clearly more and 9 far more. A fraction favours the column.
judgements-scope = Judgements for
scope-region = The place’s geography
thesauri-title = Thesauri
thesauri-hint = The words that stand for each keyword, with semicolons between them. English plurals and tenses are found without being listed.
thesaurus = Thesaurus
try-text = Try a sentence
column-keyword = Keyword
words-en = English
words-zh = Chinese
new-keyword = New keyword
keyword-parent = Beneath
no-parent = The top
add-keyword = Add the keyword
cues = Degree words and negations
cue-degree = Degree { $degree }
cue-negation = Negates what follows
cue-negation-after = Negates what went before
cue-break = Ends a clause
cue-ignore = Is no keyword
cue-creature = An animal or plant
cue-person = A person
ontology-title = The ontology
ontology-bundled = This project uses the bundled ontology, which is model-written.
ontology-own = This project uses its own edited ontology.
ontology-counts = It has { $hazards } hazards and { $properties } facts. Export it to edit any part in Excel.
export-ontology = Export the ontology
reset-ontology = Return to the bundled one
ontology-reset = Returned to the bundled ontology
ontology-file = seawall-ontology.xlsx
ontology-drop-title = Drop an edited ontology here
ontology-drop-hint = If it has a fault, the present one stays in use.
properties-title = The facts
properties-hint = A trigger names a fact by its id. An imported column may have the id or the name as its header.
search-properties = Search the facts
column-id = Id
property-number = Number
property-yes-no = Yes or no
property-class = Class
property-text-keywords = Text: keywords
property-text-tree = Text: deepest keyword
property-text-degree = Text: keywords and degree
