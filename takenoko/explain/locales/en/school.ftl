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
school-who =
    .begin = Begin
    .known = Have you been here before? Choose your name
    .namesake = Does somebody else have your name? Then add your surname.
    .elsewhere = Did you begin on another device?
    .open = Open your hand-in
    .other = Not a pupil?
    .nobody = Go on without a name
school-owner = Was it you who played here before, { $name }?
    .text = This device already has progress or games. If they are yours, they go with your hand-in. If not, they stay where they are and you begin afresh.
    .no = No, somebody else
    .yes = Yes, they are mine
school-gone-on = Your progress and your game have been read. You can go on where you were.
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
school-afresh = Do you want to start over?
    .text = The game that you have now is kept. You always hand in the game that has come furthest.
    .yes = Yes, start over
    .no = No
school-check = Show what you know
    .text = { $count } short questions. Your teacher sees the answers.
    .score = { $right } of { $count } right
school-hand-in = Hand in to your teacher
    .furthest = The file gets the game that came furthest: { $reached }.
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
error-hand-in-one = Choose a single file: your latest hand-in.
error-hand-in-elsewhere = The file is a hand-in. Open it on the pupils’ page or the teacher’s.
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
school-invitation = Pupils { $way ->
    [link] open the link, or enter
   *[number] enter
} the game’s number, { $number }, on the pupils’ page and choose the same rules. At the end each gives you a file, which you open with “{ school-pick }”. Keep the files, since the page does not.
school-pick = Choose files
school-drop = Drop the pupils’ files, a folder or a zip file here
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
    .forget = Clear the list
school-none-read = No file has been read
error-delivery-many = At most { $limit } files can be read at a time. Take one class after another.
error-delivery-big = The files may be at most { $limit } MB together. Leave out what is not a hand-in.
error-zip-big = The zip file is larger than { $limit } MB. Unpack it and choose the hand-ins.
error-zip-damaged = The zip file is damaged or incomplete. Download it again.
error-zip-empty = The zip file is empty.
error-zip-closed = The file has a password or is packed in an unusual way. Unpack the zip file yourself first.
school-go-over = Go over these again. Most pupils last answered or guessed wrong here:
    .rule = { $title } ({ $count } of { $all })
school-misguessed = Wrong guesses in the game night, before the rule was told:
school-chart-pupils = Pupils
school-grades = A rule is mastered after three right answers in a row, and one question can count for several rules. “Only seen” means met but not yet answered. A guess does not count as an answer.
school-grade =
    .mastered = mastered
    .right = right last time
    .missed = wrong last time
    .guessed = guessed wrong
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
    .guessed = Wrong guesses in the game night
    .check = Right in the quick check
    .checked = Questions in the quick check
    .exam = Right in the exam
    .questions = Questions in the exam
    .seed = Game no.
    .round = Round
    .points = Points
    .computer = Computer’s points
