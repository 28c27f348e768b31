## Showing a link

do-share = Share the position
share-button = Share
share-button-sandbox = Link and QR code
share-position = Share the position
    .holds = It holds the names and what you can see, but not hidden cards, the order of the piles or coming rolls.
    .whole = It holds everything: everyone’s cards, the order of the piles and coming rolls. Do not send it to an opponent.
share-secrets = Include what is hidden
share-exercise = Share the exercise
    .holds = Whoever opens it goes straight to the exercise. Your answers and stars stay here.
share-own-exercise = Share the exercise
    .holds = It holds the exercise, but not the answer or what is hidden.
    .needed = The answer can depend on what is rolled, drawn or hidden. So the link also holds the rolls, the piles and everyone’s cards, and the exercise is the same for all.
    .whole = It holds the exercise, and also everyone’s cards, the piles and the rolls.
share-rule = Share the rule
    .holds = Whoever opens it goes straight to the rule and its example.
share-link = The link
    .copy = Copy the link
share-code = The code
    .copy = Copy the code
share-copied = Copied ✓
share-qr = QR code for the link
    .save = Save the QR code
share-no-qr = The link is too long for a QR code that can be scanned. Copy it instead.
share-no-site = This installation belongs to no website, so you get a code in place of a link and a QR code. Whoever receives it pastes it under “{ do-open-link }” at the table.
error-link-too-much = This is too big for a link. Shorten the texts and try again.

## Opening a link

do-open-link = Open a link
do-share-open = Open
share-field = Link or code
share-paste = Paste a link or a code for a position, an exercise, a rule or a class game, and choose “{ do-share-open }”.
share-unopened = The link cannot be opened
share-dealt-anew = You are playing your own copy of a shared position. What was hidden is dealt anew.
error-link-foreign = This is not a link from Takenoko, or everything after the # sign is missing.
error-link-damaged = The link is damaged or cut short. Copy the whole link, or ask for a new one.
error-link-too-big = The link is too big to come from Takenoko.
error-link-version = The link has format version { $found }, but this program reads up to version { $known }. Update the program if the link is newer.
error-link-kind = The link leads to something that this program does not know. Update the program if the link is newer.
error-link-content = The link’s content is wrong. { $why }
error-link-seat = One of the computer players is unknown: { $why }
error-link-face-down = The hidden cards and plots do not fit the position.
error-link-exercise = This version of the course has no such exercise.
