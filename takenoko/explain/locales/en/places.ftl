# Going between screens.

place-back = ‹ { $screen ->
    [Table] Back to the game
    [PupilPage] To the pupils' page
    [Opener] Open another link
   *[other] Back
}
place-game-waits = You have a game that is not finished.
    .link = Go on with the game
ui-see-result = See the result
course-onward = Click “Next” to go on, or practise the chapter's rules some more.
error-no-such-place = There is no page with the address “{ $address }”.
error-no-such-game = That game is not among the games saved on this device.
