# Going between screens.

place-back = ‹ { $screen ->
    [Table] Tillbaka till spelet
    [PupilPage] Till elevsidan
    [Opener] Öppna en annan länk
   *[other] Tillbaka
}
place-game-waits = Du har ett spel som inte är färdigspelat.
    .link = Fortsätt spelet
ui-see-result = Se resultatet
course-onward = Klicka på ”Nästa” för att gå vidare, eller träna mer på kapitlets regler.
error-no-such-place = Det finns ingen sida med adressen ”{ $address }”.
error-no-such-game = Det spelet finns inte bland de sparade spelen på den här enheten.
