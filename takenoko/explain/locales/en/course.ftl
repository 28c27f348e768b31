# The course on screen: its buttons (do-course-), headings, map, rule book and player aid.

do-course-next = Next
do-course-back = Back
do-course-hint = Hint
do-course-solution = Show solution
do-course-retry = Start again
do-course-submit = Answer

course-link-map = Map
course-link-refresh = Fetch progress from other tabs
course-link-night = Game night in 15 minutes
course-link-practice = Practise with new questions
course-link-lesson = Go to the chapter
course-link-book = All rules
course-link-cards = All 45 cards
course-link-aid = Player aid
course-link-table = Play a game
course-link-reset = Reset progress

## Headings

course-name = Learn Takenoko
course-you = { $name } (you)
course-chapter = Chapter { $number }: { $title }
course-example = Example
course-worked-example = How it works
course-exercise = { $kind ->
    [do] Solve
    [predict] Predict
    [referee] Referee
   *[combine] Combine
}: { $title }
course-page = { $title }{ $count ->
    [1] {""}
   *[other] {" "}({ $number }/{ $count })
}
course-own = Your own exercise
course-stars = { $stars } of 3 stars

## Walkthroughs

course-only-looking = Here you just watch. Click “{ do-course-next }” to see what happens.
course-your-turn = Click “{ do-course-next }” and try it yourself.
course-follow-the-guide = That move is allowed, but follow the instruction this time. Afterwards you can play as you like.
course-press = Click “{ $button }”.
course-point-place = Click the glowing space.
course-point-panda = Click the glowing plot.
course-point-gardener = { course-point-panda }
course-point-chip = { course-point-panda }
course-point-rain = { course-point-panda }
course-point-storm = { course-point-panda }
course-point-weather = { course-point-take }
course-point-lay = Click the glowing edge.
course-point-take = Click “{ $piece }”.
course-point-card = Click the deck “{ $piece }”.
course-point-claim = Click the glowing card.

course-night = Game night in 15 minutes

## Puzzles

course-par = Moves so far: { $count }
    .text = You get three stars if you do it in { $par ->
        [1] one move
       *[other] { $par } moves
    }, with no mistakes or hints. A move is anything you do, even if it does not use an action. If you see the solution, you get only one star today.
    .move = A hint has given a move away, so today you can get two stars, if you do it in { $par ->
        [1] one move
       *[other] { $par } moves
    }. If you see the solution, you get only one.
    .solution = You have seen the solution, so today this exercise gives one star. Another day you can get three.
course-solution-cost = { do-course-solution } (1 ★ at most)
course-hint = Hint
course-stuck = Dead end
course-solved = Done! { $stars ->
    [1] One star
    [2] Two stars
   *[other] Three stars
}
course-solved-perfect = It cannot be done any better.
course-solved-long = You made { $count } moves, but it can be done in { $par }.
course-solved-helped = Do it with no mistakes or hints to get three.
course-solved-told = The hint gave a move away. Come back another day and try for three.
course-solved-solution = You saw the solution first. Come back another day and try for three.

## Questions

course-all-look-dry = All the plots look dry here, because at a real table you cannot see the difference.
course-marking = { $count ->
    [0] Click the tiles, then “{ do-course-submit }”. If no tile fits, just click “{ do-course-submit }”.
    [1] One tile is marked. Click it again to unmark it.
   *[other] { $count } tiles are marked. Click one again to unmark it.
}
course-why = Explanation
course-ticked = {" "}Marked.
course-marked-site = The space that the question is about.
course-plain-plot = Plot { $label }: { $plot }.
course-touches = Touches { $tiles }.
course-beside = { $at } { $way ->
    [0] to the right
    [1] to the lower right
    [2] to the lower left
    [3] to the left
    [4] to the upper left
   *[other] to the upper right
}{ $channel ->
    [yes] {" "}with a channel in between
   *[no] {""}
}
course-quiz-done = { $stars ->
    [0] No star this time. Click “{ do-course-retry }” for another try.
    [1] You had { $right } of { $count } right, and get one star.
    [2] You had { $right } of { $count } right, and get two stars.
   *[other] You have finished the exercise, and get three stars.
}
course-practice = Practice{ $count ->
    [0] {""}
   *[other] : { $right } of { $count } right
}
course-pause = Time for a break?
    .score = So far you have { $right } of { $count } right
    .missed = These are your latest misses. Click a rule to see an example.
    .text = You can go on now or another time.
    .more = { $count } more questions
    .map = To the map
course-check = Quick check
    .question = Quick check ({ $number }/{ $count })
    .score = You got { $right } of { $count } right
    .done = Go back to the pupils’ page and hand in, so that your teacher sees your answers.
    .again = Try again with new questions
course-practise-rule = Practise this rule
course-review = Review ({ $number }/{ $count })
course-weakest = What you most need to practise
course-practice-intro = New questions on new boards, for as long as you like. Every answer is explained.

## The map

course-map = Your map of the course
course-begin = Start here: { $place }
course-continue = Continue: { $place }
course-at =
    .chapter = chapter { $number }
    .exercise = chapter { $number }, exercise { $exercise }
    .practice = practice
    .exam = the final exam
course-review-due = Time to review { $count ->
    [1] one rule
   *[other] { $count } rules
}
course-mastered = You have mastered { $count } of { $all } rules
course-mastery = You master a rule by getting it right three times in a row, the last time in a new task. A rule that you miss comes back the next day.
course-status-new = not seen
course-status-seen = seen
course-status-mastered = mastered
course-legend = Click a rule to see an example and practise it.
course-chapter-stars = { $stars } of { $most } stars
course-summary = What you have learnt
course-reset-warning = All your stars, everything you have mastered and your exam result will be deleted. This cannot be undone. Saved games are not affected.
course-reset-yes = Yes, delete them
course-reset-no = No, keep them

## The exam

course-exam = Final exam
course-exam-intro = The exam covers every rule in the course in five parts, with about 70 short questions in all and new boards each time. Each answer is explained and saved, so you can take a break whenever you like. Afterwards you see what to revise, and you can print your result.
course-exam-part = Final exam, part { $number } of { $count }
course-exam-so-far = So far you have { $right } of { $count } right. Your answers are saved, so you can go on now or another day.
    .button = Continue the exam: part { $number } of { $count }
course-exam-begin = { $again ->
    [yes] Take the exam again
   *[no] Start the exam
}
course-exam-score = { $right } of { $count } right
course-exam-not-taken = not taken yet
course-exam-misses = These are the rules you missed. Click one to go to the exercise that teaches it.
course-revise = To revise
course-diploma = Takenoko final exam
    .name = Name:
    .date = Date: { $date }
    .rules = Right on { $count } of the course’s { $all } rules.
    .flawless = Full marks. You could be the referee at any table.
course-print = Print
course-download = Save as a file

## The rule book

course-book = The rule book
course-search = Ask
    .hint = for example: may the panda turn?
course-found = { $count ->
    [1] One rule
   *[other] { $count } rules
}
course-rule = { $text } ({ CAPITAL($origin) })
course-only-an-example = An example of the rule, not a game in progress
course-card-facts = { $points } points{ $count ->
    [1] {""}
   *[other] , { $count } cards
}
course-sources = Where the rules come from
    .origins = “From the rules text” means the short rules text, a summary written in Swedish. Where it says nothing, the original game by Antoine Bauza (2011) applies, and where neither settles the matter, the rule is marked “our reading”.
    .doubts = We have not had the whole of the original rule booklet, and our sources disagree on four points: how many green plots have fertilizer, whether patterns may be mirrored, whether the stalks for a card with several may be more than three high, and whether the panda may stay put in a storm. If your booklet says otherwise, go by the booklet.
    .boxed = The rules follow the original game by Antoine Bauza (2011). Where that does not settle the matter, the rule is marked “our reading”.

## The player aid

course-aid = Takenoko player aid – { $rules }
course-aid-setup = Set-up: the pond in the middle with both figures, the plots in a face-down stack. Everyone gets a sheet, two action markers and a secret card from each deck. The tallest player goes first, then clockwise.
course-aid-turn = Your turn
    .roll = Roll the die{ $first_round ->
        [first-round-roll] , even in the first round.
       *[first-round-no-roll] , except in the first round.
    }
    .actions = Then take two different actions, one at a time. Show each with an action marker on your sheet.
    .free = Free, at any time in your turn: claim cards, and lay kept channels and chips.
course-aid-actions = The five actions
    .plot = Draw three plots, place one and put the rest under the stack. It must touch the pond or at least two plots.
    .channel = Take a channel. Lay it or keep it.
    .panda = Move the panda at least one step in a straight line, with no gaps. It eats a section where it stops, and you keep that.
    .gardener = Move the gardener at least one step in a straight line, with no gaps. { $gardener ->
        [gardener-grows] Bamboo grows where he stops.
       *[gardener-neighbours] Bamboo grows where he stops and on irrigated neighbours of the same colour.
    }
    .card = Draw a card from any deck. At most five in hand, and none may be thrown away or swapped. An empty deck is not refilled.
course-aid-weather = The weather
    .sun = Sun: a third action. All three must differ.
    .rain = Rain: one irrigated plot grows, before the actions.
    .wind = Wind: the actions may be the same.
    .storm = Storm: the panda goes to any other tile and eats, before the actions.
    .clouds = Clouds: take a chip, before the actions. If none is left, choose other weather.
    .choice = Question mark: choose the weather.
course-aid-water = Water and bamboo
    .wet = A plot is irrigated by the pond next to it, a channel along an edge or a watershed. A corner is not enough.
    .channels = Channels lie between two plots, never along the pond, and start at one of its corners or where a channel ends.
    .growth = A plot gets a section when it is first irrigated. Bamboo grows only with water, to four sections at most.
course-aid-chips = Chips
    .laying = An improvement is printed on a plot, or laid there as a chip. A chip needs a plot with no bamboo or improvement, but a figure may stand there.
    .watershed = Watershed: waters its own plot only.
    .enclosure = Enclosure: the panda never eats here.
    .fertilizer = Fertilizer: two sections each time the bamboo grows.
course-aid-cards = The cards
    .plot = Plot card: the pattern, with every plot irrigated. It may be turned but not mirrored.
    .gardener = Gardener card: one stalk 4 high with exactly the card’s improvement (⊘ means none), or several exactly 3 high.
    .panda = Panda card: have its sections on your sheet, and hand them back when you claim it.
course-aid-end = The end
    .trigger = The first to claim { $count ->
        [0] { $trigger ->
            [seventh-card] 7 cards
           *[last-card] 9, 8 or 7 cards (with 2, 3 or 4 players)
        }
       *[other] { $count } cards
    } gets the emperor: 2 bonus points. { $last_round ->
        [round-played-out] The round is played out.
       *[last-turns] Everyone else gets one more turn.
    }
    .winner = Most points wins. Cards in hand do not count. Points on panda cards settle a tie.
