# What all chapters say around their stories.

story-rest =
    .heading = Good to know
    .say = Before the exercises, you also need to know this:

## A task

task-solved = Yes! You reached the goal.
task-unsolved = Not yet.
task-untouched = { $count ->
    [1] The move in the cell is
   *[other] At least one move in the cell is
} wrong on purpose. Can you put it right?
task-again = Change the cell and run it again. Every attempt starts from the same position.
task-within-reach = You can still reach the goal with { number } more move{ plural }.
task-out-of-reach = This way does not lead to the goal.
task-next-turn = The task is only about your own turn, so remove the moves that follow its end.
task-unclaimed = The goal on “{ $card }” is met, but you have not claimed the card.
task-points = You have { $points } points and need { $count }.
task-height = The stalk on { $at } has { sections } and should have { $count ->
    [0] none
   *[other] { number }
}.
task-chip = { CAPITAL($at) } has not been given { an-improvement }.
task-unended = You have not ended your turn.

error-story-no-such = The chapter has no { $kind ->
    [scene] scene
   *[task] task
} { $number }. { $count ->
    [1] There is only number 1.
   *[other] Choose a number from 1 to { $count }.
}

## A chapter's pages and its notebook

chapter-remember = To remember

## A chapter's notebook. These are Markdown, or parts of its code.

chapter-file =
    .start = ../english.ipynb
    .rules = rules.ipynb
    .exam = 11_exam.ipynb
chapter-link =
    .start = Start page
    .rules = Rule book
    .exam = Final exam
    .next = Next
chapter-name =
    .story = chapter
    .game = game
    .task = task
chapter-you-are = You play as { $name }.
chapter-how-to-run = Read straight through, or run one grey cell at a time with **Shift+Enter**. The pictures were saved in advance, so start with the first cell even if they all look as if they had run. `NameError` means that you skipped a cell: start again from the top. In the cells, `after` means “make this move” and `judge` means “may I do this?”.
chapter-how-to-edit = Change { $count ->
    [1] the move
   *[other] one or more of the moves
} below and press Shift+Enter.
    .keep = Leave the quotation marks{ $count ->
        [1] {""}
       *[other] {" "}and the commas
    } in place.
chapter-your-turn = Your turn{ $number ->
    [1] {""}
   *[other] {" "}again
}
chapter-answer = Show an answer
chapter-boxed = With the rules in the box
    .notice = **The story here follows the short rules text, and in this chapter the rules in the box say otherwise.** If you play by those, go to the section *With the rules in the box* further down, where the same story follows your rules.
    .say = Here you click through the same story under the rules in the box. If you play by the short rules text, go straight on to the exercises.
chapter-exercises = Exercises
    .say = Here you click the board and the buttons. If you get one wrong, you are told why. The exercises follow the rules that are chosen in their heading.
