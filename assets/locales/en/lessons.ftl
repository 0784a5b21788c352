# The lessons. All their data is invented.

lessons = Lessons
lessons-lead = Seven short experiments on the same engine as the jobs. They use invented data, and store nothing.
lessons-teacher = Lesson plan and worksheet
all-lessons = All lessons
lesson-numbered = { $number }. { $title }
lesson-code-hint = The code from the board
lesson-open = Open the lesson
lesson-own-code = Class code
lesson-own-code-hint = The link holds the same, and any points you have clicked.
lesson-seed-range = Type a whole number from 0 to 65,535.
lesson-play = Play
lesson-pause = Pause
lesson-step = Step
lesson-reset = Reset
lesson-step-of = Step { $step } of { $last }
lesson-discuss = To discuss
lesson-brush = A click adds
lesson-spot = Or type x and y
lesson-spot-hint = Two numbers, such as 9 4.
lesson-clear = Clear my points

## Settings

lesson-dial-rarity = Events
lesson-dial-sampler = Sampler
lesson-dial-classifier = Classifier
lesson-dial-start = Start from
lesson-dial-wrong = Wrong labels
lesson-dial-code = Size of the code
lesson-dial-noise = Noise
lesson-dial-weights = Weights of the facts
lesson-dial-spending = Spend it on
lesson-dial-budget = Budget
lesson-1-in-100 = 1 in 100
lesson-1-in-20 = 1 in 20
lesson-1-in-6 = 1 in 6
lesson-1-in-4 = 1 in 4
lesson-1-in-2 = 1 in 2
lesson-none = None
lesson-six = 6
lesson-twelve = 12
lesson-given-points = 120 points
lesson-no-points = An empty sheet
lesson-one-number = One number
lesson-two-numbers = Two numbers
lesson-little = Little
lesson-much = Much
lesson-judged = Judged for the hazard
lesson-equal = All equal
lesson-2500 = 2,500
lesson-5000 = 5,000
lesson-10000 = 10,000

## Words that several lessons share

lesson-common = No event
lesson-rare = Event
lesson-called-common = No alarm
lesson-called-rare = Alarm
lesson-slope = Slope
lesson-rain = Rain
lesson-places = Places

## 1

lesson-accuracy-title = Why 99% accuracy can be useless
lesson-accuracy-intro = A model starts by never raising an alarm. Each step makes it keener.
lesson-accuracy-question = Which step would you choose for your own town, and what does accuracy say about that choice?
lesson-accuracy-now = Accuracy is { $accuracy }. It catches { $caught } of { $events } events, with { $wrong ->
    [one] 1 false alarm
   *[other] { $wrong } false alarms
}.
lesson-accuracy-chart = Accuracy and events caught pull apart
lesson-accuracy-outcomes = What happened at { $places } new places
lesson-accuracy = Accuracy
lesson-threshold = Alarm above a probability of
lesson-never = Never
lesson-caught = Events caught
lesson-missed = Events missed
lesson-false-alarms = False alarms

## 2

lesson-samplers-title = Samplers in two dimensions
lesson-samplers-intro = A sampler adds rare rows or removes common ones. Watch where the alarm then sounds.
lesson-samplers-question = Put one event far from the others. What does each sampler make of it?
lesson-samplers-now = { $common } rows with no event and { $rare } with one. So far { $made } were made and { $removed } removed.
lesson-samplers-chart = The shaded ground gets an alarm
lesson-samplers-click = Click to draw a point. Click it again to take it away.
lesson-made = Made
lesson-removed = Removed

## 3

lesson-leak-title = A fine score from pure noise
lesson-leak-intro = Each step draws a table of random numbers with random events. There is nothing in it to learn.
lesson-leak-question = Where did the high score come from? How would you check a study that reports one?
lesson-leak-now = Resampling before the split scores { $wrong }. After the split, it scores { $right }. Tables so far: { $tables }.
lesson-leak-chart = An honest test of noise stays near 0.5
lesson-leak-table = Table of noise
lesson-leak-wrong = Resample, then split (wrong)
lesson-leak-right = Split, then resample

## 4

lesson-losses-title = Three losses and a few wrong labels
lesson-losses-intro = Three networks learn from the same rows. The larger a point, the more it weighs.
lesson-losses-question = A row that stays hard may be rare, or may be wrong. How does each loss treat it?
lesson-losses-now = After { $epochs } epochs. Of { $rows } labels, { $wrong } are wrong.
lesson-losses-note = Wrong labels hold { $wrong } of the weight. It finds { $found } of new events.
lesson-weight = { $weight } times the mean weight
lesson-wrong-label = Wrong

## 5

lesson-autoencoder-title = Squeezing a history into a code
lesson-autoencoder-intro = A network must rebuild eight years from a short code. Nobody tells it that there are three kinds of history.
lesson-autoencoder-question = What does a code of one number lose? Why can the network not keep the noise?
lesson-autoencoder-now = The code keeps { $kept } of what varies in the histories. Epochs so far: { $epochs }.
lesson-autoencoder-histories = { $shown } of the { $districts } histories
lesson-autoencoder-codes = Each history’s code
lesson-code-number = Number { $number }
lesson-rising = Rising
lesson-falling = Falling
lesson-steady = Steady

## 6

lesson-neighbors-title = True and false neighbours
lesson-neighbors-intro = A true neighbour needed much the same plans. The weight moves from where an event struck to what it did.
lesson-neighbors-question = Two events struck the same district. Why might they still need different plans?
lesson-neighbors-now = With { $weight } of the weight on what happened, { $share } of the nearest events are true neighbours.
lesson-neighbors-nearest = The { $count } nearest to: { $event }
lesson-neighbors-curve = Over { $count } events
lesson-scenario-weight = Weight on what happened
lesson-similarity = Similarity
lesson-true = True neighbours
lesson-false = False neighbours

## 7

lesson-budget-title = Spend a budget before the storm
lesson-budget-intro = Choose which districts to strengthen. Each step then brings a storm from the sea.
lesson-budget-question = Did the best way after one storm stay best after eight? Is sparing the most people also the fairest?
lesson-budget-now = { $storms ->
    [0] { $spent } of { $budget } is spent. Districts strengthened: { $count }.
   *[other] By storm { $storms }, harm had come to { $harmed } people. The spending spared { $spared }.
}
lesson-budget-map = The larger a district, the more people
lesson-budget-click = Click districts to choose them yourself.
lesson-budget-spared = People spared, by each way of spending
lesson-by-hand = My own choice
lesson-by-people = Most people
lesson-by-gap = Least ready
lesson-by-hazard = Highest hazard
lesson-by-all = All three together
lesson-district = A district
lesson-town = { $name }: { $people } people, cost { $cost }
lesson-storm = Storm
lesson-funded = Strengthened
lesson-ready = More ready
lesson-unready = Less ready
lesson-to-the-sea = East, to the sea
lesson-north = North
