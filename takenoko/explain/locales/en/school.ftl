## The class game

school-number = Game no.
school-deal = Game no. { $number } · { $rules }
school-score = { $points ->
    [one] 1 point
   *[other] { $points } points
} to the computer’s { $computer }
school-reached = { $phase ->
    [over] Finished
   *[other] Round { $round }
}
error-class-number = The game’s number must be a whole number of at most { $limit } digits.

## The pupils' page

school-pupil-page = The pupils’ page
    .about = Enter your name, learn the rules, play the class game and hand in.
school-name = Your name
school-not-yet = Something is missing
school-learn = Learn the rules
    .text = Begin with a few guided turns.
    .night = Game night
    .course = The whole course
school-play = Play the class game
    .text = Everyone gets the same cards, plots and weather.
    .begin = Start the game
    .resume = Continue the game
    .look = Show the game
    .afresh = Start over
school-hand-in = Hand in to your teacher
    .text = You get a file with your name, progress and game.
    .button = Hand in
school-file = takenoko-hand-in-{ $name }
school-handed-in = Give the file to your teacher
    .text = It is called { $file } and goes to your downloads.{ $game ->
        [yes] {""}
       *[no] {" "}The class game is not in it, since you have not begun it.
    }
error-pupil-no-name = The name is missing.
error-pupil-long-name = The name may have at most { $limit } characters.
error-hand-in-time = The hand-in is damaged: its time is impossible.
error-hand-in-damaged = The hand-in is damaged: { $why }

## The teacher's page

school-teacher-page = The teacher’s page
    .about = Hand out the class game, and drop the pupils’ files here to see progress and gardens.
school-pupil-count = { $count ->
    [0] No files are open
    [one] One pupil has handed in
   *[other] { $count } pupils have handed in
}
school-tab-link = Class game
school-tab-rules = Rules
school-tab-gardens = Gardens
school-tab-pupils = Pupils
school-invitation = Pupils open the link, or enter the game’s number, { $number }, on the pupils’ page and choose the same rules. At the end each gives you a file, which you open with “{ school-pick }”. Keep the files, since the page does not.
school-pick = Choose files
school-drop = Drop the pupils’ files here
    .text = Pupils get them with “{ school-hand-in.button }”. { $platform ->
        [emscripten] The files never leave this device, and the page does not save them.
       *[other] The files are read on the computer that runs Jupyter, and the page does not save them.
    }
school-taken-in = { $count ->
    [0] No file has been read
    [one] One file has been read
   *[other] { $count } files have been read
}{ $bad ->
    [0] {""}
    [one] , and one cannot be read
   *[other] , and { $bad } cannot be read
}
school-repeats = { $count ->
    [one] One file came from a pupil who has already handed in.
   *[other] { $count } files came from pupils who have already handed in.
} The latest hand-in counts.
school-refused = Files that cannot be read
school-go-over = Go over these again. They were missed most often last time:
    .rule = { $title } ({ $count } of { $all })
school-chart-pupils = Pupils
school-grades = A rule is mastered after three right answers in a row. “Only seen” means met but not yet answered.
school-grade =
    .mastered = mastered
    .right = right last time
    .missed = wrong last time
    .seen = only seen
    .new = not seen
school-round = After round { $round }
    .latest = As far as they have got
    .earlier = One round earlier
    .later = One round later
school-other-games = Other games
school-watch = Watch the game move by move
school-no-game = No game handed in:
school-namesakes = The same name from different devices counts as different pupils, and gets a number. Remove one row if it is the same pupil.
school-remove = Remove { $name } from the table
school-save-table = Save the table as CSV
school-table-file = takenoko-class-{ $date }

# What a spreadsheet in this language expects between two cells.
school-delimiter = ,
school-column =
    .name = Name
    .time = Handed in
    .mastered = Rules mastered
    .right = Rules right last time
    .missed = Rules wrong last time
    .stars = Stars
    .exam = Right in the exam
    .questions = Questions in the exam
    .seed = Game no.
    .round = Round
    .points = Points
    .computer = Computer’s points
